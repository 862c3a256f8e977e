id: node.clock-skew
severity: warning
scope: cluster
match:
  - any: [token used before issued, token is not valid yet, token not valid yet, token issued in the future]
    relayed: true
  - any: [RequestTimeTooSkewed, "difference between the request time and the server's time is too large"]
    relayed: true
  - # chronyd corrects a second or two after every boot.
    all: [System clock wrong by]
    pattern: 'wrong by -?\d{2,}\.'
  - all: [of NTP time]
    pattern: 'System time\s*:\s*(?:[5-9]|\d{2,})\.\d+ seconds (?:slow|fast)'
    confidence: confirmed
  - all: [", stratum", ", offset"]
    pattern: 'stratum [1-9]\d?, offset [-+]?(?:[5-9]|\d{2,})\.'
    confidence: confirmed
  - all: [exceeds sanity limit]
    confidence: confirmed
explains:
  [cert.not-yet-valid, cert.outside-validity, network.calico-unauthorized, kubesphere.member-cluster-jwt-mismatch]
resolvedBy: []
endedBy:
  - any: [System clock was stepped by, step time server]
title:
  en: The nodes' clocks disagree
  zh: 节点之间的时钟不一致
cause:
  en: One machine's clock is ahead of another's, so a token or an object that it makes seems to come from the future. Logins fail now and then, and ages print as invalid. Offline nodes drift when their time daemon still lists public servers.
  zh: 某台机器的时钟比其他机器快，它签发的令牌或创建的对象看起来来自“未来”，于是登录时好时坏，资源的 AGE 显示为 invalid。离线环境中，时间服务若仍指向公网服务器，时钟就会逐渐漂移。
checks:
  - text:
      en: Run this on every node, and on the machine where kubectl runs, at the same moment. Different time zones do no harm.
      zh: 在所有节点以及运行 kubectl 的机器上同时执行并比较。时区不同没有影响。
    command: date -u; timedatectl | grep -i synchronized; chronyc tracking; chronyc sources
fixes:
  - use: set-clock
examples:
  fires:
    - "E0304 09:00:01.000000 1 jwt.go:51] Token used before issued"
    - 'E0304 09:00:01.000000 1 authentication.go:63] "Unable to authenticate the request" err="[invalid bearer token, service account token is not valid yet]"'
    - "Mar 04 09:00:01 oak-1 chronyd[640]: System clock wrong by 412.118204 seconds"
    - "System time     : 94.201733 seconds slow of NTP time"
    - |
      NAME                      READY   STATUS    RESTARTS   AGE
      ledger-6c9d7f5b8d-q7x2m   1/1     Running   0          <invalid>
  quiet:
    - "Mar 04 09:00:01 oak-1 chronyd[640]: System clock wrong by 1.204418 seconds, adjustment started"
    - "System time     : 0.000021733 seconds slow of NTP time"
