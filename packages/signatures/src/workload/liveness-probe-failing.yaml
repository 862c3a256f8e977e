id: workload.liveness-probe-failing
severity: warning
scope: object
symptomOnly: true
match:
  - any:
      - failed liveness probe
      - failed startup probe
      - is unhealthy, it will be killed and re-created
    confidence: confirmed
  # Three failures in a row are the default for a restart.
  - any: [Liveness probe failed, Liveness probe errored]
    atLeast: 3
  # A slow start may use up dozens, but not this many.
  - all: [Startup probe failed]
    carriers: [event]
    atLeast: 120
  # The kubelet's own log.
  - any: [Probe failed, Liveness probe for]
    pattern: "probeType=.?Liveness|Liveness probe for .* failed"
    atLeast: 3
  - all: [Liveness probe failed]
    alongside: { all: [Back-off restarting failed container] }
    carriers: [event]
    atLeast: 2
    confidence: possible
  # The words alone, quoted without their event.
  - all: ["Liveness probe failed:"]
    none: [Unhealthy]
    carriers: [text]
captures:
  - 'Container (?<container>[\w-]+) failed (?:liveness|startup)'
needs: [container]
explains: [workload.crash-loop, workload.readiness-probe-failing, workload.unavailable]
title:
  en: The kubelet restarts a container that fails its liveness probe
  zh: 容器因存活探针失败被 kubelet 反复重启
cause:
  en: >-
    A container of the pod {{pod|in question}} does not pass its liveness or startup probe, so the kubelet kills it.
    The probe has the wrong port or path, the program starts more slowly than the probe allows, or it hangs. Exit code
    137 or 143 comes from that kill, not from memory.
  zh: "{{pod|该 Pod}} 的 {{container|容器}} 未通过存活或启动探针，因而被 kubelet 终止。可能是探针的端口或路径有误、程序启动时间超过了探针的容许范围，或程序卡死。退出码 137 或 143 来自这次终止，与内存无关。"
checks:
  - text:
      en: See how far the last run got. A log that breaks off during start-up means that the probe is too impatient.
      zh: 查看上一次运行进行到了哪一步。如果日志在启动过程中戛然而止，说明探针等待的时间太短。
    command: kubectl -n {{namespace}} logs {{pod}} --all-containers --previous --tail=50
  - text:
      en: >-
        Compare the Liveness line with the port and path that the program serves. It must listen on the pod's address,
        not on 127.0.0.1.
      zh: 将 Liveness 一行与程序实际的端口和路径对照。程序必须监听 Pod 的地址，而不是 127.0.0.1。
    command: kubectl -n {{namespace}} describe pod {{pod}} | grep -E 'Ports?:|Liveness:|Startup:'
fixes:
  - text:
      en: >-
        Correct the port or path. For a slow start, add a startupProbe or raise initialDelaySeconds; for time-outs,
        raise timeoutSeconds from its default of 1, and the CPU limit.
      zh: 更正端口或路径。启动慢时添加 startupProbe 或调大 initialDelaySeconds；探测超时则调大 timeoutSeconds（默认仅 1 秒）和 CPU 限制。
  - use: edit-workload
examples:
  fires:
    - |
      Normal  Killing  40s (x5 over 6m)  kubelet  Container ledger failed liveness probe, will be restarted
    - |
      Killing container with id docker://ledger:Container failed liveness probe.. Container will be killed and recreated.
    - |
      Warning  Unhealthy  20s (x14 over 6m)  kubelet  Liveness probe failed: HTTP probe failed with statuscode: 404
    - |
      Liveness probe failed: dial tcp 10.42.1.7:8080: connect: connection refused
    - |
      I0304 09:12:01.100000     902 prober.go:107] "Probe failed" probeType="Liveness" pod="books/ledger-0" probeResult=failure
      I0304 09:12:11.100000     902 prober.go:107] "Probe failed" probeType="Liveness" pod="books/ledger-0" probeResult=failure
      I0304 09:12:21.100000     902 prober.go:107] "Probe failed" probeType="Liveness" pod="books/ledger-0" probeResult=failure
  quiet:
    - |
      Warning  Unhealthy  31m  kubelet  Liveness probe failed: Get "http://10.42.1.7:8080/healthz": context deadline exceeded
