id: cert.unknown-authority
severity: critical
scope: object
match:
  - all: ["certificate signed by unknown authority"]
    any: ["Unable to connect to the server", "candidate authority certificate", "6443/api"]
    none: &not-the-client
      - "pull image"
      - "pulling image"
      - "/v2/"
      - "ErrImagePull"
      - "failing open"
      - "failed calling webhook"
      - "failed calling admission webhook"
      - "Unable to authenticate the request"
    confidence: confirmed
  - all: ["certificate signed by unknown authority"]
    none: *not-the-client
  # The API server says these of a webhook's certificate, or of a client's.
  - all: ["certificate signed by unknown authority"]
    any: ["failed calling webhook", "failed calling admission webhook"]
    none: ["pull image", "pulling image", "/v2/", "ErrImagePull", "failing open"]
    confidence: confirmed
    relayed: true
  - all:
      [
        "certificate signed by unknown authority",
        "Unable to authenticate the request",
        "candidate authority certificate",
      ]
    confidence: confirmed
    relayed: true
  - all: ["certificate signed by unknown authority", "Unable to authenticate the request"]
    relayed: true
  - any: ["does not match pinned", "none of the public keys"]
    pattern: "cluster CA|are pinned"
    confidence: confirmed
  - all: ["is not signed by corresponding CA"]
    confidence: confirmed
captures:
  - "(?<webhook>calling (?:admission )?webhook|call webhook)"
  - '(?<apiServer>:\d?[68]443/api)'
  - 'https://(?<server>[\w.-]+(?::\d+)?|\[[\da-f:]+\](?::\d+)?)\S* (?:tls: failed to verify certificate: |remote error: )?(?:x509|tls):'
# Keeps the messages about different servers apart; the check then names the subject.
subject: { kind: Server, name: "{{server}}" }
breaks: [api, node-api, pod-creation, container, pod-network]
explains: [controlplane.credentials-rejected, kubekey.etcd-health-check-failed, kubesphere.user-webhook-failing]
title:
  en: A certificate comes from a CA that the other side does not trust
  zh: 证书的签发 CA 不被对方信任
cause:
  en: >-
    One side trusts a different CA from the one that signed the other's certificate. A reinstall makes a new CA with the same name,
    so within a cluster a kubeconfig, kubelet file or webhook left from the earlier cluster is the usual reason.
  zh: 一方信任的 CA 与签发对方证书的 CA 不是同一个。重装集群会生成同名的新 CA，因此在集群内部，最常见的原因是残留了旧集群的 kubeconfig、kubelet 文件或 Webhook 配置。
checks:
  - use: foreign-certificate-check
  - text:
      en: Compare the CA in the client's kubeconfig with the one on a master. The two sums should be equal, on every master.
      zh: 对比客户端 kubeconfig 中的 CA 与 master 上的 CA，两个校验和应当相同，且各 master 一致。
    command: awk '/certificate-authority-data/ {print $2}' ~/.kube/config | base64 -d | sha256sum; sha256sum {{>cluster-ca}}
    unless: &not-kubectl { peer: [webhook, foreign], program: kubelet }
  - text:
      en: Run this on the node and on every master. The host whose sum differs from the others' is the one to repair.
      zh: 在该节点和每台 master 上执行，校验和与其他主机不同的那台才需要处理。
    command: sha256sum {{>cluster-ca}}
    when: { program: kubelet }
    unless: { peer: [webhook, foreign] }
  - text:
      en: Find the configuration that holds the webhook. Its caBundle must be the CA of the certificate that the webhook serves.
      zh: 找到该 Webhook 所属的配置对象，其 caBundle 必须是 Webhook 服务端证书的签发 CA。
    command: kubectl get validatingwebhookconfigurations,mutatingwebhookconfigurations
    when: { peer: webhook }
fixes:
  - text:
      en: Give the client the CA that signed the certificate of {{server|that server}}, or have the server send its whole chain. The cluster's CA and kubeconfigs need no change.
      zh: 让客户端信任为 {{server|该服务}} 签发证书的 CA，或让服务端下发完整的证书链。集群的 CA 和 kubeconfig 无需改动。
    when: { peer: foreign }
  - text:
      en: For kubectl, replace the old kubeconfig with a master's. This does it on a master, and keeps the old file.
      zh: 若是 kubectl，用 master 上的 kubeconfig 替换旧文件。此命令在 master 上执行，旧文件会留有备份。
    command: install -D --backup=numbered -m 600 {{>admin-kubeconfig}} ~/.kube/config
    when: { layout: [kubeadm, k3s, rke2] }
    unless: *not-kubectl
  - text:
      en: Put the CA of the webhook's serving certificate in its caBundle, or run the add-on's chart again so that both are made together.
      zh: 将 Webhook 服务端证书的 CA 写入 caBundle，或重新执行该组件的 Chart，使两者同时生成。
    when: { peer: webhook }
  - text:
      en: A kubelet or other client with an earlier cluster's files needs this cluster's CA and a new kubeconfig. Never reset a master for this, or replace the cluster's CA.
      zh: kubelet 等客户端若残留旧集群的文件，需换上本集群的 CA 和新的 kubeconfig。切勿为此重置 master 或更换集群的 CA。
    unless: { peer: [webhook, foreign], program: kubectl }
  - text:
      en: If this worker's sum is the odd one, reset it and join it again. That ends its pods and their emptyDir data. The command does nothing if the sums agree.
      zh: 若校验和不一致的是这个工作节点，重置后重新加入集群。其上的 Pod 及 emptyDir 数据会被清除。若校验和与 master 的相同，此命令不会生效。
    command: >-
      test ! -e /etc/kubernetes/manifests/kube-apiserver.yaml && test ! -e /etc/etcd.env && test ! -e /var/lib/etcd/member && ! sha256sum /etc/kubernetes/pki/ca.crt | grep "${MASTER_CA_SUM:?}"
      && cp -a /etc/kubernetes /etc/kubernetes.before-$(date +%s) && kubeadm reset
    host: "{{host}}"
    needs: [apiServer]
    when: { role: worker, program: kubelet, layout: kubeadm }
    unless: { peer: [webhook, foreign] }
    risk: loses-data
examples:
  fires:
    - 'Unable to connect to the server: x509: certificate signed by unknown authority (possibly because of "crypto/rsa: verification error" while trying to verify candidate authority certificate "kubernetes")'
    - 'E0506 11:12:46.100200       1 authentication.go:63] "Unable to authenticate the request" err="x509: certificate signed by unknown authority"'
    - 'Error from server (InternalError): Internal error occurred: failed calling webhook "policy.plant.example": failed to call webhook: Post "https://policy.guard.svc:443/check": tls: failed to verify certificate: x509: certificate signed by unknown authority'
  quiet:
    - 'Error response from daemon: Get "https://registry.plant.example/v2/": x509: certificate signed by unknown authority'
