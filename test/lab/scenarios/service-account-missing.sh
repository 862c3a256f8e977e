# A Deployment names a ServiceAccount that does not exist, so no pod is ever created.
# expect: workload.service-account-missing
# fix: workload.service-account-missing

inject() {
  deployment api "$IDLE" 'serviceAccountName: api-runner' | apply billing
  await_event billing '"api-runner" not found'
}

recovered() { await_pod billing '^api.* Running'; }
