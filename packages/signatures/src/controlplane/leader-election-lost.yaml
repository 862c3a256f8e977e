id: controlplane.leader-election-lost
severity: warning
scope: object
match:
  - any: ["leaderelection lost", "leader election lost"]
  - all: ["failed to renew lease"]
    pattern: "kube-(?:scheduler|controller-manager)"
  - all: ["lost master"]
    pattern: 'lost master\W*$'
captures:
  - "(?<component>kube-scheduler|kube-controller-manager)"
needs: [api]
explains: [controlplane.scheduler-down, controlplane.controller-manager-down, workload.crash-loop]
resolvedBy: [object, restart]
endedBy:
  - all: ["successfully acquired lease"]
title:
  en: A controller lost its leader lease and exited
  zh: 控制器因丢失 leader 租约而退出
cause:
  en: >-
    {{component|A controller}} could not renew its lease in time, ten seconds by default, and exited so that two never act at once.
    The API server was slow or away, most often because of etcd's disk or a busy master.
  zh: "{{component|控制器}} 未能按时（默认 10 秒）续约，为避免出现两个 leader 而主动退出。当时 API Server 响应慢或不可用，多因 etcd 磁盘慢或 master 负载过高。"
checks:
  - text:
      en: Read etcd's log for the same minute.
      zh: 查看 etcd 在同一时刻的日志。
    command: "{{>recent-etcd-log}} | grep -E 'took too long|sync duration|slow fdatasync|elected leader'"
  - text:
      en: See how often it happens. A single restart does no harm.
      zh: 查看发生的频率，偶尔一次并无大碍。
    command: kubectl -n kube-system get pods -l tier=control-plane -o wide
    when: { layout: [kubeadm, rke2] }
fixes:
  - text:
      en: Remove the delay, with a faster disk for etcd and fewer workloads on the masters.
      zh: 消除延迟的根源：为 etcd 换用更快的磁盘，并减少 master 上的业务负载。
  - text:
      en: Meanwhile, give it the flags --leader-elect-lease-duration=60s and --leader-elect-renew-deadline=40s. It must restart, and failover then takes longer.
      zh: 在此之前，可为它加上 --leader-elect-lease-duration=60s 和 --leader-elect-renew-deadline=40s。它需要重启，此后故障切换也会变慢。
    risk: disrupts
examples:
  fires:
    - "F0506 11:12:46.100200       1 controllermanager.go:279] leaderelection lost"
    - "I0506 11:12:46.100200       1 leaderelection.go:277] failed to renew lease kube-system/kube-scheduler: timed out waiting for the condition"
    - "E0506 11:12:46.100200       1 server.go:261] lost master"
  quiet:
    - "I0506 11:12:46.100200       1 leaderelection.go:242] attempting to acquire leader lease  kube-system/kube-scheduler..."
