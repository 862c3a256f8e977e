id: dns.upstream-unreachable
severity: warning
scope: object
match:
  - # The node-local cache logs the same line when its upstream, the cluster's DNS Service, is silent.
    any: [plugin/errors, unreachable backend]
    none:
      [
        HINFO,
        "cluster.local. A:",
        "cluster.local. AAAA:",
        "cluster.local. SRV:",
        "10.233.0.3:53",
        "10.96.0.10:53",
        "10.43.0.10:53",
      ]
    pattern: &silent '(?:->|dial (?:tcp|udp) )(?<resolver>[\w.:\[\]]+):53: (?:i/o timeout|(?:read|connect|write): (?:no route to host|connection refused|network is unreachable))'
    confidence: confirmed
  - # HINFO is CoreDNS's own test query at start, when the pod's network may not be up yet.
    all: [HINFO]
    any: [plugin/errors, unreachable backend]
    none:
      [
        "cluster.local. HINFO",
        "10.233.0.3:53",
        "10.96.0.10:53",
        "10.43.0.10:53",
        "240.233.0.3:53",
        "240.96.0.10:53",
        "240.43.0.10:53",
      ]
    pattern: *silent
    atLeast: 3
    confidence: possible
  - all: [plugin/errors]
    any: [no healthy proxies, no upstream host]
  - all: [server misbehaving]
    none: [.svc, cluster.local, failed to do request, Error response from daemon]
    pattern: 'lookup [\w.-]+\.(?:com|net|org|io|cn) on (?:(?:10|240)\.(?:96|43)\.0\.10|(?:10|240)\.233\.0\.3|169\.254\.2[05]\.10):53'
    confidence: possible
captures:
  - 'errors: \d+ (?<query>[\w.-]+) [A-Z]+:'
explains: [workload.crash-loop]
resolvedBy: []
title:
  en: Cluster DNS gets no answer from the outside resolver
  zh: 集群 DNS 的上游服务器没有响应
cause:
  en: CoreDNS forwards names outside the cluster to {{resolver|the nodes' DNS server}}, which does not answer. Such lookups hang for seconds and then fail, and Service names can be slowed through the search list. Offline, the nodes often still list a public resolver.
  zh: CoreDNS 把集群外的域名转发给 {{resolver|节点配置的 DNS 服务器}}，但对方没有响应。这类查询会卡住数秒后失败，Service 域名也可能因搜索域而变慢。离线环境中，常见原因是节点仍配置着公网 DNS。
checks:
  - text:
      en: Ask that server from the DNS pod's node. If it answers there, pod traffic is not being masqueraded or is stopped by the node's firewall.
      zh: 在 DNS Pod 所在的节点上直接查询该服务器。如果节点能查通，说明 Pod 的流量没有做 SNAT，或被节点防火墙拦截。
    command: nslookup -timeout=2 {{query}} {{resolver}}
    host: "{{host}}"
fixes:
  - text:
      en: Point forward at a DNS server inside the site, in nodelocaldns too if you run it. If there is none, remove forward so that lookups fail at once, and list the few names that you need in a hosts block.
      zh: 把 forward 改为内网可达的 DNS 服务器（使用 nodelocaldns 时也要一并修改）。如果没有，请删除 forward 让查询立即失败，并把需要的少量域名写入 hosts 配置块。
  - use: edit-object
    command: kubectl -n kube-system edit configmap coredns
examples:
  fires:
    - "[ERROR] plugin/errors: 2 git.plant.example. A: read udp 10.244.0.4:41022->203.0.113.53:53: i/o timeout"
    - "[ERROR] plugin/errors: 2 git.plant.example. AAAA: dial udp 203.0.113.53:53: connect: network is unreachable"
  quiet:
    - "[ERROR] plugin/errors: 2 1182.7731. HINFO: read udp 10.244.0.4:41022->10.8.0.2:53: i/o timeout"
    - "[ERROR] plugin/errors: 2 ledger.books.svc.cluster.local. A: dial tcp 10.233.0.3:53: i/o timeout"
