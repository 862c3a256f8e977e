# A container allocates without bound under a memory limit.
# expect: workload.oom-killed

inject() {
  deployment hog 'command: [sh, -c, "sleep 1; exec tail /dev/zero"], resources: {limits: {memory: 32Mi}}' | apply reports
  await_event reports 'Back-off restarting'
}
