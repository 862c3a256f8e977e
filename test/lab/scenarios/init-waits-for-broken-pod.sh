# An init container waits for a Service whose only pod lacks its Secret.
# expect: workload.secret-missing
collector_options=(--app-logs)

inject() {
  {
    deployment cache "$SERVES, envFrom: [{secretRef: {name: cache-login}}]"
    service cache
    deployment portal "$IDLE" "$(waits_for cache)"
  } | apply intranet
  await_old_pod intranet
}
