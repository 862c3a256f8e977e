id: node.kubelet-kubeconfig-missing
severity: critical
scope: host
match:
  - # The kubelet looks for this file only when kubelet.conf is absent or unusable.
    all: [unable to load bootstrap kubeconfig]
  - all: ["kubelet.conf: no such file"]
    any: [invalid kubeconfig, failed to run Kubelet]
breaks: [kubelet]
explains: [controlplane.kubeconfig-missing]
resolvedBy: [node, restart]
endedBy:
  - any: [Starting kubelet main sync loop, control-plane has initialized successfully, This node has joined the cluster]
window: 2m
title:
  en: The kubelet has no kubeconfig that it can use
  zh: kubelet 没有可用的 kubeconfig
cause:
  en: kubelet.conf on {{host|the node}} is absent, or its certificate is missing or has expired. The kubelet then looks for bootstrap-kubelet.conf, which kubeadm removes after a join, and exits.
  zh: "{{host|该节点}} 上的 kubelet.conf 不存在，或其证书已丢失、过期。kubelet 于是转而查找 bootstrap-kubelet.conf，但 kubeadm 在节点加入后就会删除该文件，kubelet 因此退出。"
checks:
  - text:
      en: See which it is.
      zh: 确认属于哪种情况。
    command: ls -lL {{>kubelet-kubeconfig}}; openssl x509 -noout -enddate -in {{>kubelet-certificate}}
    host: "{{host}}"
fixes:
  - text:
      en: If the host never joined, or was reset, join it; this command, on a master, prints the join command. Do not give the kubelet a copy of admin.conf, which grants it the whole cluster.
      zh: 如果主机从未加入集群或已被重置，请将其加入；在 master 上执行以下命令可得到 join 命令。不要把 admin.conf 复制给 kubelet 使用，那会让它拥有整个集群的权限。
    command: kubeadm token create --print-join-command
    when: { layout: kubeadm }
  - use: reissue-kubelet-kubeconfig
    when: { layout: kubeadm }
  - text:
      en: Have the installer add the node again, which issues its kubeconfig. Do not give the kubelet the administrator's, which grants it the whole cluster.
      zh: 用安装工具重新添加该节点，由它签发 kubeconfig。不要把管理员的 kubeconfig 交给 kubelet，那等于授予它整个集群的权限。
    unless: { layout: kubeadm }
examples:
  fires:
    - 'Mar 04 09:00:01 oak-1 kubelet[911]: E0304 09:00:01.000000 911 run.go:74] "command failed" err="failed to run Kubelet: unable to load bootstrap kubeconfig: stat /etc/kubernetes/bootstrap-kubelet.conf: no such file or directory"'
  quiet:
    - |
      E0304 09:00:01.000000 911 bootstrap.go:265] part of the existing bootstrap client certificate is expired: 2024-05-02 08:30:11 +0000 UTC
      F0304 09:00:01.000100 911 server.go:274] failed to run Kubelet: unable to load bootstrap kubeconfig: stat /etc/kubernetes/bootstrap-kubelet.conf: no such file or directory
