id: controlplane.kubeadm-record-missing
severity: critical
scope: cluster
match:
  - all: [configmaps kubeadm-config not found]
    any: [unable to fetch the kubeadm-config ConfigMap, FATAL]
    none: ["[reset]"]
    levels: [error, fatal]
  - all: [namespace used for getting configuration information was not found]
endedBy:
  - any: [control-plane has initialized successfully, This node has joined the cluster]
title:
  en: The cluster holds no record of its kubeadm configuration
  zh: 集群中没有 kubeadm 的配置记录
cause:
  en: Joins and upgrades read the ConfigMap kubeadm-config in kube-system, and it is not there. kubeadm init stopped before it wrote it, it was deleted, or another tool made this cluster.
  zh: 加入节点和升级都要读取 kube-system 中的 kubeadm-config ConfigMap，但它不存在。可能是 kubeadm init 在写入之前就中断了、它被删除了，或者集群不是用 kubeadm 创建的。
checks:
  - text:
      en: See what kubeadm did write.
      zh: 查看 kubeadm 已写入了哪些内容。
    command: kubectl -n kube-system get configmaps
fixes:
  - text:
      en: If kubeadm made the cluster, upload the file with which it was initialised, on a master. Otherwise use the tool that made the cluster.
      zh: 如果集群由 kubeadm 创建，请在 master 上上传初始化时使用的配置文件；否则请使用创建该集群的工具。
    command: kubeadm init phase upload-config kubeadm --config "${CONFIG_FILE:?}"
    unless: { installer: kubekey }
  - text:
      en: On the first master, upload the file with which KubeKey initialised the cluster.
      zh: 在第一台 master 上上传 KubeKey 初始化集群时使用的配置文件。
    command: kubeadm init phase upload-config kubeadm --config /etc/kubernetes/kubeadm-config.yaml
    site: { installer: kubekey }
examples:
  fires:
    - 'error execution phase preflight: unable to fetch the kubeadm-config ConfigMap: failed to get config map: configmaps "kubeadm-config" not found'
  quiet:
    - 'W0304 09:00:01.000000 2210 reset.go:99] [reset] Unable to fetch the kubeadm-config ConfigMap from cluster: failed to get config map: configmaps "kubeadm-config" not found'
