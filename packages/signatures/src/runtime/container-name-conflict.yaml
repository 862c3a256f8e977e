id: runtime.container-name-conflict
severity: critical
scope: object
match:
  - # The kubelet removes such a container itself, unless the runtime cannot.
    all: [is already in use by, container]
    pattern: 'name \W*/?k8s_\S+ is already in use'
    lasting: 2m
  - any: [failed to reserve container name, failed to reserve sandbox name]
    lasting: 2m
captures:
  - '(?:in use by container|is reserved for) \W*(?<holder>[0-9a-f]{12,64})'
needs: [runtime]
breaks: [pod-start]
explains: [workload.crash-loop]
window: 3m
title:
  en: An earlier container holds the name that the kubelet wants
  zh: 之前的容器占用了 kubelet 要用的名称
cause:
  en: The runtime on {{host|the node}} still has an earlier attempt at this container under the same name. It was left by a crash or a full disk, or its creation timed out on a slow disk and is still going on.
  zh: "{{host|该节点}} 的运行时中还留着这个容器之前的一次创建，名称相同。可能是崩溃或磁盘写满后遗留的，也可能是磁盘太慢，上一次创建超时后仍未结束。"
checks:
  - text: &look
      en: Look at that container, and at the disk's space and load.
      zh: 查看该容器的状态，以及磁盘的空间和负载。
    command: docker ps -a -f id={{holder}}; df -h /var/lib; vmstat 1 3
    host: "{{host}}"
    site: { runtime: docker }
  - text: *look
    command: "{{>crictl}} ps -a --id {{holder}}; {{>crictl}} pods --id {{holder}}; df -h /var/lib; vmstat 1 3"
    host: "{{host}}"
    site: { runtime: [containerd, cri-o] }
fixes:
  - text:
      en: If the disk is full or busy, relieve it, and the kubelet's next try succeeds.
      zh: 如果磁盘已满或繁忙，请先清理或降低负载，kubelet 重试即可成功。
  - text:
      en: If that container is dead, remove it with `{{>runtime-cli}} rm`, which discards its log and its own files but no volume.
      zh: 如果该容器已经停止，可用 `{{>runtime-cli}} rm` 删除；它的日志和容器内的文件会丢失，存储卷不受影响。
    risk: loses-data
  - text:
      en: If `{{>crictl}} pods` lists it, it is a sandbox, and the command is `{{>crictl}} rmp`.
      zh: 如果它出现在 `{{>crictl}} pods` 中，则是 sandbox，应使用 `{{>crictl}} rmp`。
    unless: { runtime: docker }
    risk: loses-data
examples:
  fires:
    - 'Warning  Failed  7s (x9 over 5m)  kubelet  Error: Error response from daemon: Conflict. The container name "/k8s_web_web-0_shop_1f2e_4" is already in use by container "9a1f3c5e7b9d". You have to remove (or rename) that container to be able to reuse that name.'
    - 'Warning  Failed  7s (x9 over 5m)  kubelet  Error: failed to reserve container name "web_web-0_shop_1f2e_0": name "web_web-0_shop_1f2e_0" is reserved for "9a1f3c5e7b9d"'
  quiet:
    - 'docker: Error response from daemon: Conflict. The container name "/web" is already in use by container "9a1f3c5e7b9d".'
