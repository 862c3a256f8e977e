id: network.ip-pool-exhausted
severity: critical
scope: host
match:
  - any:
      - no IP addresses available in range set
      - no IP addresses available in network
      - IPAM allocated only 0
      - Assigned 0 out of 1 requested IPv4 addresses
      - No IPs available in pools
      - Could not allocate IP in range
      - all CIDR ranges are exhausted
      - NoAvailableAddress
    confidence: confirmed
  - all: [range is full]
    any: [cilium, sandbox]
  - any: [failed to assign an IP address to container, "Failed to allocate address: No available addresses"]
    confidence: possible
captures:
  - 'range set: (?<range>[\d.]+-[\d.]+\d)'
explains:
  - controlplane.webhook-unreachable
  - controlplane.apiservice-unavailable
  - network.service-no-endpoints
  - kubesphere.installer-task-failed
  - workload.pod-stuck
  - workload.init-stuck
  - workload.unavailable
window: 5m
title:
  en: No pod address is free on a node
  zh: 节点上没有可分配的 Pod IP
cause:
  en: Every address in {{range|the pod range}} of {{host|the node}} is reserved. If the node runs far fewer pods than that, the reservations have leaked, from sandboxes that failed or were lost in a crash.
  zh: "{{host|该节点}} 的 {{range|Pod 网段}} 中所有地址都已被占用。如果节点上的 Pod 远没有这么多，说明地址发生了泄漏，多由创建失败或异常宕机时丢失的 sandbox 造成。"
checks:
  - text:
      en: Compare the number of reservations with the number of pods. With Calico, run calicoctl ipam check.
      zh: 对比已占用的地址数与实际的 Pod 数。Calico 请使用 calicoctl ipam check。
    command: ls /var/lib/cni/networks/*/ | wc -l; crictl pods -q --state ready | wc -l
    host: "{{host}}"
fixes:
  - text:
      en: If they have leaked, drain the node, move the reservations away and reboot. Without the drain and the reboot, two pods can get one address.
      zh: 如果是泄漏，请先驱逐节点，再移走占用记录并重启。不驱逐、不重启，可能导致两个 Pod 分到同一个地址。
    command: systemctl stop kubelet && mv /var/lib/cni/networks /var/lib/cni/networks.old && systemctl reboot
    host: "{{host}}"
    destructive: true
  - text:
      en: If they are all in use, lower the kubelet's maxPods to fit the range, or add an IP pool.
      zh: 如果地址确实都在使用，请调低 kubelet 的 maxPods 使之与网段匹配，或新增 IP 池。
examples:
  fires:
    - "Warning  FailedCreatePodSandBox  7s (x9 over 5m)  kubelet  Failed to create pod sandbox: failed to allocate for range 0: no IP addresses available in range set: 10.244.3.1-10.244.3.254"
    - 'Warning  FailedCreatePodSandBox  7s (x9 over 5m)  kubelet  Failed to create pod sandbox: plugin type="calico" failed (add): failed to request IPv4 addresses: Assigned 0 out of 1 requested IPv4 addresses; No more free affine blocks and strict affinity enabled'
  quiet:
    - 'The Service "ledger" is invalid: failed to allocate a serviceIP: range is full'
