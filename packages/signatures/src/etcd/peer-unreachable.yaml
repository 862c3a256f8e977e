id: etcd.peer-unreachable
severity: warning
scope: cluster
component: etcd
match:
  - any:
      - "health check for peer"
      - "prober detected unhealthy status"
      - "failed to reach the peer"
      - "cannot get the version of member"
      - "remote-member-id"
      - "on stream Message"
      - "on stream MsgApp"
      - "peer became inactive"
    pattern: &unreachable "no route to host|connection refused|i/o timeout|connection timed out|network is unreachable|host is down|no such host|Client\\.Timeout|deadline exceeded"
    confidence: confirmed
    relayed: true
  # The reason is often cut off the end of the line.
  - any: ["health check for peer", "prober detected unhealthy status", "failed to reach the peer"]
    none: ["x509", "tls:", "<nil>"]
    relayed: true
  - any: ["could not get cluster response from", "failed to get cluster response"]
    pattern: *unreachable
    relayed: true
  - all: ["are all unreachable", "member"]
    relayed: true
  - all: ["became inactive", "peer"]
    none: ["x509", "tls:", "mismatch"]
    lasting: 1m
    confidence: possible
    relayed: true
  # componentstatuses, and kubeadm's check before it adds a master.
  - all: ["2379/health"]
    pattern: *unreachable
    none: ["127.0.0.1", "probe failed"]
    carriers: [command, text, status]
    relayed: true
  - all: ["failed to dial endpoint", "with maintenance client"]
    pattern: *unreachable
    relayed: true
  - all: ["sending buffer is full", "remote-peer-active"]
    pattern: 'remote-peer-active\W+false'
    lasting: 1m
    relayed: true
  - any: ["[ERROR ExternalEtcdVersion]", "error execution phase check-etcd"]
    pattern: *unreachable
    relayed: true
captures:
  - '(?:\bpeer(?:-id)?|of member|^member|remote-member-id|failed to (?:dial|read))\W{1,4}(?<peer>[0-9a-f]{12,16})\b'
  - '(?:dial tcp |->|https?://)(?<address>\[[0-9a-f:]+\]|[\w.-]+):\d+'
subject: { kind: EtcdMember, name: "{{peer}}" }
needs: [etcd-member]
explains:
  - etcd.leader-churn
  - kubekey.etcd-health-check-failed
  - kubesphere.installer-task-failed
  - controlplane.apiserver-etcd-unreachable
  - controlplane.leader-election-lost
resolvedBy: [etcd]
endedBy:
  - any: ["became active", "established a TCP streaming connection", "established TCP streaming connection"]
    pattern: '\bpeer(?:-id)?\W{1,4}(?<peer>[0-9a-f]{12,16})\b'
  - any: ["removed peer", "removed remote peer", "stopped peer", "stopped remote peer"]
    pattern: '\bpeer(?:-id)?\W{1,4}(?<peer>[0-9a-f]{12,16})\b'
window: 5m
title:
  en: An etcd member cannot be reached
  zh: 有 etcd 成员无法连通
cause:
  en: >-
    The etcd member at {{address|the address in the evidence}} does not answer: its host is down, etcd is stopped there, or a
    firewall blocks it. etcd goes on working while most members are up, but a cluster of three cannot lose another.
  zh: 位于 {{address|证据所示地址}} 的 etcd 成员没有响应：可能是主机宕机、etcd 已停止，或端口被防火墙拦截。只要多数成员在线，etcd 仍可工作，但三成员集群不能再失去任何一个。
checks:
  - text:
      en: From another member, try the peer port. "Refused" means that etcd is stopped; "no route" or a time-out, a dead host or a firewall; a TLS error, that it is reachable.
      zh: 在其他成员上测试 peer 端口（2380）。提示 refused 说明 etcd 未运行；no route 或超时说明主机宕机或被防火墙拦截；报 TLS 错误则说明端口可达。
    command: curl -ksS -m 5 --noproxy '*' https://{{address}}:2380/version
  - text:
      en: If that host is up, read why its etcd is away.
      zh: 若该主机在线，查看其 etcd 日志。
    command: "{{>etcd-log 100}}"
    host: "{{memberHost}}"
  - text:
      en: Confirm that the other members have a leader.
      zh: 确认其余成员已选出 leader。
    command: "{{>etcdctl}} && $ctl endpoint status {{>etcd-all-members}} -w table"
  - use: application-etcd-checks
