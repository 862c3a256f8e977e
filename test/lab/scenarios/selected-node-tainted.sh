# One node is tainted and the other is cordoned. The pod selects the tainted one.
# expect: scheduling.untolerated-taint confirmed
# says: node1: taint owner=lab:NoSchedule
# fix: scheduling.untolerated-taint

inject() {
  kubectl taint node node1 owner=lab:NoSchedule >/dev/null
  kubectl cordon node2 >/dev/null
  deployment till "$IDLE" 'nodeSelector: {kubernetes.io/hostname: node1}' | apply depot
  await_event depot FailedScheduling
}

undo() { kubectl uncordon node2 >/dev/null; }

choose() { skip 'Make that change in the workload'; }
