id: cert.san-mismatch
severity: critical
scope: object
match:
  - any:
      - "x509: certificate is valid for"
      - "x509: certificate is not valid for any names"
      - "contain any IP SANs"
      - "relies on legacy Common Name field"
    none: ["pull image", "pulling image", "/v2/", "ErrImagePull", "ks-controller-manager.kubesphere-system.svc"]
    confidence: confirmed
captures:
  - 'is valid for .*?, not (?<wanted>[\w.-]*\w)'
  - '(?:validate certificate for|wanted to match) (?<wanted>[\w.-]*\w)'
explains:
  - controlplane.webhook-unreachable
  - controlplane.apiservice-unavailable
  - workload.hpa-no-metrics
  - kubekey.etcd-health-check-failed
  - controlplane.apiserver-unreachable
  - controlplane.leader-election-lost
  - network.service-vip-unreachable
  - node.kubelet-stopped-posting
  - node.not-ready
  - kubesphere.installer-task-failed
  - workload.readiness-probe-failing
  - workload.crash-loop
  - workload.unavailable
title:
  en: A certificate does not list the address that the client uses
  zh: 证书不包含客户端访问所用的地址
cause:
  en: >-
    The client connects to {{wanted|a name or address}}, which is not among the subject alternative names (SANs) of the server's certificate.
    The address is usually new: a virtual IP, a public address or a host that was readdressed.
  zh: 客户端访问的是 {{wanted|某个域名或地址}}，但它不在服务端证书的备用名称（SAN）中。该地址通常是后来才有的，例如虚拟 IP、公网地址或变更后的主机 IP。
checks:
  - text:
      en: List the names in the certificate that is served. Change the port if the server is not the API server.
      zh: 查看服务端证书包含的名称。若对方不是 API Server，请改用相应端口。
    command: openssl s_client -connect {{wanted}}:6443 </dev/null 2>/dev/null | openssl x509 -noout -text | grep -A1 'Alternative Name'
fixes:
  - text:
      {
        en: "If a listed name leads to the same server, use that name in the client.",
        zh: 若证书中已有能访问到同一服务的名称，让客户端改用该名称即可。,
      }
  - text:
      en: >-
        For the API server, add the address to apiServer.certSANs in the kubeadm configuration. Then, on one master at a time, issue the certificate
        again and restart the API server. Renewing alone keeps the old names.
      zh: 若是 API Server，先将该地址加入 kubeadm 配置的 apiServer.certSANs，再逐台 master 重新签发证书并重启 API Server。仅续期不会增加名称。
    command: mkdir -p /root/apiserver-old && mv /etc/kubernetes/pki/apiserver.crt /etc/kubernetes/pki/apiserver.key /root/apiserver-old && kubeadm init phase certs apiserver --config KUBEADM_CONFIG
  - text:
      en: For a kubelet (port 10250), set serverTLSBootstrap in its configuration and approve its request. A webhook's certificate needs SERVICE.NAMESPACE.svc.
      zh: 若是 kubelet（10250 端口），在其配置中启用 serverTLSBootstrap 并批准证书请求；Webhook 的证书则须包含 服务名.命名空间.svc。
examples:
  fires:
    - "Unable to connect to the server: x509: certificate is valid for 10.233.0.1, 172.20.3.11, not 203.0.113.40"
    - 'E0506 11:12:46.100200       1 scraper.go:140] "Failed to scrape node" err="Get \"https://172.20.3.21:10250/metrics/resource\": x509: cannot validate certificate for 172.20.3.21 because it doesn''t contain any IP SANs" node="wk-a"'
    - 'Error from server (InternalError): failed calling webhook "policy.plant.example": Post "https://policy.guard.svc:443/check": x509: certificate relies on legacy Common Name field, use SANs instead'
  quiet:
    - "[certs] apiserver serving cert is signed for DNS names [cp-a kubernetes] and IPs [10.233.0.1 172.20.3.11]"
