# A container needs 40 MiB under a memory limit of 32.
# expect: workload.oom-killed

inject() {
  deployment hog 'command: [sh, -c, "sleep 1; dd if=/dev/zero of=/dev/null bs=40M count=1 && exec sleep 86400"],
    resources: {limits: {memory: 32Mi}}' | apply reports
  await_event reports 'Back-off restarting'
}
