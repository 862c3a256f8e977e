id: image.never-pull
severity: critical
scope: object
match:
  - any: [ErrImageNeverPull, is not present with pull policy of Never]
    none: [kube_pod_]
    confidence: confirmed
  - kind: Pod
    fields:
      printed.status: [ErrImageNeverPull, "Init:ErrImageNeverPull"]
    confidence: confirmed
captures:
  - 'image "(?<image>[^"\s]+)"'
breaks: [pod-start, image]
title:
  en: The image is not on the node and may not be pulled
  zh: 节点上没有该镜像，且拉取策略禁止拉取
cause:
  en: The pull policy is Never, and the runtime on {{host|the node}} does not have the image. It was loaded on another node, into Docker or another containerd namespace, or was removed by image garbage collection.
  zh: 拉取策略为 Never，而 {{host|该节点}} 的容器运行时中没有该镜像。镜像可能导入到了其他节点、Docker 或 containerd 的其他命名空间，也可能已被镜像垃圾回收清理。
checks:
  - text:
      en: List the images that the kubelet can see, and compare name and tag exactly.
      zh: 列出 kubelet 能看到的镜像，逐字核对名称和标签。
    command: "{{>runtime-cli}} images"
    host: "{{host}}"
fixes:
  - use: import-image
  - text:
      en: To be safe from garbage collection, push it to your private registry and set imagePullPolicy to IfNotPresent.
      zh: 为避免镜像再被回收，建议推送到私有仓库，并把 imagePullPolicy 改为 IfNotPresent。
examples:
  fires:
    - 'Warning  ErrImageNeverPull  6s (x12 over 3m)  kubelet  Container image "ledger:dev" is not present with pull policy of Never'
    - |
      NAME                      READY   STATUS              RESTARTS   AGE
      ledger-6c9d7f5b8d-q7x2m   0/1     ErrImageNeverPull   0          9m
  quiet:
    - 'Normal  Pulled  4s  kubelet  Container image "ledger:dev" already present on machine'
    - |
      kube_pod_container_status_waiting_reason{pod="ledger-0",reason="ErrImageNeverPull"} 0
