id: cert.expired
severity: critical
scope: cluster
match:
  - all: ["certificate has expired or is not yet valid", "is after"]
    none: &registry ["pull image", "pulling image", "/v2/", "ErrImagePull"]
    confidence: confirmed
  # Before Go 1.14 the error does not say on which side of the dates the clock is.
  - all: ["certificate has expired or is not yet valid"]
    none: ["is after", "is before", "pull image", "pulling image", "/v2/", "ErrImagePull"]
  - any: ["tls: expired certificate", "the certificate has expired"]
    none: *registry
  - any: ["certificate verify failed: certificate has expired", "SSL certificate problem: certificate has expired"]
    pattern: "6443|:2379|kube"
  # The rows of `kubeadm certs check-expiration`.
  - any:
      [
        "admin.conf",
        "apiserver",
        "controller-manager.conf",
        "scheduler.conf",
        "front-proxy-client",
        "etcd-server",
        "etcd-peer",
      ]
    pattern: '\d{4} \d\d:\d\d UTC\s+<invalid>'
    confidence: confirmed
captures:
  - 'current time (?<now>\d\S+) is after'
  - 'is after (?<date>\d{4}-\d\d-\d\d)'
explains:
  - etcd.tls-rejected
  - etcd.quorum-lost
  - etcd.peer-unreachable
  - kubekey.etcd-health-check-failed
  - controlplane.apiserver-etcd-unreachable
  - controlplane.lb-no-backend
  - controlplane.webhook-unreachable
  - controlplane.apiservice-unavailable
  - controlplane.apiserver-unreachable
  - controlplane.leader-election-lost
  - network.service-vip-unreachable
  - node.kubelet-stopped-posting
  - node.not-ready
  - kubesphere.installer-task-failed
  - kubesphere.user-webhook-failing
  - network.cni-not-initialized
  - workload.crash-loop
resolvedBy: []
title:
  en: A certificate has expired
  zh: 证书已过期
cause:
  en: >-
    {{file|A certificate}} ended on {{date|a past date}}, and every connection that uses it is refused. kubeadm and KubeKey issue most of
    theirs for one year, all on the same day, so others have probably ended with it.
  zh: "{{file|证书}} 已于 {{date|此前}} 到期，使用它的连接都会被拒绝。kubeadm 和 KubeKey 签发的证书大多有效期一年且同日签发，其他证书很可能也已过期。"
checks:
  - text:
      en: On each master, check the clock and list the end dates. Before 1.20 the command is `kubeadm alpha certs`.
      zh: 在每台 master 上核对时间并列出到期日。1.20 之前的命令为 `kubeadm alpha certs`。
    command: date; kubeadm certs check-expiration
  - text:
      en: That list leaves out the kubelet's certificates and those of KubeKey's etcd.
      zh: 上述列表不包含 kubelet 的证书和 KubeKey 部署的 etcd 证书。
    command: for f in /var/lib/kubelet/pki/kubelet-client-current.pem /etc/ssl/etcd/ssl/member-$(hostname).pem; do openssl x509 -noout -enddate -in $f; done
fixes:
  - text:
      en: On each master, back up and renew. It needs no network and keeps the CA. With KubeKey, `kk certs renew -f CONFIG` does all masters.
      zh: 在每台 master 上备份并续期，无需联网，CA 保持不变。KubeKey 集群可用 `kk certs renew -f 配置文件` 一次完成。
    command: cp -a /etc/kubernetes /etc/kubernetes.before-renewal && kubeadm certs renew all
  - text:
      en: Restart the control-plane pods, one master at a time, and replace each copy of the administrator's kubeconfig.
      zh: 逐台 master 重启控制平面的 Pod，并更新各处的管理员 kubeconfig 副本。
    command: mv /etc/kubernetes/manifests /etc/kubernetes/manifests.off && sleep 30 && mv /etc/kubernetes/manifests.off /etc/kubernetes/manifests && cp -b /etc/kubernetes/admin.conf ~/.kube/config
  - text:
      en: If the error names a webhook, the certificate is the add-on's own. Renew its Secret and the webhook's caBundle instead.
      zh: 若报错来自 Webhook，过期的是该组件自己的证书，应更新其 Secret 和 Webhook 的 caBundle。
examples:
  fires:
    - "Unable to connect to the server: x509: certificate has expired or is not yet valid"
    - 'E0506 11:12:46.100200       1 authentication.go:63] "Unable to authenticate the request" err="x509: certificate has expired or is not yet valid: current time 2024-05-06T03:12:46Z is after 2024-05-02T08:30:11Z"'
    - |
      CERTIFICATE                EXPIRES                  RESIDUAL TIME   CERTIFICATE AUTHORITY   EXTERNALLY MANAGED
      admin.conf                 May 02, 2024 08:30 UTC   <invalid>       ca                      no
      apiserver                  May 02, 2024 08:30 UTC   <invalid>       ca                      no
  quiet:
    - "Unable to connect to the server: x509: certificate has expired or is not yet valid: current time 2024-05-06T03:12:46Z is before 2024-05-06T11:02:11Z"
    - |
      CERTIFICATE                EXPIRES                  RESIDUAL TIME   CERTIFICATE AUTHORITY   EXTERNALLY MANAGED
      admin.conf                 May 02, 2025 08:30 UTC   361d            ca                      no
