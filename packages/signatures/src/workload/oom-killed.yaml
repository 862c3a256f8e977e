id: workload.oom-killed
severity: critical
scope: object
match:
  - kind: Pod
    fields: { status.containerStatuses.*.state.terminated.reason: OOMKilled }
  - kind: Pod
    fields: { status.initContainerStatuses.*.state.terminated.reason: OOMKilled }
  - kind: Pod
    fields: { printed.status: [OOMKilled, "Init:OOMKilled"] }
  - any:
      - Memory cgroup out of memory
      - constraint=CONSTRAINT_MEMCG
      - killed as a result of limit of
      - mem_cgroup_out_of_memory
      - container init was OOM-killed
    confidence: confirmed
  - all: [TaskOOM event]
  # The runtime's own start of the container does not fit into the limit.
  - any:
      - unable to set memory limit to
      - "limit_in_bytes: device or resource busy"
      - Minimum memory limit allowed is
    pattern: "OCI runtime create failed|container init|Error response from daemon"
  # The check keeps these only where the pod shows a tiny limit.
  - any: [read init-p, write init-p, "final child's pid from pipe", procReady not received, container that has stopped]
    none: [resource temporarily unavailable, exec failed]
    pattern: "(?<runcDied>init-p|final child|procReady|has stopped)"
    carriers: [event, status]
  - all: [OCI runtime]
    any: ["signal: killed", exit status 137, cannot start a stopped process]
    none: [exec failed]
    pattern: "(?<runcDied>killed|137|stopped)"
    carriers: [event, status]
  # A scrap of a description, of YAML or of docker inspect.
  - any: ["Reason: OOMKilled", "OOMKilled: true", "OOMKilled (exit code", "Terminated: OOMKilled"]
breaks: [container]
explains:
  - kubesphere.jenkins-not-ready
  - kubesphere.elasticsearch-unavailable
  - kubesphere.console-cannot-reach-apiserver
title:
  en: A container was killed for passing its memory limit
  zh: 容器因超出内存限制被终止
cause:
  en: >-
    The kernel killed a process of {{pod|a container}} when it reached its own memory limit; the node may have plenty
    free. The limit is too low for the work, the program's heap is sized beyond it, or it leaks.
  zh: "{{pod|容器}} 的内存用量达到自身的限制后，其进程被内核终止；节点本身可能还有充足的内存。原因可能是限制过低、程序的堆设置超过了限制，或存在内存泄漏。"
checks:
  - text:
      en: >-
        Read the limit, and how long the container ran before it was killed: seconds point to a low limit, days to a
        leak.
      zh: 查看内存限制，以及容器被终止前运行了多久：只有几秒多半是限制过低，运行数天则可能是泄漏。
    command: kubectl -n {{namespace}} describe pod {{pod}} | grep -E 'Last State:|Reason:|Started:|Finished:|Limits:|Requests:|memory:'
  - text:
      en: >-
        "Memory cgroup out of memory" confirms the limit. A plain "Out of memory" means that the whole node ran short.
      zh: 出现“Memory cgroup out of memory”即可确认是容器限制；只有“Out of memory”则说明整个节点内存不足。
    command: dmesg -T | grep -i 'out of memory' | tail
    host: "{{host}}"
fixes:
  - text:
      en: >-
        Raise the limit, which restarts the pods. Keep a JVM's -Xmx at about three quarters of it. If an operator or
        chart owns the workload, change it there.
      zh: 调大内存限制（Pod 会因此重建）。JVM 的 -Xmx 宜保持在限制的四分之三左右。如果工作负载由 Operator 或 Chart 管理，请在那里修改。
  - text:
      en: Try {{newLimit}}, and then watch what the program really uses.
      zh: 可先调到 {{newLimit}}，再观察程序的实际用量。
    command: kubectl -n {{namespace}} set resources {{workload}} -c {{container}} --limits=memory={{newLimit}}
    needs: [newLimit]
    when: { workload: [deployment/*, statefulset/*, daemonset/*] }
    risk: disrupts
  - text:
      en: Set the new limit, such as 2Gi.
      zh: 设置新的内存限制，例如 2Gi。
    command: kubectl -n {{namespace}} set resources {{workload}} -c {{container}} --limits=memory="${MEMORY_LIMIT:?}"
    unless: { newLimit: "*" }
    when: { workload: [deployment/*, statefulset/*, daemonset/*] }
    risk: disrupts
examples:
  fires:
    - |
      NAME                     READY   STATUS      RESTARTS      AGE
      ledger-6b7c9d5f4-q2x8z   0/1     OOMKilled   4 (50s ago)   6m
    - |
      Mar 04 09:12:01 worker-b kernel: Memory cgroup out of memory: Killed process 4410 (java) total-vm:4120332kB, anon-rss:520112kB
    - |
      Last State:     Terminated
        Reason:       OOMKilled
        Exit Code:    137
    - |
      Name:         ledger-0
      Namespace:    books
      Status:       Running
      Containers:
        ledger:
          State:          Running
            Started:      Mon, 06 May 2024 08:10:11 +0000
          Last State:     Terminated
            Reason:       OOMKilled
            Exit Code:    137
            Finished:     Mon, 06 May 2024 08:10:09 +0000
          Ready:          True
          Restart Count:  6
    - |
      Mar 01 10:00:01 wk-a containerd[610]: time="2024-03-01T10:00:01.100Z" level=info msg="TaskOOM event container_id:\"1a2b\""
  quiet:
    - |
      Last State:     Terminated
        Reason:       Error
        Exit Code:    137
    - |
      Mar 04 09:12:01 worker-b kernel: Out of memory: Killed process 4410 (java) total-vm:4120332kB, anon-rss:520112kB
    - |
      NAME       READY   STATUS    RESTARTS      AGE
      ledger-0   1/1     Running   1 (19d ago)   41d

      Name:         ledger-0
      Namespace:    books
      Status:       Running
      Containers:
        ledger:
          State:          Running
            Started:      Mon, 06 May 2024 08:10:11 +0000
          Last State:     Terminated
            Reason:       OOMKilled
            Exit Code:    137
            Finished:     Mon, 06 May 2024 08:10:09 +0000
          Ready:          True
          Restart Count:  1
