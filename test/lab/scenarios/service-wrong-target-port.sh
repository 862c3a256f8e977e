# A Service forwards to a port on which its healthy pods do not listen. Its caller exits at every start.
# expect: network.service-port-mismatch confirmed
# says: sends port 80 to 8000
collector_options=(--app-logs)

inject() {
  {
    deployment stock "$SERVES, readinessProbe: {tcpSocket: {port: 8080}}"
    object v1 Service stock 'spec: {selector: {app: stock}, ports: [{port: 80, targetPort: 8000}]}'
    deployment till "$(calls STOCK_ADDR stock:80)"
  } | apply bazaar
  await_old_pod bazaar
}
