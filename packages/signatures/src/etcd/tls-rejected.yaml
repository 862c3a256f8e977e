id: etcd.tls-rejected
severity: critical
scope: cluster
component: etcd
match:
  # Either end may have the wrong certificate.
  - any: ["rejected connection"]
    pattern: "x509: certificate (?:signed by unknown|is valid for|is not valid for|specifies an incompatible)|does not match any of DNSNames"
    # etcd's own gateway dials it over loopback with the server certificate, and may fail without harm.
    none: ['from "127.0.0.1', "remote-addr=127.0.0.1"]
    confidence: confirmed
    relayed: true
  # One stray client, such as curl without a certificate, is no fault.
  - any: ["rejected connection"]
    pattern: "tls: (?:bad certificate|unknown certificate authority)"
    relayed: true
  - any: ["rejected connection"]
    pattern: "didn.t provide a certificate|first record does not look like a TLS"
    atLeast: 3
    confidence: possible
    relayed: true
  - any:
      - "certificate signed by unknown authority"
      - "certificate is valid for"
      - "cannot validate certificate for"
      - "incompatible key usage"
      - "tls: bad certificate"
      - "tls: unknown certificate authority"
    pattern: ':23(?:79|80)\b|health check for peer|prober detected|on stream M|etcd cluster is unavailable|etcd-endpoints://|rafthttp'
    none: ["please retry"]
    confidence: confirmed
    relayed: true
captures:
  - '(?:rejected connection from|remote-addr)\W{1,4}(?<client>[\d.]+):'
breaks: [etcd-member, api]
explains: [cert.unknown-authority, cert.san-mismatch, workload.crash-loop]
resolvedBy: [etcd]
title:
  en: TLS handshakes with etcd fail
  zh: 与 etcd 的 TLS 握手失败
cause:
  en: >-
    {{client|A peer or client}} reaches etcd, but one side rejects the other's certificate: it lacks the address in use, or comes from another CA.
    That happens when a member is added or readdressed without new certificates, or when files of an earlier install remain.
  zh: "{{client|对端成员或客户端}} 能连上 etcd，但一方拒绝了另一方的证书：证书未包含实际使用的地址，或由另一个 CA 签发。常见于新增成员、变更 IP 后未重签证书，或残留了旧的证书文件。"
checks:
  - text:
      en: The CA must be the same file on every member and master.
      zh: 所有成员和 master 上的 CA 必须一致。
    command: '{{>etcd-certificates}} && sha256sum "$ca"'
  - text:
      en: Each member's certificate must list the addresses that it is reached at and connects from, and allow both server and client use.
      zh: 每个成员的证书都必须包含其被访问的地址和对外连接的源地址，并同时允许服务端和客户端用途。
    command: >-
      {{>etcd-certificates}} && openssl x509 -noout -text -in "$cert" | grep -A1 -E 'Alternative Name|Extended Key|Not After'
  - use: application-etcd-checks
fixes:
  - use: etcd-keep-backups
  - text:
      en: Keep the cluster's etcd CA and the data as they are. If it is a client that fails, such as etcdctl or Prometheus, give it that CA and a certificate from it.
      zh: 不要更换集群的 etcd CA，也无需改动数据。若失败的是 etcdctl、Prometheus 等客户端，为它配置该 CA 及其签发的证书即可。
  - text:
      en: >-
        If it is a member, issue its certificate again from that CA, with every address, into a new folder. Check it with `openssl verify`, swap it in and
        keep the old pair. Restart one member at a time.
      zh: 若是某个成员，用该 CA 将证书重新签发到新目录并写全地址，经 `openssl verify` 校验后再替换，旧证书留作备份。成员须逐个重启。
    risk: disrupts
  - use: application-etcd-fixes
examples:
  fires:
    - '2024-05-06 03:12:50.640410 I | embed: rejected connection from "172.20.3.14:50412" (error "remote error: tls: bad certificate", ServerName "")'
    - '{"level":"warn","ts":"2024-05-06T03:12:50.640Z","caller":"embed/config_logging.go:160","msg":"rejected connection on peer endpoint","remote-addr":"172.20.3.14:50412","error":"tls: \"172.20.3.14\" does not match any of DNSNames [\"cp-a\" \"localhost\"]"}'
    - "2024-05-06 03:12:50.640410 W | rafthttp: health check for peer 5d1c7e90a3b2f461 could not connect: x509: certificate is valid for 172.20.3.11, not 172.20.3.14"
    - 'W0506 11:12:46.100200       1 clientconn.go:1223] grpc: addrConn.createTransport failed to connect to {https://172.20.3.11:2379  <nil> 0 <nil>}. Err :connection error: desc = "transport: authentication handshake failed: x509: certificate signed by unknown authority". Reconnecting...'
  quiet:
    - '2024-05-06 03:12:50.640410 I | embed: rejected connection from "172.20.3.14:50412" (error "EOF", ServerName "")'
