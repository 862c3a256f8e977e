id: network.conntrack-limit-denied
severity: critical
scope: host
match:
  - any: ["nf_conntrack_max: permission denied", "nf_conntrack/parameters/hashsize: operation not supported"]
    # k3s tries the same write, and goes on.
    none: [Failed to set sysctl]
    pattern: "(?:open|write) /(?:proc/)?sys/"
    confidence: confirmed
breaks: [pod-network, container]
explains: [network.kube-proxy-down, network.service-vip-unreachable, dns.cluster-dns-unreachable]
title:
  en: kube-proxy may not set the connection tracking limit
  zh: kube-proxy 无权设置连接跟踪上限
cause:
  en: kube-proxy exits because it cannot raise the conntrack limit. Only the real host may do that, and {{host|this node}} is most likely a container (kind, k3d, minikube, LXC).
  zh: kube-proxy 无法调高 conntrack 上限，因此退出。只有真正的宿主机才能修改该值，而 {{host|该节点}} 很可能是容器（kind、k3d、minikube、LXC）。
checks:
  - text:
      en: See whether the node is a container.
      zh: 查看该节点是否为容器。
    command: systemd-detect-virt --container
    host: "{{host}}"
fixes:
  - text:
      en: Set conntrack.maxPerCore to 0, so that kube-proxy leaves the limit alone.
      zh: 把 conntrack.maxPerCore 设为 0，让 kube-proxy 不再修改该上限。
  - use: edit-object
    command: kubectl -n kube-system edit configmap kube-proxy
    when: { layout: kubeadm }
examples:
  fires:
    - "F0304 09:00:01.000000 1 server.go:495] open /proc/sys/net/netfilter/nf_conntrack_max: permission denied"
  quiet:
    - 'time="2025-03-04T09:00:01Z" level=error msg="Failed to set sysctl: open /proc/sys/net/netfilter/nf_conntrack_max: permission denied"'
