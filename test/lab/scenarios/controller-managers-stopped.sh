# The controller manager is stopped on every master, and a new Deployment gets no ReplicaSet.
# expect: controlplane.controller-manager-down confirmed
# fix: controlplane.controller-manager-down
collect_on=(master1 master2 master3)

inject() {
  # The namespace gets its service account from the controller manager.
  service till | apply counter
  on_masters systemctl stop kube-controller-manager
  deployment till "$IDLE" | apply counter
}

recovered() { await_pod counter Running; }
