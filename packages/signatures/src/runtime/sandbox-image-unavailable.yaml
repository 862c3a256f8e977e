id: runtime.sandbox-image-unavailable
severity: critical
scope: host
match:
  - any:
      [
        failed to get sandbox image,
        unable to pull sandbox image,
        failed to pull sandbox image,
        'for "POD" with ErrImagePull',
        'for "POD" with ImagePullBackOff',
      ]
    confidence: confirmed
  - # Docker's shim words only the pause image's pull this way.
    all: [failed pulling image]
    pattern: "sandbox|pause|pod-infrastructure"
    confidence: confirmed
  - any: [creating pod sandbox, failed to create a sandbox, failed to create pod sandbox]
    pattern: '(?:initializing source|No such image:|reading manifest|inspect docker image) \S*pause'
    confidence: confirmed
captures:
  - 'image "(?<image>[^"\s]+)"'
breaks: [pod-start, image]
explains: [image.*, controlplane.apiserver-unreachable, node.not-ready, controlplane.kubeconfig-missing]
window: 5m
title:
  en: The runtime cannot get its pause image
  zh: 容器运行时无法获取 pause 镜像
cause:
  en: Every pod starts from the sandbox image, and the runtime on {{host|the node}} neither has {{image|it}} nor can pull it, so no new pod starts there. Its name is a setting of the runtime; kubeadm's image repository does not change it.
  zh: 每个 Pod 都要先用 sandbox 镜像启动，而 {{host|该节点}} 上既没有 {{image|这个镜像}}，也拉取不到，因此任何新 Pod 都无法启动。镜像名由运行时自己的配置决定，不随 kubeadm 的镜像仓库设置改变。
checks:
  - text:
      en: Compare the pause image that the runtime wants with those that it has.
      zh: 对比运行时需要的 pause 镜像和节点上已有的镜像。
    command: "{{>containerd-settings}} | grep -i 'sandbox.*pause'; {{>ctr}} images ls -q | grep pause"
    host: "{{host}}"
    site: { runtime: containerd }
  - text:
      en: Compare the pause image that the runtime wants with those that it has.
      zh: 对比运行时需要的 pause 镜像和节点上已有的镜像。
    command: pgrep -a 'kubelet|cri-dockerd' | grep -o 'pod-infra-container-image[= ][^ ]*'; docker images | grep pause
    host: "{{host}}"
    site: { runtime: docker }
fixes:
  - text:
      en: As a stopgap, give a pause image that the node has the wanted name.
      zh: 应急时，可以给节点上已有的 pause 镜像打上所需的名称。
    command: '{{>ctr}} images tag "${LOCAL_PAUSE_IMAGE:?}" {{image}}'
    host: "{{host}}"
    site: { runtime: containerd }
  - text:
      en: As a stopgap, give a pause image that the node has the wanted name.
      zh: 应急时，可以给节点上已有的 pause 镜像打上所需的名称。
    command: docker tag "${LOCAL_PAUSE_IMAGE:?}" {{image}}
    host: "{{host}}"
    site: { runtime: docker }
  - text:
      en: For good, point the setting at your private registry; its service reads it at its next start. It is sandbox_image in /etc/containerd/config.toml (pinned_images.sandbox in containerd 2), or --pod-infra-container-image of cri-dockerd, or of the kubelet before 1.24.
      zh: 要彻底解决，请把该配置改为私有仓库中的镜像，对应服务重启后生效。containerd 是 /etc/containerd/config.toml 中的 sandbox_image（containerd 2 为 pinned_images.sandbox）；cri-dockerd 以及 1.24 之前的 kubelet 是 --pod-infra-container-image。
  - use: restart-containerd
examples:
  fires:
    - 'Warning  FailedCreatePodSandBox  7s (x9 over 5m)  kubelet  Failed to create pod sandbox: rpc error: code = Unknown desc = failed to get sandbox image "registry.k8s.io/pause:3.8": failed to pull image "registry.k8s.io/pause:3.8": failed to do request: Head "https://registry.k8s.io/v2/pause/manifests/3.8": dial tcp 203.0.113.9:443: i/o timeout'
    - 'E0304 09:00:01.000000 911 remote_runtime.go:105] RunPodSandbox from runtime service failed: rpc error: code = Unknown desc = failed pulling image "k8s.gcr.io/pause:3.2": Error response from daemon: Get https://k8s.gcr.io/v2/: net/http: request canceled while waiting for connection'
  quiet:
    - 'W0304 09:00:01.000000 2210 checks.go:835] detected that the sandbox image "registry.k8s.io/pause:3.6" of the container runtime is inconsistent with that used by kubeadm.'
