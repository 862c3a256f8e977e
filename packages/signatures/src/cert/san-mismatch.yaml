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
    relayed: true
captures:
  - 'is valid for .*?, not (?<wanted>[\w.-]*\w)'
  - '(?:validate certificate for|wanted to match) (?<wanted>[\w.-]*\w)'
  - "(?<webhook>calling (?:admission )?webhook|call webhook)"
  - 'https://[\w.-]+:(?<port>\d+)'
  - '(?<apiServer>Unable to connect to the server|:\d?[68]443/(?:api|healthz|version)|:443/api(?:/v1|\?))'
  - 'https://(?<server>[\w.-]+(?::\d+)?|\[[\da-f:]+\](?::\d+)?)\S* (?:tls: failed to verify certificate: |remote error: )?(?:x509|tls):'
# Keeps the messages about different servers apart; the check then names the subject.
subject: { kind: Server, name: "{{server}}" }
breaks: [api, node-api, container, pod-network]
explains: [workload.hpa-no-metrics, workload.metrics-api-missing, kubekey.etcd-health-check-failed]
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
      en: List the names in the certificate that is served. The port must be the one that the client uses.
      zh: 查看服务端证书包含的名称。端口须与客户端访问的一致。
    command: openssl s_client -connect {{wanted}}:{{port|6443}} </dev/null 2>/dev/null | openssl x509 -noout -text | grep -A1 'Alternative Name'
    unless: { peer: foreign }
  - text:
      en: The connection is to {{server|another server}}, not to the control plane. List the names in its certificate.
      zh: 该连接的对端是 {{server|其他服务}}，与控制平面无关。查看其证书包含的名称。
    command: openssl s_client -connect {{wanted}}:{{port|443}} </dev/null 2>/dev/null | openssl x509 -noout -text | grep -A1 'Alternative Name'
    when: { peer: foreign }
fixes:
  - text:
      en: If a listed name leads to the same server, use that name in the client. Otherwise the certificate must be issued again; renewing keeps the old names.
      zh: 若证书中已有能访问到同一服务的名称，让客户端改用该名称即可；否则须重新签发证书，仅续期不会增加名称。
  - text:
      en: >-
        On one master at a time, issue the API server's certificate again with its present names and the new one. The old pair is kept, and replaced only once
        the new one verifies. Before 1.17, restart the API server. Add the name to apiServer.certSANs in the kubeadm-config ConfigMap too.
      zh: 逐台 master 重新签发 API Server 证书，保留现有名称并加入新地址。新证书校验通过后才会替换，旧证书留有备份。1.17 之前还需重启 API Server。同时把该地址加入 kubeadm-config ConfigMap 的 apiServer.certSANs。
    command: >-
      pki=/etc/kubernetes/pki && new=$(mktemp -d) && ln -s $pki/ca.crt $pki/ca.key "$new"
      && names=$(openssl x509 -noout -text -in $pki/apiserver.crt | grep -oP '(DNS|IP Address):\K[^,]+')
      && kubeadm init phase certs apiserver --cert-dir "$new" {{>kubeadm-offline}}
      --apiserver-cert-extra-sans "$(echo "$names" | paste -sd,)",{{wanted}}
      && openssl verify -CAfile $pki/ca.crt "$new"/apiserver.crt && mv --backup=numbered "$new"/apiserver.crt "$new"/apiserver.key $pki
    needs: [apiServer]
    when: { peer: control-plane, layout: kubeadm }
    risk: disrupts
  - text:
      en: Add {{wanted|the name}} to tls-san in /etc/rancher/{{layout}}/config.yaml on each server, and restart the {{layout}} service on one at a time.
      zh: 在每台 server 节点的 /etc/rancher/{{layout}}/config.yaml 中把 {{wanted|该地址}} 加入 tls-san，然后逐台重启 {{layout}} 服务。
    needs: [apiServer]
    when: { peer: control-plane, layout: [k3s, rke2] }
    risk: disrupts
  - text:
      en: Issue the file of kube-apiserver's --tls-cert-file again from the same CA, with its present names and {{wanted|the new one}}, on one master at a time.
      zh: 逐台 master，用同一个 CA 重新签发 kube-apiserver 的 --tls-cert-file 所指的证书，保留现有名称并加入 {{wanted|新地址}}。
    needs: [apiServer]
    when: { peer: control-plane, layout: binary }
    risk: disrupts
  - text:
      en: For a kubelet, set serverTLSBootstrap in its configuration, restart it, and approve its request. Until then, logs and exec fail on that node.
      zh: 若是 kubelet，在其配置中启用 serverTLSBootstrap，重启后批准它的证书请求。批准之前，该节点上的 logs 和 exec 不可用。
    when: { port: 10250 }
    risk: disrupts
  - text:
      en: A webhook's certificate must list SERVICE.NAMESPACE.svc as a SAN. Renew its Secret and caBundle as the add-on prescribes.
      zh: Webhook 证书的 SAN 须包含 服务名.命名空间.svc。请按该组件的文档更新其 Secret 和 caBundle。
    when: { peer: webhook }
examples:
  fires:
    - "Unable to connect to the server: x509: certificate is valid for 10.233.0.1, 172.20.3.11, not 203.0.113.40"
    - 'E0506 11:12:46.100200       1 scraper.go:140] "Failed to scrape node" err="Get \"https://172.20.3.21:10250/metrics/resource\": x509: cannot validate certificate for 172.20.3.21 because it doesn''t contain any IP SANs" node="wk-a"'
    - 'Error from server (InternalError): failed calling webhook "policy.plant.example": Post "https://policy.guard.svc:443/check": x509: certificate relies on legacy Common Name field, use SANs instead'
  quiet:
    - "[certs] apiserver serving cert is signed for DNS names [cp-a kubernetes] and IPs [10.233.0.1 172.20.3.11]"
