id: image.registry-unreachable
severity: critical
scope: object
match:
  - # The fallback lines are left out: the runtime goes on to the next mirror or scheme, and often succeeds.
    any:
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
    none:
      &fallbacks [
        Attempting next endpoint,
        Error getting v2 registry,
        trying next host,
        "x509:",
        WARNING ImagePull,
        server gave HTTP response,
      ]
    pattern: 'dial (?:tcp|udp)|no such host|server misbehaving|temporary failure in name resolution|net/http: request|Client\.Timeout exceeded|TLS handshake timeout|read tcp .*(?:connection reset|timeout|timed out)|/v2/\S* (?:EOF|context deadline exceeded|proxyconnect)|failed to do request: .*(?:EOF|i/o timeout|deadline exceeded)'
    confidence: confirmed
  - any: [dial tcp, request canceled while waiting for connection, TLS handshake timeout, context deadline exceeded]
    none: *fallbacks
    pattern: '(?:Get|Head) \W?https?://[^/\s]+/(?:v2/(?:\W|\S+/(?:manifests|blobs)/)|v1/_ping)'
  - # A pull that is merely slow ends the same way.
    all: [failed to pull image, "desc = context deadline exceeded"]
    confidence: possible
captures:
  - '(?:image|reference) "(?<image>[^"\s]+)"'
  - 'https?://(?<registry>[^/"\s]+)/v[12]/'
breaks: [pod-start, image]
endedBy:
  - any: [Successfully pulled image, Pulled image]
    pattern: 'pulled image "(?<image>[^"\s]+)"'
  - all: [PullImage, returns image reference]
    pattern: 'PullImage "(?<image>[^"\s]+)"'
title:
  en: The image registry cannot be reached
  zh: 无法连接镜像仓库
cause:
  en: The runtime got no answer from {{registry|the registry}} when it pulled the image. The name does not resolve, or the connection is refused or dropped. At an offline site this usually means that the image still names a public registry.
  zh: 容器运行时拉取镜像时，{{registry|镜像仓库}} 没有任何响应：域名无法解析，或连接被拒绝、被丢弃。在离线环境中，通常是镜像地址仍指向公网仓库。
checks:
  - text:
      en: Ask the registry from the node, whose own resolver and routes are the ones used. Any HTTP status, 401 too, means that it is reachable.
      zh: 在节点上访问仓库（拉取镜像使用节点自身的 DNS 和路由）。只要返回 HTTP 状态码，包括 401，就说明网络可达。
    command: curl -kv -m 10 https://{{registry}}/v2/
    host: "{{host}}"
  - text:
      en: See whether the runtime is sent through a proxy. It does not use your shell's settings.
      zh: 查看运行时是否配置了代理，它不会使用当前 shell 的代理设置。
    command: systemctl show {{>runtime-units}} -p Environment
    host: "{{host}}"
fixes:
  - use: set-meant-image
  - text:
      en: For a private registry, start it, open its port and put its name in /etc/hosts on every node. Add it to NO_PROXY if the runtime has a proxy.
      zh: 如果是私有仓库，请确认服务已启动、端口已放行，并把域名写入每个节点的 /etc/hosts；运行时配置了代理的，还要把它加入 NO_PROXY。
  - text:
      en: For a public registry, push the image to your private one and change the reference (registry.privateRegistry in KubeKey, local_registry in ks-installer, imageRepository in kubeadm). An image that is imported on the node does too, unless the pull policy is Always.
      zh: 如果是公网仓库，请把镜像推送到私有仓库并修改镜像地址（KubeKey 的 registry.privateRegistry、ks-installer 的 local_registry、kubeadm 的 imageRepository）。拉取策略不是 Always 时，也可以直接在节点上导入镜像。
  - use: import-image
examples:
  fires:
    - 'Warning  Failed  12s (x4 over 3m)  kubelet  Failed to pull image "quay.io/acme/ledger:2.1": rpc error: code = Unknown desc = failed to pull and unpack image "quay.io/acme/ledger:2.1": failed to resolve reference "quay.io/acme/ledger:2.1": failed to do request: Head "https://quay.io/v2/acme/ledger/manifests/2.1": dial tcp: lookup quay.io on 10.8.0.2:53: no such host'
    - "[ERROR ImagePull]: failed to pull image k8s.gcr.io/kube-proxy:v1.20.4: output: Error response from daemon: Get https://k8s.gcr.io/v2/: net/http: request canceled while waiting for connection (Client.Timeout exceeded while awaiting headers)"
    - 'Get "https://hub.plant.example/v2/": dial tcp 10.8.0.40:443: connect: connection refused'
    - |
      Failed to pull image "k8s.gcr.io/metrics-server:v0.6.1": rpc error: code = Unknown desc = Error response from daemon: Get https://k8s.gcr.io/v2/: net/http: request cance
  quiet:
    - 'Mar 04 09:00:01 oak-1 dockerd[812]: time="2025-03-04T09:00:01Z" level=info msg="Attempting next endpoint for pull after error: Get https://hub.plant.example/v2/: dial tcp 10.8.0.40:443: connect: connection refused"'
    - "Error response from daemon: manifest for hub.plant.example/acme/ledger:9 not found: manifest unknown"
