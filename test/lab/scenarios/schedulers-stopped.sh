# The scheduler is stopped on every master, and a new pod waits for it.
# expect: controlplane.scheduler-down confirmed
# fix: controlplane.scheduler-down
collect_on=(master1 master2 master3)

inject() {
  on_masters systemctl stop kube-scheduler
  deployment till "$IDLE" | apply counter
  await_old_pod counter
}
