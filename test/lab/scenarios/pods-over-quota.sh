# A quota admits two of three replicas.
# expect: workload.quota-exceeded
# fix: workload.quota-exceeded

inject() {
  object v1 ResourceQuota team 'spec: {hard: {pods: 2}}' | apply depot
  wait_until 60 prints '^0$' kubectl -n depot get resourcequota team -o 'jsonpath={.status.used.pods}'
  REPLICAS=3 deployment till "$IDLE" | apply depot
  await_event depot 'exceeded quota'
}

recovered() { wait_until 240 prints ' 3/3 ' kubectl -n depot get deployment till; }
