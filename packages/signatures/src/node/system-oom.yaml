id: node.system-oom
severity: critical
scope: host
match:
  - any: ["Out of memory: Kill", Out of memory and no killable processes, global_oom]
    none: [cgroup out of memory]
    confidence: confirmed
  - # Some kubelets raise this event for a container's own limit too.
    all: [System OOM encountered]
    without: { all: [cgroup out of memory] }
  - # The head of the kernel's report, cut before the line that tells whose memory ran out.
    all: [invoked oom-killer]
    without:
      { any: [cgroup out of memory, CONSTRAINT_MEMCG, mem_cgroup_, killed as a result of limit, "memory: usage"] }
    confidence: possible
captures:
  - 'Kill(?:ed)? process \d+ \((?<victim>[^)]+)\)'
  - 'victim process: (?<victim>[^,\s]+)'
breaks: [api, runtime, kubelet, container]
explains: [node.memory-pressure, node.kernel-lockup, workload.oom-killed]
resolvedBy: []
window: 1h
title:
  en: A node ran out of memory and the kernel killed processes
  zh: 节点内存耗尽，内核强制终止了进程
cause:
  en: All the memory of {{host|the node}} was in use, and the kernel killed {{victim|a process}} before the kubelet could evict anything. This is the whole machine, so raising one container's limit makes it worse.
  zh: "{{host|该节点}} 的内存全部耗尽，kubelet 还来不及驱逐 Pod，内核就终止了 {{victim|进程}}。这是整机内存不足，调高单个容器的 limit 只会让情况更糟。"
checks:
  - text:
      en: Read the kernel's report. In its table of processes, the largest rss is the culprit, which may not be the victim.
      zh: 查看内核的报告。进程表中 rss 最大的才是元凶，它不一定是被终止的那个。
    command: journalctl -k --no-pager | grep -B 80 'Out of memory' | tail -120
    host: "{{host}}"
fixes:
  - text:
      en: Set a memory limit on the culprit's pod, or move it or add memory if it needs that much.
      zh: 为元凶所在的 Pod 设置内存 limit；如果它确实需要这么多内存，请迁移到其他节点或增加内存。
  - use: restart-kubelet
    text:
      en: Let the kubelet act first. In {{>kubelet-config}} set systemReserved and kubeReserved, and raise memory.available under evictionHard to 500Mi or more; list the disk thresholds there too, or they are turned off. Then restart it. Pods that no longer fit are evicted.
      zh: 让 kubelet 先于内核介入：在 {{>kubelet-config}} 中设置 systemReserved 和 kubeReserved，把 evictionHard 的 memory.available 提高到 500Mi 以上；磁盘阈值也要一并写上，否则会失效。然后重启 kubelet，容纳不下的 Pod 会被驱逐。
    host: "{{host}}"
examples:
  fires:
    - "Mar 04 09:00:01 oak-1 kernel: Out of memory: Killed process 20417 (java) total-vm:9120040kB, anon-rss:6100212kB"
    - "Warning  SystemOOM  3m  kubelet  System OOM encountered, victim process: java, pid: 20417"
    - "Mar 04 09:00:01 oak-1 kernel: java invoked oom-killer: gfp_mask=0x201da, order=0, oom_score_adj=0"
  quiet:
    - "Mar 04 09:00:01 oak-1 kernel: Memory cgroup out of memory: Killed process 20417 (java) total-vm:912004kB, anon-rss:510212kB"
