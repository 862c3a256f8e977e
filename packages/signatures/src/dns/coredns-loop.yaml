id: dns.coredns-loop
severity: critical
scope: cluster
match:
  - all: [plugin/loop]
    any: [detected, "Loop ("]
    confidence: confirmed
  - all: [detected for zone, Loop]
    confidence: confirmed
explains:
  - dns.cluster-dns-unreachable
  - dns.upstream-unreachable
  - network.service-no-endpoints
  - kubesphere.console-cannot-reach-apiserver
  - kubesphere.redis-unavailable
  - kubesphere.openldap-unavailable
  - kubesphere.minio-install-failed
  - kubesphere.installer-task-failed
  - workload.crash-loop
  - workload.init-stuck
  - workload.unavailable
title:
  en: Cluster DNS forwards queries to itself
  zh: 集群 DNS 把查询转发给了自己
cause:
  en: CoreDNS or nodelocaldns got its own test query back, and exits to stop the loop. It forwards to the servers in the node's resolv.conf, which holds a loopback address such as 127.0.0.53, the cluster's DNS address, or, as is common offline, no server at all.
  zh: CoreDNS 或 nodelocaldns 收到了自己发出的探测查询，为避免死循环而退出。它把查询转发给节点 resolv.conf 中的服务器，而该文件里写的是 127.0.0.53 之类的回环地址、集群 DNS 地址，或者（离线环境常见）根本没有 nameserver。
checks:
  - text:
      en: See which file the kubelet hands to pods, and which servers it lists.
      zh: 查看 kubelet 交给 Pod 的是哪个文件，以及其中有哪些服务器。
    command: grep -siE 'resolv-?conf' {{>kubelet-settings}}; grep nameserver /etc/resolv.conf /run/systemd/resolve/resolv.conf
    host: "{{host}}"
fixes:
  - text:
      en: List a real DNS server in that file on every node. With systemd-resolved, set the kubelet's resolvConf to /run/systemd/resolve/resolv.conf, which it reads at its next start.
      zh: 在每个节点的该文件中填写真实的 DNS 服务器。使用 systemd-resolved 时，把 kubelet 的 resolvConf 设为 /run/systemd/resolve/resolv.conf，kubelet 下次启动时生效。
  - text:
      en: If the site has no DNS server, remove the forward to /etc/resolv.conf from the Corefile, and from nodelocaldns's. Removing the loop line instead leaves the loop running.
      zh: 如果现场没有 DNS 服务器，请从 Corefile（以及 nodelocaldns 的配置）中删除指向 /etc/resolv.conf 的 forward。只删除 loop 一行并不能消除循环。
  - use: edit-object
    command: kubectl -n kube-system edit configmap coredns
  - text:
      en: Restart the kubelet if you changed its setting. Then recreate the failing DNS pods one at a time, and leave those that work.
      zh: 如果改了 kubelet 的配置，先重启 kubelet。然后逐个重建出错的 DNS Pod，正常的不要动。
    command: kubectl -n kube-system delete pod {{pod}}
    risk: disrupts
examples:
  fires:
    - '[FATAL] plugin/loop: Loop (127.0.0.1:41022 -> :53) detected for zone ".", see https://coredns.io/plugins/loop#troubleshooting. Query: "HINFO 1182.7731."'
    - '2019/03/04 09:00:01 [FATAL] plugin/loop: Seen "HINFO IN 1182.7731." more than twice, loop detected'
  quiet:
    - "[INFO] plugin/reload: Running configuration SHA512 = 7c1e9a1f"
