id: image.not-found
severity: critical
scope: object
match:
  - any: [manifest unknown, MANIFEST_UNKNOWN, NAME_UNKNOWN, repository name not known to registry]
    none: &fallbacks [Attempting next endpoint, trying next host]
    confidence: confirmed
  - any: [failed to resolve reference, failed to resolve image, failed to pull and unpack image]
    none: [no match for platform, trying next host]
    pattern: '(?:reference|image):? \S+ \S+: not found|404 Not Found'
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
    none: [Attempting next endpoint, trying next host, no match for platform, no matching manifest]
    pattern: 'manifest for \S+ not found|(?:repository|artifact|project|image|tag) (?:\S+ )?not found|error parsing HTTP 404|status: 404|name unknown'
    confidence: confirmed
  - # Harbor words a missing project as a refusal.
    all: ["unauthorized: project"]
    pattern: 'project (?:\S+ )?not found'
    confidence: confirmed
  - # These namespaces are public, so a refusal there means that the repository does not exist.
    all: [pull access denied]
    none: *fallbacks
    pattern: 'denied for [\w.-]+,|docker\.io/library/|(?:denied for |docker\.io/)(?:kubesphere|calico)/|aliyuncs\.com/(?:kubesphereio|google_containers)/'
captures:
  - '(?:image|reference) "(?<image>[^"\s]+)"'
  - '(?:manifest for|access denied for) (?<image>[^\s,]+)'
  - '(?:(?:image|reference) "|manifest for )(?<registry>[\w-]+[.:][\w.:-]+)/(?<repository>[\w./-]+)'
breaks: [pod-start, image]
explains: [image.auth-failed]
endedBy:
  - any: [Successfully pulled image, Pulled image]
    pattern: 'pulled image "(?<image>[^"\s]+)"'
  - all: [PullImage, returns image reference]
    pattern: 'PullImage "(?<image>[^"\s]+)"'
title:
  en: The registry has no such image
  zh: 镜像仓库中没有该镜像
cause:
  en: The registry answered, but it has no project, repository or tag for the image. The reference is misspelt, or the image was never pushed there.
  zh: 仓库可以访问，但其中没有该镜像对应的项目、仓库或标签。可能是镜像地址写错了，也可能是镜像从未推送到这个仓库。
checks:
  - text:
      en: Compare the reference, part by part, with the tags that the registry lists. Offline installs often differ in the project part, such as kubesphere and kubesphereio.
      zh: 把镜像地址与仓库中的标签列表逐段核对。离线安装时常见的问题是项目名不一致，例如 kubesphere 与 kubesphereio。
    command: curl -k -u {{registryUser}} https://{{registry}}/v2/{{repository}}/tags/list
    host: "{{host}}"
    unless: { registry: [docker.io, "*.docker.io"] }
  - text:
      en: The reference leads to Docker Hub. Compare it, part by part, with the offline package's list of images; the project often differs, as kubesphere and kubesphereio do.
      zh: 该镜像地址指向 Docker Hub。请将它与离线包的镜像清单逐段对比；项目名常常不同，例如 kubesphere 与 kubesphereio。
    when: { registry: [docker.io, "*.docker.io"] }
fixes:
  - use: set-meant-image
  - text:
      en: If the reference is wrong, correct it in the workload.
      zh: 如果镜像地址有误，请在工作负载中改正。
  - use: edit-workload
  - text:
      en: Otherwise push the image from the offline package to your private registry, and name it there. Harbor needs the project to be created first.
      zh: 否则请把离线包中的镜像推送到私有仓库，并使用该地址。Harbor 需要先创建对应的项目。
  - text:
      en: With the image loaded, tag it and push it to {{registry}}.
      zh: 导入镜像后，打上标签并推送到 {{registry}}。
    command: docker tag "${SOURCE_IMAGE:?}" {{image}} && docker push {{image}}
    needs: [registry]
    unless: { registry: [docker.io, "*.docker.io", quay.io, "*gcr.io", ghcr.io, registry.k8s.io, "*.aliyuncs.com"] }
    site: { runtime: docker }
  - text:
      en: With the image loaded, tag it and push it to {{registry}}.
      zh: 导入镜像后，打上标签并推送到 {{registry}}。
    command: '{{>ctr}} images tag "${SOURCE_IMAGE:?}" {{image}} && {{>ctr}} images push --user "${REGISTRY_USER:?}" {{image}}'
    needs: [registry]
    unless: { registry: [docker.io, "*.docker.io", quay.io, "*gcr.io", ghcr.io, registry.k8s.io, "*.aliyuncs.com"] }
    site: { runtime: containerd }
examples:
  fires:
    - 'Warning  Failed  8s (x3 over 2m)  kubelet  Failed to pull image "hub.plant.example/acme/ledger:9": rpc error: code = NotFound desc = failed to pull and unpack image "hub.plant.example/acme/ledger:9": failed to resolve reference "hub.plant.example/acme/ledger:9": hub.plant.example/acme/ledger:9: not found'
    - "Error response from daemon: manifest for acme/ledger:9 not found: manifest unknown: manifest unknown"
    - "Error response from daemon: unknown: repository acme/ledger not found"
    - "Error response from daemon: unauthorized: project acme not found: project acme not found"
    - "Error response from daemon: pull access denied for ledgr, repository does not exist or may require 'docker login': denied: requested access to the resource is denied"
    - |
      Failed to pull image "172.20.3.9/depot/ledger:2": Error response from daemon: received unexpected HTTP status: 404 Not Found
  quiet:
    - "Error response from daemon: no matching manifest for linux/arm64/v8 in the manifest list entries"
    - "Error response from daemon: network ledger-net not found"
