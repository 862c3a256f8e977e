# A ConfigMap and a ServiceAccount were missing, and have been created. The events still complain.
# expect: nothing
collect_on=(master2 node1 node2)

inject() {
  {
    deployment api "$MOUNTS_DATA" 'volumes: [{name: data, configMap: {name: api-config}}]'
    deployment mailer "$IDLE" 'serviceAccountName: mailer'
  } | apply repaired
  await_event repaired '"api-config" not found'
  await_event repaired '"mailer" not found'
  kubectl -n repaired create configmap api-config >/dev/null
  kubectl -n repaired create serviceaccount mailer >/dev/null
  await_pod repaired '^mailer.* Running'
  await_health
}
