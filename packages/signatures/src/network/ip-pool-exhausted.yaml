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
  - "(?<hostLocal>no IP addresses available in (?:range set|network))"
  - "(?<calico>IPAM allocated only|Assigned 0 out of|No IPs available in pools)"
breaks: [pod-start, pod-network]
window: 5m
title:
  en: No pod address is free on a node
  zh: 节点上没有可分配的 Pod IP
cause:
  en: Every address in {{range|the pod range}} of {{host|the node}} is reserved. If the node runs far fewer pods than that, the reservations have leaked, from sandboxes that failed or were lost in a crash.
  zh: "{{host|该节点}} 的 {{range|Pod 网段}} 中所有地址都已被占用。如果节点上的 Pod 远没有这么多，说明地址发生了泄漏，多由创建失败或异常宕机时丢失的 sandbox 造成。"
checks:
  - text:
      en: Count the node's pods, to compare with the addresses that the network add-on has reserved.
      zh: 统计该节点上的 Pod 数，与网络插件已占用的地址数对比。
    command: kubectl get pods -A --no-headers --field-selector spec.nodeName={{host}} | wc -l
  - text:
      en: Count the reservations.
      zh: 统计已占用的地址数。
    command: ls /var/lib/cni/networks/*/ | grep -c '^[0-9]'
    host: "{{host}}"
    needs: [hostLocal]
  - text:
      en: See how full Calico's pools are, and which addresses have leaked. Old releases of calicoctl lack the second command.
      zh: 查看 Calico 各 IP 池的用量，以及哪些地址已泄漏。旧版 calicoctl 没有第二条命令。
    command: calicoctl ipam show --show-blocks; calicoctl ipam check --show-problem-ips
    needs: [calico]
fixes:
  - text:
      en: If the addresses are all in use, lower the kubelet's maxPods to fit the range, or add an IP pool. Only leaked ones may be freed, in the add-on's own way; otherwise two pods get one address.
      zh: 如果地址确实都在使用，请调低 kubelet 的 maxPods 使之与网段匹配，或新增 IP 池。只有泄漏的地址才能按网络插件自己的方式释放，否则两个 Pod 会分到同一个地址。
  - text:
      en: Release each address that the check calls leaked, and that no pod has.
      zh: 逐个释放检查结果中标为泄漏、且没有 Pod 在用的地址。
    command: calicoctl ipam release --ip="${LEAKED_ADDRESS:?}"
    needs: [calico]
    risk: disrupts
  - use: drain-node
    text:
      en: If they have leaked, drain the node first, and uncordon it after the reboot. The drain stops at pods with an emptyDir, whose data it would delete.
      zh: 如果是泄漏，请先排空该节点，重启后再 uncordon。遇到使用 emptyDir 的 Pod 时 drain 会中止，以免删除其中的数据。
    needs: [hostLocal]
  - text:
      en: If they have leaked, set the reservations aside and reboot, so that no pod keeps an old address.
      zh: 如果是泄漏，请移走占用记录并重启，确保没有 Pod 还用着旧地址。
    command: test -d /var/lib/cni/networks && systemctl stop {{>kubelet-unit}} && mv /var/lib/cni/networks "/var/lib/cni/networks.$(date +%s)" && systemctl reboot
    host: "{{host}}"
    needs: [hostLocal]
    when: { etcdOnHost: none }
    risk: disrupts
  - text:
      en: If they have leaked, stop the kubelet, set /var/lib/cni/networks aside and reboot. On a master, or a worker that runs etcd, see first that all other etcd members are healthy.
      zh: 如果是泄漏，请停止 kubelet，移走 /var/lib/cni/networks 后重启。如果是 master 节点或运行着 etcd 的工作节点，请先确认其余 etcd 成员全部健康。
    needs: [hostLocal]
    unless: { etcdOnHost: none }
    risk: disrupts
examples:
  fires:
    - "Warning  FailedCreatePodSandBox  7s (x9 over 5m)  kubelet  Failed to create pod sandbox: failed to allocate for range 0: no IP addresses available in range set: 10.244.3.1-10.244.3.254"
    - 'Warning  FailedCreatePodSandBox  7s (x9 over 5m)  kubelet  Failed to create pod sandbox: plugin type="calico" failed (add): failed to request IPv4 addresses: Assigned 0 out of 1 requested IPv4 addresses; No more free affine blocks and strict affinity enabled'
  quiet:
    - 'The Service "ledger" is invalid: failed to allocate a serviceIP: range is full'
