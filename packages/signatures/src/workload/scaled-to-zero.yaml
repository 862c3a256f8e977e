id: workload.scaled-to-zero
severity: warning
scope: object
explains: [network.service-no-endpoints, app.database-unreachable]
breaks: [container]
title:
  en: A workload that others call is scaled to zero
  zh: 仍被调用的工作负载已缩容到 0
cause:
  en: It has no pod to answer them, and gets none until it is scaled up again.
  zh: 它没有任何 Pod 可以应答；重新扩容之前也不会有。
checks:
  - text:
      en: The events say when it was scaled down. Find out whether that was meant, by a person, an autoscaler or a release.
      zh: 事件中记录了缩容的时间。请确认这是否是有意为之（人工操作、自动伸缩或某次发布）。
    command: kubectl -n {{namespace}} describe {{workload}} | grep -A 20 '^Events:'
fixes:
  - text:
      en: Unless it was stopped on purpose, start it again, with as many replicas as it used to have.
      zh: 如果不是有意停止，请重新启动它，并恢复到原来的副本数。
    command: kubectl -n {{namespace}} scale {{workload}} --current-replicas=0 --replicas=1
    risk: disrupts
  - text:
      en: If it is meant to stay stopped, take its address out of its callers' settings.
      zh: 如果它本就应当保持停止，请从调用方的配置中去掉它的地址。
examples:
  fires:
    - |
      $ kubectl -n books get deployments
      NAME     READY   UP-TO-DATE   AVAILABLE   AGE
      ledger   0/0     0            0           3d
      $ kubectl -n books get pods
      NAME        READY   STATUS    RESTARTS   AGE
      gateway-0   1/1     Running   0          3d
      $ kubectl -n books logs gateway-0
      2025-03-04 09:00:01.120  WARN 1 --- [parallel-2] o.s.c.l.core.RoundRobinLoadBalancer : No servers available for service: ledger
  quiet:
    - |
      $ kubectl -n books get deployments
      NAME     READY   UP-TO-DATE   AVAILABLE   AGE
      ledger   0/0     0            0           3d
      $ kubectl -n books get services
      NAME     TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE
      ledger   ClusterIP   10.96.4.20   <none>        80/TCP    3d
