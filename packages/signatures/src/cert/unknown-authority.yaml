id: cert.unknown-authority
severity: critical
scope: object
match:
  - all: ["certificate signed by unknown authority"]
    any:
      [
        "Unable to connect to the server",
        "candidate authority certificate",
        "failed calling webhook",
        "failed calling admission webhook",
        "6443/api",
      ]
    none: &not-the-cluster ["pull image", "pulling image", "/v2/", "ErrImagePull", "failing open"]
    confidence: confirmed
  - all: ["certificate signed by unknown authority"]
    none: *not-the-cluster
  - any: ["does not match pinned", "none of the public keys"]
    pattern: "cluster CA|are pinned"
    confidence: confirmed
  - all: ["is not signed by corresponding CA"]
    confidence: confirmed
explains:
  - controlplane.webhook-unreachable
  - controlplane.apiservice-unavailable
  - kubekey.etcd-health-check-failed
  - controlplane.apiserver-unreachable
  - controlplane.leader-election-lost
  - network.service-vip-unreachable
  - node.kubelet-stopped-posting
  - node.not-ready
  - kubesphere.installer-task-failed
  - kubesphere.user-webhook-failing
  - workload.pods-not-created
  - network.cni-not-initialized
  - workload.crash-loop
  - workload.unavailable
title:
  en: A certificate comes from a CA that the other side does not trust
  zh: 证书的签发 CA 不被对方信任
cause:
  en: >-
    One side trusts a different CA from the one that signed the other's certificate. A reinstall makes a new CA with the same name,
    so a kubeconfig, kubelet file or webhook left from the earlier cluster is the usual reason.
  zh: 一方信任的 CA 与签发对方证书的 CA 不是同一个。重装集群会生成同名的新 CA，因此最常见的原因是残留了旧集群的 kubeconfig、kubelet 文件或 Webhook 配置。
checks:
  - text:
      en: Compare the CA in the client's kubeconfig with the one on a master. The two sums should be equal, on every master.
      zh: 对比客户端 kubeconfig 中的 CA 与 master 上的 CA，两个校验和应当相同，且各 master 一致。
    command: awk '/certificate-authority-data/ {print $2}' ~/.kube/config | base64 -d | sha256sum; sha256sum /etc/kubernetes/pki/ca.crt
fixes:
  - text:
      {
        en: "For kubectl, replace the old kubeconfig with a master's.",
        zh: 若是 kubectl，用 master 上的 kubeconfig 替换旧文件。,
      }
    command: cp -b /etc/kubernetes/admin.conf ~/.kube/config
  - text:
      en: For a webhook, put the CA of its serving certificate in its caBundle, or reinstall the add-on so that both are made together.
      zh: 若是 Webhook，将其服务端证书的 CA 写入 caBundle，或重装该组件使两者同时生成。
  - text:
      en: For a worker with an earlier cluster's files, reset it and join it again. This stops its pods; never run it on a master that holds etcd.
      zh: 若是残留旧集群文件的工作节点，重置后重新加入。此操作会停止其上的 Pod；切勿在运行 etcd 的 master 上执行。
    command: kubeadm reset
    destructive: true
examples:
  fires:
    - 'Unable to connect to the server: x509: certificate signed by unknown authority (possibly because of "crypto/rsa: verification error" while trying to verify candidate authority certificate "kubernetes")'
    - 'E0506 11:12:46.100200       1 authentication.go:63] "Unable to authenticate the request" err="x509: certificate signed by unknown authority"'
    - 'Error from server (InternalError): Internal error occurred: failed calling webhook "policy.plant.example": failed to call webhook: Post "https://policy.guard.svc:443/check": tls: failed to verify certificate: x509: certificate signed by unknown authority'
  quiet:
    - 'Error response from daemon: Get "https://registry.plant.example/v2/": x509: certificate signed by unknown authority'
