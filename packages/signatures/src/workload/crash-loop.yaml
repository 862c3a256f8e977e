id: workload.crash-loop
severity: warning
scope: object
symptomOnly: true
match:
  - all: ["Back-off restarting failed container"]
    carriers: [event, text]
    atLeast: 2
    confidence: possible
  - all: ["CrashLoopBackOff", "restarting failed container="]
    carriers: [log, text]
    confidence: possible
captures:
  - "restarting failed container[= ](?<container>[a-z0-9-]+) (?:in )?pod"
needs: [container]
explains: [workload.readiness-probe-failing]
title:
  en: Containers keep exiting
  zh: 容器反复退出
cause:
  en: "{{container|A container}} of {{pod|each of these pods}} starts and then exits. What it logged just before the exit says why."
  zh: "{{pod|这些 Pod}} 中的 {{container|容器}} 启动后随即退出。原因要看它退出前输出的日志。"
checks:
  - text:
      en: Read the last lines of the run that ended.
      zh: 查看上一次运行的最后几行日志。
    command: kubectl -n {{namespace}} logs {{pod}} --all-containers --previous --tail=100
  - text:
      en: "Read Last State: exit code 137 means killed (memory or a probe), 126 and 127 a bad command, and 0 a program that does not stay in the foreground."
      zh: 查看 Last State：退出码 137 表示被强制终止（内存或探针），126、127 表示命令有误，0 表示程序没有在前台常驻。
    command: kubectl -n {{namespace}} describe pod {{pod}} | grep -A 4 'Last State:'
fixes:
  - text:
      en: Correct what the log names; the kubelet tries again within five minutes. If the crashes began with a rollout, compare its revision with the one before.
      zh: 按日志指出的问题修正，kubelet 会在五分钟内重试。如果是某次发布之后才开始崩溃，请对比该版本与上一版本。
  - text:
      en: List the revisions of the workload.
      zh: 列出该工作负载的历史版本。
    command: kubectl -n {{namespace}} rollout history {{workload}}
    when: { workload: [deployment/*, statefulset/*, daemonset/*] }
examples:
  fires:
    - |
      NAME                     READY   STATUS             RESTARTS      AGE
      ledger-6d4b7c9f5-q8x2m   0/1     CrashLoopBackOff   12 (2m ago)   41m
    - 'E0304 09:12:44.100200    1711 pod_workers.go:951] "Error syncing pod, skipping" err="failed to \"StartContainer\" for \"api\" with CrashLoopBackOff: \"back-off 5m0s restarting failed container=api pod=ledger-0_books(0f6e2f5c-3b1a-4c55-9d0e-7a1b2c3d4e5f)\"" pod="books/ledger-0"'
    - |
      NAME                     READY   STATUS    RESTARTS        AGE
      ledger-6d4b7c9f5-q8x2m   1/1     Running   440 (20s ago)   3d
    - |
      NAME                     READY   STATUS      RESTARTS      AGE
      ledger-6d4b7c9f5-q8x2m   0/1     Completed   44 (5m ago)   3h
  quiet:
    - |
      NAME                     READY   STATUS    RESTARTS      AGE
      ledger-6d4b7c9f5-q8x2m   1/1     Running   14 (2m ago)   400d
    - |
      NAME                     READY   STATUS      RESTARTS      AGE
      ledger-6d4b7c9f5-q8x2m   1/1     Running     12 (9d ago)   41d
      migrate-x7k2p            0/1     Error       0             41d
      migrate-b5n9r            0/1     Completed   0             41d
