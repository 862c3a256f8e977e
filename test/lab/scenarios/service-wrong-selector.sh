# A Service's selector is misspelt, so it misses its healthy pods. Its caller exits at every start.
# expect: network.service-selector-mismatch confirmed
# says: selects app=stokc; the pods of stock have app=stock
collector_options=(--app-logs)

inject() {
  {
    deployment stock "$SERVES, readinessProbe: {tcpSocket: {port: 8080}}"
    object v1 Service stock 'spec: {selector: {app: stokc}, ports: [{port: 80, targetPort: 8080}]}'
    deployment till "$(calls STOCK_ADDR stock:80)"
  } | apply arcade
  await_crashes arcade
}
