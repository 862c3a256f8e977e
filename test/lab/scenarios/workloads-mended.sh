# Six faults in workloads, each mended by its printed fix.
# with: probe-wrong-port probe-wrong-protocol probe-too-early
# with: oom-killed pods-over-quota replicas-kept-apart
# fix: workload.probe-port-mismatch
# fix: workload.probe-protocol-mismatch
# fix: workload.probe-too-early
# fix: workload.oom-killed
# fix: workload.quota-exceeded
# fix: scheduling.anti-affinity

inject() { inject_together; }
choose() { skip 'Make that change in the workload'; }
recovered() { wait_until 240 prints ' 3/3 ' kubectl -n yard get deployment till; }
