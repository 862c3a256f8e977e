# A quota admits two of three replicas.
# expect: workload.quota-exceeded

inject() {
  object v1 ResourceQuota team 'spec: {hard: {pods: 2}}' | apply yard
  wait_until 60 prints '^0$' kubectl -n yard get resourcequota team -o 'jsonpath={.status.used.pods}'
  REPLICAS=3 deployment till "$IDLE" | apply yard
  await_event yard 'exceeded quota'
}
