id: kubesphere.redis-unavailable
severity: critical
scope: object
match:
  - any: [please check redis status, unable to reach redis host]
    none: [read udp]
    confidence: confirmed
  - all: ["failed to create cache, error"]
    any: [":6379", redis, "error: EOF"]
    none: [read udp]
  - all: [redis.kubesphere-system]
    any: [no such host, connection refused, no route to host, "i/o timeout", ENOTFOUND, ECONNREFUSED, ETIMEDOUT]
    none: [read udp]
  - any: [":6379: connect: ", ":6379: i/o timeout", "[ioredis] Unhandled error event", "redis: connection pool timeout"]
    none: [EAI_AGAIN]
    from: [ks-api, ks-controller-manager, ks-account, ks-console]
    alongside: { any: [kubesphere, ks-apiserver, ks-apigateway, ks-console, ks-account] }
  # The check_if_redis_is_master backends of the replicas are always down.
  - all: [bk_redis_master, has no server available]
  - all: [waiting for redis]
    atLeast: 5
    from: [ks-account]
    confidence: possible
  # A replica fails the check at layer 7; at layer 4, nothing listens. So it is for a moment at each start, too.
  - any: [check_if_redis_is_master, bk_redis_master]
    all: ["is DOWN, reason: Layer4"]
    atLeast: 2
    confidence: possible
needs: [pod-start]
needsIn: [kubesphere-*]
explains:
  - kubesphere.console-cannot-reach-apiserver
  - kubesphere.installer-task-failed
  - workload.crash-loop
  - workload.init-stuck
  - workload.liveness-probe-failing
  - workload.pod-stuck
  - workload.unavailable
endedBy:
  - all: [Server bk_redis_master/, is UP]
title:
  en: KubeSphere cannot reach Redis
  zh: KubeSphere 连不上 Redis
cause:
  en: >-
    KubeSphere keeps tokens and sessions in Redis, and its API server does not start without it. The redis Service has no working backend: the pod is
    down or, with redis-ha, the sentinels have no master and HAProxy closes each connection (EOF).
  zh: >-
    KubeSphere 把令牌和会话保存在 Redis 中，连不上它时 API 服务无法启动。redis 服务没有可用的后端：Pod 已停止，或者在 redis-ha 模式下哨兵没有选出主实例，HAProxy 直接关闭了连接（EOF）。
checks:
  - text:
      en: Look at the Redis pods, their claims and the endpoints.
      zh: 查看 Redis 的 Pod、PVC 和端点。
    command: kubectl -n kubesphere-system get pods,pvc,endpoints -o wide | grep redis
  - text:
      en: With redis-ha, ask a sentinel for the master.
      zh: 使用 redis-ha 时，向哨兵查询当前的主实例。
    command: kubectl -n kubesphere-system exec redis-ha-server-0 -c sentinel -- redis-cli -p 26379 sentinel get-master-addr-by-name mymaster
    unless: { redis: single }
fixes:
  - text:
      en: Repair the Redis pod that is not ready; redis-ha needs two of its three.
      zh: 修复未就绪的 Redis Pod，redis-ha 的三个副本至少要有两个正常。
  - text:
      en: If all redis-ha pods run and there is still no master, restart the StatefulSet redis-ha-server and the Deployment redis-ha-haproxy. Users may be logged out.
      zh: 如果 redis-ha 的 Pod 都在运行却仍选不出主实例，请重启 StatefulSet redis-ha-server 和 Deployment redis-ha-haproxy。用户可能需要重新登录。
    command: kubectl -n kubesphere-system rollout restart statefulset/redis-ha-server deployment/redis-ha-haproxy
    when: { redis: ha }
    risk: disrupts
  - text:
      en: If all redis-ha pods run and there is still no master, restart the StatefulSet redis-ha-server and the Deployment redis-ha-haproxy. Users may be logged out.
      zh: 如果 redis-ha 的 Pod 都在运行却仍选不出主实例，请重启 StatefulSet redis-ha-server 和 Deployment redis-ha-haproxy。用户可能需要重新登录。
    unless: { redis: "*" }
    risk: disrupts
examples:
  fires:
    - "Error: failed to connect to redis service, please check redis status, error: dial tcp 10.233.51.8:6379: connect: connection refused"
    - "E0506 11:12:46.100200       1 cache.go:69] failed to create cache, error: EOF"
    - "[ALERT] 126/111246 (8) : backend 'bk_redis_master' has no server available!"
    - |
      [WARNING] 126/111246 (8) : Server bk_redis_master/R0 is DOWN, reason: Layer4 timeout, check duration: 1000ms.
      [WARNING] 126/111246 (8) : Server bk_redis_master/R1 is DOWN, reason: Layer4 timeout, check duration: 1000ms.
  quiet:
    - |
      [WARNING] 126/111246 (8) : Server bk_redis_master/R1 is DOWN, reason: Layer7 timeout, check duration: 1000ms.
      [WARNING] 126/111246 (8) : Server bk_redis_master/R2 is DOWN, reason: Layer7 timeout, check duration: 1000ms.
    - "W0506 11:12:46.100200       1 options.go:183] ks-apiserver starts without redis provided, it will use in memory cache."
    - "[ALERT] 126/111246 (8) : backend 'check_if_redis_is_master_1' has no server available!"
    - "E0506 11:12:46.100200       1 cart.go:31] dial tcp 10.233.8.8:6379: connect: connection refused"
