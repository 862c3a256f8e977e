# Three replicas must not share a node, and there are two nodes.
# expect: scheduling.anti-affinity confirmed
# says: run 2 replicas instead of 3

inject() {
  REPLICAS=3 deployment till "$IDLE" 'affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution:
    [{topologyKey: kubernetes.io/hostname, labelSelector: {matchLabels: {app: till}}}]}}' | apply depot
  await_event depot FailedScheduling
  await_pod depot Running
}
