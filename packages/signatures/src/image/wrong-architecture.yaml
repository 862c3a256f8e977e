id: image.wrong-architecture
severity: critical
scope: object
match:
  - any:
      [
        no matching manifest for,
        no match for platform in manifest,
        no image found in manifest list for architecture,
        no image found in image index for architecture,
      ]
    confidence: confirmed
  - # A kernel module or a host's own binary can fail with the same errno.
    all: [exec format error]
    none: [modprobe, insmod, cannot execute binary file, fork/exec, Failed at step EXEC, Failed to execute]
  - all: [does not match the detected host platform]
    alongside: { all: [exec format error] }
    confidence: confirmed
  - all: ["cannot execute binary file: exec format error"]
    confidence: possible
captures:
  - '(?:image|reference) "(?<image>[^"\s]+)"'
  - 'no matching manifest for linux/(?<architecture>\w+)'
breaks: [pod-start, container, image]
explains: [image.not-found, workload.command-not-found]
title:
  en: The image is not built for the node's CPU
  zh: 镜像与节点的 CPU 架构不匹配
cause:
  en: "The image has no build for the processor of {{host|the node}}. Offline this often comes from docker save, which keeps only the platform that was pulled. A start script with no #! line gives the same exec format error."
  zh: "镜像没有适用于 {{host|该节点}} 处理器架构的版本。离线环境中常见于 docker save 只保存了拉取时的那一种架构。启动脚本缺少 #! 首行也会报同样的 `exec format error`。"
checks:
  - text:
      en: Read the nodes' architectures.
      zh: 查看各节点的架构。
    command: kubectl get nodes -o custom-columns=NAME:.metadata.name,ARCH:.status.nodeInfo.architecture
  - text:
      en: Read the image's, if it was pulled.
      zh: 如果镜像已拉取到节点，查看它的架构。
    command: "{{>inspect-image}} {{image}} | grep -i architecture"
    host: "{{host}}"
fixes:
  - text:
      en: On a connected machine, pull the build for the node's platform (linux/amd64 or linux/arm64), then carry it in and push it. Use a new tag, or nodes keep the copy that they have.
      zh: 在可联网的机器上拉取节点所需架构（linux/amd64 或 linux/arm64）的镜像，带入现场后推送。请使用新标签，否则节点会继续使用已缓存的镜像。
    command: docker pull --platform linux/{{architecture}} {{image}} && docker save -o image.tar {{image}}
  - text:
      en: In a mixed cluster, keep the pod on fitting nodes with a nodeSelector on kubernetes.io/arch.
      zh: 在混合架构的集群中，可用 kubernetes.io/arch 的 nodeSelector 把 Pod 限定在匹配的节点上。
examples:
  fires:
    - 'standard_init_linux.go:211: exec user process caused "exec format error"'
    - "exec /usr/local/bin/ledger: exec format error"
    - 'Warning  Failed  9s (x4 over 2m)  kubelet  Failed to pull image "acme/ledger:2.1": rpc error: code = NotFound desc = failed to pull and unpack image "docker.io/acme/ledger:2.1": no match for platform in manifest: not found'
    - "no matching manifest for linux/arm64/v8 in the manifest list entries"
  quiet:
    - "modprobe: ERROR: could not insert 'rbd': Exec format error"
