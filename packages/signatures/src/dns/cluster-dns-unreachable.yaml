id: dns.cluster-dns-unreachable
severity: critical
scope: object
match:
  - # A Service's name needs no outside resolver, so its failure is the cluster's own.
    any:
      &silence [
        ":53: i/o timeout",
        ":53: read: connection refused",
        ":53: connect: connection refused",
        ":53: read: no route to host",
        ":53: connect: no route to host",
        ":53: no answer from DNS server",
      ]
    none: &hostLookups [failed calling webhook, failed to do request, Error response from daemon]
    pattern: 'lookup (?:[\w-]+|[\w-]+\.[\w-]+-system|kubernetes\.default|\S+\.svc(?:\.\S+)?) on (?<server>[\w.]+):53|cluster\.local\. (?:A|AAAA|SRV): .*?[\d.]+:53'
  - all: [plugin/errors]
    any: ["10.233.0.3:53", "10.96.0.10:53", "10.43.0.10:53", "240.233.0.3:53", "240.96.0.10:53", "240.43.0.10:53"]
    none: [HINFO]
    confidence: confirmed
  - # The addresses that installers give to the DNS Service and to the node-local cache.
    any: *silence
    none: [plugin/errors, failed to do request, failed to pull, Error response from daemon]
    pattern: '(?:on |->)(?<server>(?:10|172|24[01])\.\d+\.0\.10|(?:10|240)\.233\.0\.3|(?:10|240)\.(?:68|96|254)\.0\.2|(?:10|240)\.152\.183\.10|169\.254\.2[05]\.10):53'
    without: &upstreamErrors { all: [plugin/errors] }
  - any: [server misbehaving, "i/o timeout"]
    none: *hostLookups
    pattern: 'lookup \S+\.svc(?:\.[\w.]+)?(?: on (?:169\.254\.2[05]\.10|(?:10|240)\.233\.0\.3|(?:10|240)\.96\.0\.10):53: server misbehaving|: i/o timeout)'
  - all: [getaddrinfo EAI_AGAIN]
    pattern: 'EAI_AGAIN (?:[\w-]+(?:[^\w.-]|$)|\S+\.svc|\S+-system\b)'
  - all: [Temporary failure in name resolution]
    any: [.svc, "-system:"]
    none: [mount.nfs, failed to do request]
  - any: ["can't resolve 'kubernetes", "can't resolve kubernetes"]
    pattern: "nslookup: can.t resolve"
  - all: [communications error to]
    pattern: 'error to (?<server>(?:10|172|24[01])\.\d+\.0\.10|(?:10|240)\.233\.0\.3|169\.254\.2[05]\.10)#53'
  - all: [no servers could be reached]
    without: *upstreamErrors
    confidence: possible
  - # The node-local cache sends test queries at start, and one or two may come before CoreDNS is up.
    all: [plugin/errors, HINFO]
    any:
      [
        cluster.local. HINFO,
        "10.233.0.3:53",
        "10.96.0.10:53",
        "10.43.0.10:53",
        "240.233.0.3:53",
        "240.96.0.10:53",
        "240.43.0.10:53",
      ]
    atLeast: 3
  - # These clients word a silent server and an absent Service alike.
    any: [Could not resolve host, bad address, UnknownHostException]
    pattern: '(?:host|address|exception):? \W?kubernetes\.default'
breaks: [container]
explains:
  - app.database-unreachable
  - kubesphere.console-cannot-reach-apiserver
  - kubesphere.redis-unavailable
  - kubesphere.openldap-unavailable
  - kubesphere.elasticsearch-unavailable
  - kubesphere.jenkins-not-ready
  - kubesphere.minio-install-failed
  - kubesphere.installer-task-failed
resolvedBy: []
window: 5m
title:
  en: Pods get no answer from cluster DNS
  zh: Pod 无法访问集群 DNS
