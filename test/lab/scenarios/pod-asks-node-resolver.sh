# With dnsPolicy: Default, a workload cannot resolve a healthy Service, and exits at every start.
# expect: dns.pod-cannot-resolve confirmed
# says: dnsPolicy: Default
collector_options=(--app-logs)

inject() {
  {
    deployment stock "$SERVES"
    service stock
    deployment till "$(calls STOCK_ADDR stock:80)" 'dnsPolicy: Default'
  } | apply mall
  await_old_pod mall
}
