id: workload.memlock-too-low
severity: critical
scope: object
match:
  - any:
      - mlock of signal stack failed
      - "fatal error: mlock failed"
      - memory locking requested for
      - "Failed to lock memory: cannot allocate memory"
    # Elasticsearch only warns outside production mode.
    none: [WARN]
    confidence: confirmed
breaks: [container]
explains: [kubesphere.elasticsearch-unavailable]
title:
  en: A program may not lock as much memory as it needs
  zh: 程序可锁定的内存不足
cause:
  en: The program exits because it cannot lock memory. Containers inherit their memlock limit from the runtime's service on {{host|the node}}, and a pod cannot set it.
  zh: 程序因无法锁定内存而退出。容器的 memlock 上限继承自 {{host|该节点}} 上的运行时服务，无法在 Pod 中设置。
checks:
  - text:
      en: Read the runtime's limit.
      zh: 查看运行时的上限。
    command: systemctl show {{>runtime-units}} -p Id -p LimitMEMLOCK
    host: "{{host}}"
fixes:
  - text:
      en: Get a build of the program that locks no memory, if there is one.
      zh: 如果该程序有不锁定内存的版本，优先准备该版本。
  - text:
      en: Set LimitMEMLOCK=infinity in a drop-in for that service, which takes a restart of it. Or turn locking off in the program; one built with Go 1.14 needs a newer build.
      zh: 为该服务添加 drop-in 并设置 LimitMEMLOCK=infinity（需要重启该服务）。也可以在程序中关闭内存锁定；用 Go 1.14 构建的程序则需换用更新的版本。
    risk: disrupts
examples:
  fires:
    - |
      runtime: mlock of signal stack failed: 12
      fatal error: mlock failed
  quiet:
    - "[2025-03-04T09:00:01,100][WARN ][o.e.b.BootstrapChecks] memory locking requested for elasticsearch process but memory is not locked"
