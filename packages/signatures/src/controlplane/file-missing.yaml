id: controlplane.file-missing
severity: critical
scope: host
match:
  - all: [no such file or directory]
    any:
      [
        unable to load client CA file,
        loading audit policy file,
        encryption provider config,
        unable to load server certificate,
        invalid authentication config,
        failed to parse service-account-issuer-key-file,
      ]
    pattern: 'open (?<file>/[\w./-]+): no such file'
    none: [/serviceaccount/]
    levels: [error, fatal]
    confidence: confirmed
  - all: [no such file or directory]
    any: [open /etc/kubernetes/pki/, open /etc/ssl/etcd/ssl/, open /etc/kubernetes/ssl/, open /etc/etcd/ssl/]
    pattern: 'open (?<file>/etc/[\w./-]+\.(?:crt|key|pem|pub)): no such file'
    none: ["[reset]", "key failed with"]
    # A path that was mistyped after etcdctl is no fault of the cluster.
    carriers: [log, status, text]
    from: [kube, etcd]
    levels: [error, fatal]
  - # A running API server misses its certificate for a moment whenever the file is replaced. It looks again each minute.
    all: [Failed to watch cert and key file, no such file or directory]
    pattern: 'for file (?<file>/etc/[\w./-]+): no such file'
    atLeast: 3
  - all: ["[ERROR ExternalEtcdClientCertificates]"]
    pattern: '(?<file>/[\w./-]+) doesn.t exist'
    confidence: confirmed
breaks: [kubelet, api, etcd-member]
explains: [workload.crash-loop]
resolvedBy: [object, restart]
endedBy:
  - any:
      [
        Starting kubelet main sync loop,
        Serving securely on,
        ready to serve client requests,
        This node has joined the cluster,
        control-plane has initialized successfully,
      ]
window: 3m
title:
  en: A component lacks a certificate or file that its settings name
  zh: 组件找不到配置中指定的证书或文件
cause:
  en: "{{file|The file}} is not there for the program that needs it on {{host|the host}}. It was removed, was never copied to this host, or lies in a folder that the static pod does not mount."
  zh: "{{host|该主机}} 上的程序找不到 {{file|所需的文件}}：它已被删除、从未复制到这台主机，或者所在目录没有挂载进静态 Pod。"
checks:
  - text:
      en: See whether the host has it, and which folders the static pods mount.
      zh: 确认主机上是否有该文件，以及静态 Pod 挂载了哪些目录。
    command: ls -l {{file}}; grep -r mountPath /etc/kubernetes/manifests
    host: "{{host}}"
    when: { layout: kubeadm }
  - text:
      en: See whether the host has it.
      zh: 查看主机上是否有该文件。
    command: ls -l {{file}}
    host: "{{host}}"
    unless: { layout: kubeadm }
fixes:
  - text:
      en: If the host lacks the file, restore it from a backup. ca.crt is the same on all nodes, so it can be copied; never make a new CA for a cluster in use.
      zh: 如果主机上没有该文件，请从备份恢复。各节点的 ca.crt 相同，可以直接复制；切勿为在用的集群重新生成 CA。
  - text:
      en: If the host has it, correct the path, or add its folder to the manifest's volumes and volumeMounts, which restarts the pod.
      zh: 如果主机上有该文件，请改正路径，或把它所在的目录加入清单的 volumes 和 volumeMounts，Pod 会随之重启。
    risk: disrupts
    when: { layout: kubeadm }
examples:
  fires:
    - 'Mar 04 09:00:01 oak-1 kubelet[911]: E0304 09:00:01.000000 911 run.go:74] "command failed" err="failed to construct kubelet dependencies: unable to load client CA file /etc/kubernetes/pki/ca.crt: open /etc/kubernetes/pki/ca.crt: no such file or directory"'
    - 'Error: loading audit policy file: failed to read file path "/etc/kubernetes/audit.yaml": open /etc/kubernetes/audit.yaml: no such file or directory'
    - "Mar 04 09:00:01 oak-1 etcd[640]: open /etc/ssl/etcd/ssl/member-oak-1.pem: no such file or directory"
  quiet:
    - 'E0304 09:00:01.770969       1 dynamic_serving_content.go:221] "Unhandled Error" err="key failed with : open /etc/kubernetes/pki/apiserver.crt: no such file or directory"'
    - "W0304 09:00:01.000000 2210 removeetcdmember.go:61] [reset] failed to remove etcd member: open /etc/kubernetes/pki/etcd/ca.crt: no such file or directory"
