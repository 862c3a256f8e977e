id: image.auth-failed
severity: critical
scope: object
match:
  - any:
      - no basic auth credentials
      - unauthorized to access repository
      - "unauthorized: authentication required"
      - "unauthorized: incorrect username or password"
      - "unauthorized: access to the requested resource is not authorized"
      - "unauthorized: HTTP Basic: Access denied"
    none: &fallbacks [Attempting next endpoint, trying next host]
    confidence: confirmed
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
    none: *fallbacks
    pattern: "401 Unauthorized|403 Forbidden|unauthorized: |denied: (?:access forbidden|permission|denied|requested access)|invalid username/password|authentication required"
  - # Registries give this answer for a private repository and for an absent one alike.
    all: [pull access denied]
    none: *fallbacks
    confidence: possible
  - all: [401 Unauthorized]
    any: [failed to resolve reference, failed to pull image, failed to authorize]
    none: *fallbacks
    confidence: confirmed
captures:
  - '(?:image|reference) "(?<image>[^"\s]+)"'
  - 'https?://(?<registry>[^/"\s]+)/v[12]/'
  - 'access denied for (?<image>[^\s,]+)'
  - '(?:image|reference) "(?<registry>[\w-]+[.:][\w.:-]+)/'
breaks: [pod-start, image]
explains: [workload.secret-missing]
endedBy:
  - any: [Successfully pulled image, Pulled image]
    pattern: 'pulled image "(?<image>[^"\s]+)"'
  - all: [PullImage, returns image reference]
    pattern: 'PullImage "(?<image>[^"\s]+)"'
title:
  en: The registry refuses the pull without valid credentials
  zh: 镜像仓库认证失败，拉取被拒绝
cause:
  en: The pull of the image came with no credentials, or with ones that may not read the repository. Some registries give the same answer for a repository that does not exist, so check the spelling too.
  zh: 拉取镜像时没有提供凭据，或所用账号无权读取该仓库。有些仓库对不存在的镜像也会给出同样的答复，因此也请核对镜像名称。
checks:
  - text:
      en: See which pull secrets the pod has. Each must be in the pod's namespace, and name the registry exactly as the image does, port included.
      zh: 查看 Pod 引用了哪些镜像拉取密钥。密钥必须与 Pod 在同一命名空间，其中的仓库地址（含端口）要与镜像地址完全一致。
    command: kubectl -n {{namespace}} get pod {{pod}} -o jsonpath='{.spec.imagePullSecrets}'
  - text:
      en: Try the account by hand; this asks for the password. Harbor's robot accounts expire.
      zh: 手动验证账号，命令会提示输入密码。注意 Harbor 的机器人账号会过期。
    command: "{{>ctr}} images pull --user {{registryUser}} {{image}}"
    host: "{{host}}"
    site: { runtime: containerd }
  - text:
      en: Try the account by hand; this asks for the password. Harbor's robot accounts expire.
      zh: 手动验证账号，命令会提示输入密码。注意 Harbor 的机器人账号会过期。
    command: docker login {{registry}} && docker pull {{image}}
    host: "{{host}}"
    site: { runtime: docker }
fixes:
  - text:
      en: Create the pull secret that the pod names. The kubelet uses it at its next try.
      zh: 创建 Pod 所引用的拉取凭证，kubelet 下次重试时即会使用。
    command: kubectl -n {{namespace}} create secret docker-registry {{pullSecret}} --docker-server={{registry}} --docker-username="${REGISTRY_USER:?}" --docker-password="${REGISTRY_PASSWORD:?}"
    needs: [pullSecret]
  - text:
      en: Create a pull secret, for the workload's imagePullSecrets. A login on the node does not reach containerd.
      zh: 创建镜像拉取密钥，供工作负载的 imagePullSecrets 引用。在节点上登录镜像仓库对 containerd 不起作用。
    command: kubectl -n {{namespace}} create secret docker-registry registry-login --docker-server={{registry}} --docker-username="${REGISTRY_USER:?}" --docker-password="${REGISTRY_PASSWORD:?}"
    unless: { pullSecret: "*" }
  - text:
      en: Add it to the workload, which recreates the pods.
      zh: 把密钥加到工作负载上，Pod 会随之重建。
    command: kubectl -n {{namespace}} get secret registry-login && kubectl -n {{namespace}} patch {{workload}} -p '{"spec":{"template":{"spec":{"imagePullSecrets":[{"name":"registry-login"}]}}}}'
    unless: { pullSecret: "*" }
    risk: disrupts
examples:
  fires:
    - 'Warning  Failed  9s (x4 over 2m)  kubelet  Failed to pull image "hub.plant.example/acme/ledger:2.1": failed to resolve reference "hub.plant.example/acme/ledger:2.1": pull access denied, repository does not exist or may require authorization: authorization failed: no basic auth credentials'
    - "Error response from daemon: unauthorized: unauthorized to access repository: acme/ledger, action: pull"
    - 'FATA[0000] pulling image: failed to resolve reference "hub.plant.example/acme/ledger:2.1": pulling from host hub.plant.example failed with status code [manifests 2.1]: 401 Unauthorized'
  quiet:
    - "Error response from daemon: unauthorized: project acme not found: project acme not found"
    - "error: You must be logged in to the server (Unauthorized)"
