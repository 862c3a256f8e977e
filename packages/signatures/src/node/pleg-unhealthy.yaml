id: node.pleg-unhealthy
severity: critical
scope: host
match:
  - # A kubelet that has just started has no relist yet, and prints the largest possible age.
    any: [PLEG is not healthy, pleg was last seen active]
    none: [2562047h, has yet to be successful]
    pattern: 'last seen active \d'
    confidence: confirmed
  - all: [PLEG is not healthy]
    none: [2562047h, pleg has, pleg was, may not have completed, container runtime is down]
    confidence: possible
  - all: [PLEG is not healthy]
    none: [2562047h, pleg has, may not have completed, container runtime is down]
    carriers: [status]
needs: [runtime]
breaks: [node, pod-start]
explains: [node.kubelet-stopped-posting, network.cni-not-initialized]
resolvedBy: [node]
endedBy:
  - all: [Recording, NodeReady]
window: 5m
title:
  en: The kubelet's listing of containers has stalled (PLEG)
  zh: kubelet 获取容器状态超时（PLEG 不健康）
cause:
  en: The kubelet on {{host|the node}} has not finished a pass over its containers for more than three minutes, and marks the node NotReady. The runtime is there but slow. Usually one container hangs it, or the node is overloaded.
  zh: "{{host|该节点}} 上的 kubelet 超过三分钟没能遍历完容器状态，于是把节点标记为 NotReady。运行时还在，但响应很慢，通常是某个容器卡住了它，或节点负载过高。"
checks:
  - text:
      en: Find the container that hangs.
      zh: 找出卡住的容器。
    command: for id in $(timeout 20 {{>runtime-cli}} ps -aq); do timeout 5 {{>runtime-cli}} inspect "$id" >/dev/null || echo "$id hangs"; done
    host: "{{host}}"
  - text:
      en: Look at the load, and for processes stuck on a disk or a dead NFS mount.
      zh: 查看负载，以及是否有进程卡在磁盘或失效的 NFS 挂载上。
    command: uptime; ps -eo stat,pid,wchan:24,args | grep '^D'
    host: "{{host}}"
fixes:
  - text:
      en: Free what the container waits for. If it is a hung runc init, upgrade runc from an offline package.
      zh: 恢复该容器所等待的资源。如果卡住的是 runc init，请用离线包升级 runc。
  - text:
      en: If it still hangs, delete its pod. Restart the runtime only if that does not help.
      zh: 如果仍然卡住，请删除它所属的 Pod；这样还不行，才需要重启运行时。
    risk: disrupts
  - use: restart-containerd
  - use: restart-docker
examples:
  fires:
    - 'Mar 04 09:00:01 oak-1 kubelet[911]: E0304 09:00:01.000000 911 kubelet.go:1870] "Skipping pod synchronization" err="PLEG is not healthy: pleg was last seen active 7m12.4s ago; threshold is 3m0s"'
  quiet:
    - "I0304 09:00:01.000000 911 kubelet.go:1823] skipping pod synchronization - [container runtime is down PLEG is not healthy: pleg was last seen active 2562047h47m16.854775807s ago; threshold is 3m0s]"
    - 'E0304 09:00:01.000000 911 kubelet.go:1870] "Skipping pod synchronization" err="[container runtime status check may not have completed yet, PLEG is not healthy: pleg has yet to be successful]"'
