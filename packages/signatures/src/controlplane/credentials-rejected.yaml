id: controlplane.credentials-rejected
severity: critical
scope: cluster
match:
  - all: [You must be logged in to the server]
    # These come from a kubelet or an aggregated API that refuses the API server.
    none: [pods/log, metrics.k8s.io, "( pods"]
    carriers: [command, text]
    without: &pipeline { all: ["[Pipeline]"] }
  - all: [get current server API group list, the server has asked for the client to provide credentials]
    without: *pipeline
  - all: [Kubernetes cluster unreachable, the server has asked for the client to provide credentials]
  - all: [Unable to register node, Unauthorized]
explains: [node.not-registered]
resolvedBy: []
endedBy:
  - all: [Successfully registered node]
window: 3m
title:
  en: The API server does not accept the client's credentials
  zh: API Server 不接受客户端的凭据
cause:
  en: The API server answers, but does not know who calls. The kubeconfig's certificate or token has expired, or is from an earlier cluster. A copy in ~/.kube is not renewed with the cluster's certificates.
  zh: API Server 有响应，但无法识别调用者：kubeconfig 中的证书或令牌已过期，或来自之前的集群。~/.kube 下的副本不会随集群证书一起续期。
checks:
  - text:
      en: Read the dates of the certificate that kubectl uses. For a kubelet, add --kubeconfig {{>kubelet-kubeconfig}}.
      zh: 查看 kubectl 所用证书的有效期。如果是 kubelet，请加上 --kubeconfig {{>kubelet-kubeconfig}}。
    command: kubectl config view --flatten --minify -o jsonpath='{.users[0].user.client-certificate-data}' | base64 -d | openssl x509 -noout -subject -dates
  - text:
      en: On a master, see whether the administrator's own kubeconfig works.
      zh: 在 master 上确认管理员的 kubeconfig 是否可用。
    command: kubectl --kubeconfig {{>admin-kubeconfig}} get nodes
  - text:
      en: There, list the certificates' end dates too.
      zh: 同时在该 master 上列出各证书的到期日。
    command: "{{>kubeadm-certs}} check-expiration"
fixes:
  - text:
      en: If that works, replace an administrator's stale copy with it, or get a new token from whoever issued the old one. If it does not, the cluster's certificates need renewing. Never give admin.conf to a kubelet or an application, since it grants the whole cluster.
      zh: 如果可用，请用它替换管理员手中过期的副本，或向原签发方重新获取令牌；如果也不可用，则需要续期集群证书。不要把 admin.conf 交给 kubelet 或应用使用，它拥有整个集群的权限。
examples:
  fires:
    - "error: You must be logged in to the server (Unauthorized)"
    - 'Mar 04 09:00:01 oak-1 kubelet[911]: E0304 09:00:01.000000 911 run.go:74] "Unable to register node with API server" err="Unauthorized" node="oak-1"'
  quiet:
    - "error: You must be logged in to the server (the server has asked for the client to provide credentials ( pods/log web-0))"