cause:
  en: Queries to {{server|the cluster's DNS address}} go unanswered, so even Service names do not resolve. Either no CoreDNS pod is ready, or pod traffic does not get from this node to the nodes where they run.
  zh: 发往 {{server|集群 DNS 地址}} 的查询得不到响应，连 Service 域名也无法解析。要么没有就绪的 CoreDNS Pod，要么 Pod 流量无法从本节点到达 CoreDNS 所在的节点。
checks:
  - text:
      en: See that the DNS pods are ready, and where they run.
      zh: 确认 DNS Pod 已就绪，并查看它们所在的节点。
    command: kubectl -n kube-system get pods -l 'k8s-app in (kube-dns,nodelocaldns)' -o wide
  - text:
      en: From the failing pod's node, ask a CoreDNS pod directly. An answer points to kube-proxy or nodelocaldns; none, to the network between the nodes.
      zh: 在故障 Pod 所在的节点上直接查询 CoreDNS Pod。有响应，说明问题在 kube-proxy 或 nodelocaldns；没有响应，则是节点之间的网络问题。
    command: nslookup -timeout=2 kubernetes.default.svc.cluster.local {{dnsPodAddress}}
    host: "{{host}}"
fixes:
  - text:
      en: Let the overlay through every firewall and security group between nodes. That is UDP 8472 for flannel, and IP protocol 4 with TCP 179, or UDP 4789, for Calico.
      zh: 在节点之间的所有防火墙和安全组中放行容器网络：flannel 为 UDP 8472；Calico 为 4 号 IP 协议加 TCP 179，或 UDP 4789。
  - text:
      en: If pods can ping across nodes but UDP is lost, turn off checksum offload on the VXLAN device (vxlan.calico with Calico).
      zh: 如果 Pod 跨节点能 ping 通但 UDP 不通，请关闭 VXLAN 设备的校验和卸载（Calico 的设备为 vxlan.calico）。
    command: ethtool -K flannel.1 tx-checksum-ip-generic off
    host: "{{host}}"
  - text:
      en: If only the Service address fails, recreate the node's kube-proxy and nodelocaldns pods.
      zh: 如果只是 Service 地址不通，请重建该节点的 kube-proxy 和 nodelocaldns Pod。
    command: kubectl -n kube-system delete pod -l 'k8s-app in (kube-proxy,nodelocaldns)' --field-selector spec.nodeName={{host}}
    risk: disrupts
examples:
  fires:
    - "E0304 09:00:01.000000 1 store.go:40] dial tcp: lookup ledger.books.svc on 10.96.0.10:53: read udp 10.244.1.7:41022->10.96.0.10:53: i/o timeout"
    - "[ERROR] plugin/errors: 2 ledger.books.svc.cluster.local. A: dial tcp 10.233.0.3:53: i/o timeout"
    - "FetchError: request to http://ks-apiserver/oauth/token failed, reason: getaddrinfo EAI_AGAIN ks-apiserver"
    - ";; connection timed out; no servers could be reached"
    - "nslookup: can't resolve 'kubernetes.default'"
    - |
      [ERROR] plugin/errors: 2 1182.7731.cluster.local. HINFO: dial tcp 10.233.0.3:53: i/o timeout
      [ERROR] plugin/errors: 2 1182.7731.in-addr.arpa. HINFO: dial tcp 10.233.0.3:53: i/o timeout
      [ERROR] plugin/errors: 2 1182.7731.ip6.arpa. HINFO: dial tcp 10.233.0.3:53: i/o timeout
    - |
      java.net.UnknownHostException: devops-jenkins.kubesphere-devops-system: Temporary failure in name resolution
  quiet:
    - "E0304 09:00:01.000000 1 store.go:40] dial tcp: lookup ledger.books.svc on 10.96.0.10:53: no such host"
    - "[ERROR] plugin/errors: 2 git.plant.example. A: read udp 10.244.0.4:41022->203.0.113.53:53: i/o timeout"
    - |
      [ERROR] plugin/errors: 2 github.com. A: read udp 10.244.0.3:41822->172.20.0.2:53: i/o timeout
      [ERROR] plugin/errors: 2 ledger.depot.svc.cluster.local.plant.example. A: read udp 10.244.0.3:41823->172.20.0.2:53: i/o timeout
      / # nslookup github.com
      ;; connection timed out; no servers could be reached
