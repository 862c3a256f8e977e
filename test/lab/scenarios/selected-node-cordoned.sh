# The one node that a pod's affinity allows is cordoned.
# expect: scheduling.nodes-cordoned confirmed
# says: uncordon node2
# fix: scheduling.nodes-cordoned

inject() {
  kubectl cordon node2 >/dev/null
  deployment till "$IDLE" 'affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution:
    {nodeSelectorTerms: [{matchExpressions: [{key: kubernetes.io/hostname, operator: In, values: [node2]}]}]}}}' | apply depot
  await_event depot FailedScheduling
}
