id: cert.expires-soon
severity: warning
scope: host
match:
  - # The rows of `kubeadm certs check-expiration`.
    any:
      &certificates [
        admin.conf,
        apiserver,
        controller-manager.conf,
        scheduler.conf,
        front-proxy-client,
        etcd-server,
        etcd-peer,
        etcd-healthcheck-client,
      ]
    all: [UTC]
    pattern: '(?<certificate>[\w.-]+)\s+(?<date>\w{3} \d\d, \d{4}) \d\d:\d\d UTC\s+(?<left>(?:[12]?\d|30)d|\d+[hms])\b'
    confidence: confirmed
resolvedBy: []
window: never
endedBy:
  - any: *certificates
    all: [UTC]
    pattern: '(?<certificate>[\w.-]+)\s+\w{3} \d\d, \d{4} \d\d:\d\d UTC\s+(?:\d{3}d|\d+y)\b'
  - all: [Done renewing certificates]
title:
  en: Certificates end within 30 days
  zh: 有证书将在 30 天内到期
cause:
  en: Nothing fails yet. Once a certificate has ended, whatever uses it is turned away; for those of the API server or etcd, that is the whole cluster.
  zh: 目前还没有故障。证书一旦到期，使用它的组件就会被拒绝连接；如果是 API Server 或 etcd 的证书，整个集群都将不可用。
checks:
  - text:
      en: On each master, list the end dates. It leaves out the certificates of an etcd that runs as a unit.
      zh: 在每台 master 上列出到期日。该列表不包含以 systemd 服务运行的 etcd 的证书。
    command: "{{>kubeadm-certs}} check-expiration"
    unless: { owner: "*" }
  - text:
      en: On each master, list the end dates.
      zh: 在每台 master 上列出到期日。
    command: "{{>list-end-dates}}"
    unless: { owner: "*" }
  - text:
      en: The kubelet should have renewed its own by now. See whether its request waits for approval.
      zh: kubelet 本应已经自动续期。查看它的证书申请是否在等待批准。
    command: kubectl get csr
    when: { owner: kubelet }
  - text:
      en: Check that the host's clock is right.
      zh: 确认主机时间无误。
    command: date -u
    host: "{{host}}"
fixes:
  - text:
      en: Plan the renewal for a time before that date, and take a snapshot of etcd first.
      zh: 请在到期之前安排续期，操作前先为 etcd 保存快照。
    unless: { owner: "*" }
  - text:
      en: >-
        Renew them with `{{>kubeadm-certs}} renew all`, one master at a time, after a copy of /etc/kubernetes. `ksbundle explain cert.expired` has the steps that make
        the components load them. It renews neither a CA nor the certificates of an etcd that runs as a unit.
      zh: 先备份 /etc/kubernetes，再逐台 master 执行 `{{>kubeadm-certs}} renew all`。让各组件加载新证书的步骤见 `ksbundle explain cert.expired`。该命令不会续期 CA，也不会续期以 systemd 服务运行的 etcd 的证书。
    unless: { owner: "*" }
    risk: disrupts
  - text:
      en: Restart the {{layout}} service, on the servers first and one host at a time. At its start it renews the certificates that end within 90 days, but no CA.
      zh: 逐台重启 {{layout}} 服务，先 server 节点后 agent 节点。它在启动时会续期 90 天内到期的证书，但不包括 CA。
    when: { layout: [k3s, rke2] }
    unless: { owner: "*" }
    risk: disrupts
  - text:
      en: Issue them again from the same CA with the tool that first made them, one master at a time, and restart the units that use them.
      zh: 用最初签发的工具和同一个 CA 逐台 master 重新签发，然后重启使用这些证书的服务。
    when: { layout: binary }
    unless: { owner: "*" }
    risk: disrupts
  - text:
      en: Approve the node's pending request. If there is none, set `rotateCertificates` to true in the kubelet's configuration.
      zh: 批准该节点待处理的证书申请。如果没有申请，请在 kubelet 配置中将 `rotateCertificates` 设为 true。
    when: { owner: kubelet }
  - text:
      en: Renew the member's administrator certificate, and give the new kubeconfig to the host cluster, with "Update kubeconfig" in the console's list of clusters.
      zh: 续期成员集群的管理员证书，然后在控制台的集群列表中通过“更新 kubeconfig”提交新的 kubeconfig。
    when: { owner: member }
examples:
  fires:
    - |
      CERTIFICATE                EXPIRES                  RESIDUAL TIME   CERTIFICATE AUTHORITY   EXTERNALLY MANAGED
      admin.conf                 May 20, 2024 08:30 UTC   14d             ca                      no
      apiserver                  May 20, 2024 08:30 UTC   14d             ca                      no
  quiet:
    - "apiserver                  Jun 20, 2024 08:30 UTC   45d             ca                      no"
    - |
      apiserver                  May 20, 2024 08:30 UTC   14d             ca                      no
      [root@cp-a ~]# kubeadm certs check-expiration
      apiserver                  May 06, 2025 08:30 UTC   364d            ca                      no
    - |
      subject=CN = kube-apiserver
      notAfter=May 20 08:30:11 2024 GMT