fixes:
  - use: etcd-start
    text:
      en: Bring the host back and start etcd. The member catches up by itself; do not remove it or force a new cluster.
      zh: 恢复该主机并启动 etcd，成员会自动追平数据；不要移除成员，也不要强制新建集群。
    host: "{{memberHost}}"
  - use: etcd-put-back
    host: "{{memberHost}}"
  - text: &open
      en: If etcd runs there, open TCP 2379 and 2380 to the members' and masters' subnet only, in any security group too.
      zh: 若 etcd 正在运行，请仅对 etcd 成员和 master 所在网段放通 TCP 2379 和 2380，安全组同样需要放通。
    command: >-
      rule="rule family=ipv4 source address=${SUBNET:?} port port=2379-2380 protocol=tcp accept"
      && firewall-cmd --add-rich-rule="$rule" && firewall-cmd --permanent --add-rich-rule="$rule"
    host: "{{memberHost}}"
    site: { os: rhel }
  - text: *open
    command: ufw allow proto tcp from "${SUBNET:?}" to any port 2379:2380
    host: "{{memberHost}}"
    site: { os: debian }
  - text: *open
    when: { os: suse }
  - text:
      en: Get the missing member's pod running, and let its peers reach it on port 2380. It catches up by itself; do not delete its volume.
      zh: 恢复缺失成员的 Pod，并确保其他成员能访问它的 2380 端口。它会自动追平数据，不要删除其存储卷。
    when: { etcd: application }
examples:
  fires:
    - '[ERROR ExternalEtcdVersion]: Get "https://10.9.0.2:2379/version": dial tcp 10.9.0.2:2379: connect: connection refused'
    - '2024-05-06 03:12:50.640410 W | rafthttp: health check for peer 5d1c7e90a3b2f461 could not connect: dial tcp 172.20.3.11:2380: connect: no route to host (prober "ROUND_TRIPPER_SNAPSHOT")'
    - "May 06 11:12:46 cp-b etcd[912]: failed to reach the peerURL(https://172.20.3.11:2380) of member 5d1c7e90a3b2f461 (Get https://172.20.3.11:2380/version: dial tcp 172.20.3.11:2380: getsockopt: connection refused)"
    - '{"level":"warn","ts":"2024-05-06T03:12:50.640Z","caller":"rafthttp/probing_status.go:68","msg":"prober detected unhealthy status","round-tripper-name":"ROUND_TRIPPER_RAFT_MESSAGE","remote-peer-id":"5d1c7e90a3b2f461","rtt":"0s","error":"dial tcp 172.20.3.11:2380: i/o timeout"}'
    - "2024-05-06 03:12:50.640410 E | rafthttp: failed to dial 5d1c7e90a3b2f461 on stream MsgApp v2 (dial tcp 172.20.3.11:2380: i/o timeout)"
    - |
      https://172.20.3.12:2379 is healthy: successfully committed proposal: took = 9.1ms
      https://172.20.3.13:2379 is healthy: successfully committed proposal: took = 11.4ms
      https://172.20.3.11:2379 is unhealthy: failed to commit proposal: context deadline exceeded
    - "error execution phase check-etcd: etcd cluster is not healthy: failed to dial endpoint https://172.20.3.11:2379 with maintenance client: context deadline exceeded"
    - |
      NAME                 STATUS      MESSAGE             ERROR
      scheduler            Healthy     ok
      etcd-0               Healthy     {"health":"true"}
      etcd-1               Unhealthy   Get https://172.20.3.12:2379/health: dial tcp 172.20.3.12:2379: connect: no route to host
  quiet:
    - |
      2024-05-06 03:12:50.100000 N | pkg/osutil: received terminated signal, shutting down...
      2024-05-06 03:12:50.200000 I | rafthttp: peer 5d1c7e90a3b2f461 became inactive (message send to peer failed)
      2024-05-06 03:12:50.300000 I | rafthttp: stopped peer 5d1c7e90a3b2f461
    - |
      2024-05-06 03:12:50.640410 W | rafthttp: health check for peer 5d1c7e90a3b2f461 could not connect: dial tcp 172.20.3.11:2380: connect: connection refused
      2024-05-06 03:12:53.100200 I | rafthttp: peer 5d1c7e90a3b2f461 became active
    - "2024-05-06 03:12:50.640410 W | rafthttp: health check for peer 5d1c7e90a3b2f461 could not connect: x509: certificate signed by unknown authority"
