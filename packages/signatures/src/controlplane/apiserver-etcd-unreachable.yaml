id: controlplane.apiserver-etcd-unreachable
severity: critical
scope: cluster
match:
  - any: ["Unable to create storage backend", "error creating leases: error creating storage factory"]
    none: ["no such file or directory", "x509"]
    relayed: true
  - all: ["unable to refresh the service IP block", "etcd cluster is unavailable"]
    relayed: true
  - any: ["createTransport failed to connect", "resetTransport failed to create"]
    pattern: ':2379\b.*(?:refused|no route|i/o timeout|unreachable|deadline exceeded|no such host|connection reset)'
    from: [apiserver, hyperkube, k3s, kubelite]
    relayed: true
  - all: ["retrying of unary invoker failed"]
    pattern: ":2379: (?:connect: |i/o timeout)"
    from: [apiserver]
    carriers: [log]
    alongside: { any: ["apiserver", "logger=etcd-client"] }
    without: { any: ["failed to commit proposal", "Failed to get the status of endpoint"] }
    atLeast: 2
    relayed: true
  - any: ["[-]etcd failed", "[-]etcd-readiness failed"]
    # A starting API server logs its own failed checks under this heading.
    without: { any: ["check failed: readyz", "check failed: healthz"] }
    relayed: true
  - any: ["[-]etcd failed: error getting data", "[-]etcd-readiness failed: error getting data"]
    lasting: 1m
    relayed: true
  - any: ["Error from server", "the server is currently unable", "Internal error occurred", "Failed to list"]
    pattern: "etcd cluster is unavailable|:2379: (?:connect|getsockopt): "
    relayed: true
  - all: ["etcdserver: request timed out", "Error from server"]
    none: ["previous leader failure"]
    confidence: possible
    relayed: true
captures:
  - '(?<endpoint>[\w.-]+:2379)\b'
needs: [etcd-member]
breaks: [api, node-api]
explains: [workload.crash-loop, workload.liveness-probe-failing, workload.readiness-probe-failing]
# An API server that lists all members logs the absent one for ever, and works on.
resolvedBy: [api, etcd-quorum]
endedBy:
  - any: ["Serving securely on"]
window: 3m
title:
  en: The API server cannot reach etcd
  zh: API Server 无法连接 etcd
cause:
  en: >-
    The API server gets no answer from etcd at {{endpoint|its configured address}}, so it fails requests or exits soon after it starts.
    The fault is on etcd's side or on the way to it.
  zh: API Server 访问 {{endpoint|所配置的地址}} 上的 etcd 得不到响应，因而请求失败或启动后很快退出。故障在 etcd 一侧或两者之间的网络。
checks:
  - text:
      en: Read etcd's own log, which gives the reason.
      zh: 查看 etcd 自身的日志以确定原因。
    command: "{{>etcd-log 80}}"
  - text:
      en: Compare the addresses that the API server uses with those that etcd listens on.
      zh: 对比 API Server 配置的地址与 etcd 实际监听的地址。
    command: "{{>flags-of kube-apiserver}} | grep -e --etcd-servers; ss -ltnp '( sport = :2379 )'"
fixes:
  - use: etcd-keep-backups
  - use: etcd-start
    text:
      en: Start etcd on each member where it is stopped. One that runs in Docker needs Docker first. The API server reconnects by itself.
      zh: 在 etcd 已停止的成员上启动它；若 etcd 运行在 Docker 中，需先启动 Docker。API Server 会自动重连。
  - use: etcd-put-back
  - text:
      en: If etcd is healthy, open TCP 2379 from the masters to the members.
      zh: 若 etcd 正常，请放通 master 到各成员的 TCP 2379。
  - text:
      en: If --etcd-servers is wrong, correct it in {{>flags-file kube-apiserver}}, on one master at a time, since that API server must restart. Keep the backup in another folder.
      zh: 如果 --etcd-servers 有误，请在 {{>flags-file kube-apiserver}} 中逐台 master 修改（该 API Server 需要重启）。备份文件请放在其他目录。
    risk: disrupts
examples:
  fires:
    - 'W0506 11:12:46.100200       1 clientconn.go:1223] grpc: addrConn.createTransport failed to connect to {https://127.0.0.1:2379  <nil> 0 <nil>}. Err :connection error: desc = "transport: Error while dialing dial tcp 127.0.0.1:2379: connect: connection refused". Reconnecting...'
    - "F0506 11:12:46.100200       1 storage_decorator.go:57] Unable to create storage backend: config (&{etcd3 /registry [https://172.20.3.11:2379] true}), err (context deadline exceeded)"
    - |
      [+]ping ok
      [+]log ok
      [-]etcd failed: reason withheld
      healthz check failed
  quiet:
    - |
      W0506 11:12:46.100200       1 clientconn.go:1223] grpc: addrConn.createTransport failed to connect to {https://127.0.0.1:2379 0}. Err: dial tcp 127.0.0.1:2379: connect: connection refused
      I0506 11:12:51.100200       1 secure_serving.go:197] Serving securely on [::]:6443
    - 'W0506 11:12:46.100200       1 logging.go:55] [core] [Channel #7 SubChannel #8]grpc: addrConn.createTransport failed to connect to {Addr: "127.0.0.1:2379", ServerName: "127.0.0.1:2379", }. Err: connection error: desc = "transport: Error while dialing: dial tcp 127.0.0.1:2379: operation was canceled"'
