id: image.registry-untrusted-cert
severity: critical
scope: object
match:
  - any:
      - failed to pull image
      - failed to pull and unpack
      - ErrImagePull
      - PullImage
      - pull image failed
      - pulling image
      - failed to resolve reference
      - failed to resolve image
      - Error response from daemon
      - pinging container registry
      - pinging docker registry
    none: &others [Attempting next endpoint, Error getting v2 registry, trying next host, is before]
    pattern: "x509: "
    confidence: confirmed
  - any: ["x509: certificate", "x509: cannot validate"]
    none: *others
    pattern: '(?:Get|Head) \W?https://[^/\s]+/(?:v2/(?:\W|\S+/(?:manifests|blobs)/)|v1/(?:_ping|users/)|service/token)'
    confidence: confirmed
captures:
  - '(?:image|reference) "(?<image>[^"\s]+)"'
  - 'https?://(?<registry>[^/"\s]+)/v[12]/'
breaks: [pod-start, image]
explains: [cert.unknown-authority, cert.san-mismatch, cert.expired, cert.outside-validity, image.registry-unreachable]
endedBy:
  - any: [Successfully pulled image, Pulled image]
    pattern: 'pulled image "(?<image>[^"\s]+)"'
  - all: [PullImage, returns image reference]
    pattern: 'PullImage "(?<image>[^"\s]+)"'
title:
  en: The runtime does not trust the registry's certificate
  zh: 容器运行时不信任镜像仓库的证书
cause:
  en: The runtime rejects the TLS certificate of {{registry|the registry}}. Its CA is unknown to the node, or it is out of date or does not list that name. The cluster's own certificates are not involved.
  zh: 容器运行时拒绝了 {{registry|镜像仓库}} 的 TLS 证书：节点不认识签发它的 CA，或者证书已过期、不包含该地址。这与集群自身的证书无关。
checks:
  - text:
      en: Read the certificate's issuer, names and dates.
      zh: 查看证书的签发者、包含的地址和有效期。
    command: curl -kv -m 10 https://{{registry}}/v2/ 2>&1 | grep -iE 'subject|issuer|date'
    host: "{{host}}"
fixes:
  - text:
      en: For an unknown authority, install the registry's CA for Docker on every node. No restart is needed.
      zh: 如果是签发机构不受信任，请在每个节点上为 Docker 安装镜像仓库的 CA，无需重启。
    command: openssl x509 -noout -subject -in "${CA_FILE:?}" && install -b -D -m 644 "${CA_FILE:?}" /etc/docker/certs.d/{{registry}}/ca.crt
    host: "{{host}}"
    unless: { runtime: [containerd, cri-o] }
  - text:
      en: For an unknown authority, add the CA to the system's trust store on every node; containerd reads it at its next start.
      zh: 如果是签发机构不受信任，请在每个节点上把 CA 加入系统信任库，containerd 下次启动时会读取。
    command: "{{>trust-ca}}"
    host: "{{host}}"
    unless: { runtime: docker }
  - use: restart-containerd
  - text:
      en: If the error is about names, SANs or dates, issue the registry a new certificate whose subjectAltName has the name or IP that the images use.
      zh: 如果报错涉及域名、SAN 或有效期，请为仓库重新签发证书，并在 subjectAltName 中写入镜像地址所用的域名或 IP。
examples:
  fires:
    - 'Warning  Failed  9s (x4 over 2m)  kubelet  Failed to pull image "hub.plant.example/acme/ledger:2.1": failed to do request: Head "https://hub.plant.example/v2/acme/ledger/manifests/2.1": tls: failed to verify certificate: x509: certificate signed by unknown authority'
    - "Error response from daemon: Get https://10.8.0.40/v2/: x509: cannot validate certificate for 10.8.0.40 because it doesn't contain any IP SANs"
    - 'Get "https://hub.plant.example/v2/": x509: certificate relies on legacy Common Name field, use SANs instead'
  quiet:
    - "Unable to connect to the server: x509: certificate signed by unknown authority"
