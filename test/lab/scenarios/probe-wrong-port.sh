# A liveness probe asks a port on which nothing listens. The container is Ready between its kills.
# expect: workload.probe-port-mismatch confirmed
# says: asks port 8081; the container serves port 8080

inject() {
  deployment kiosk "$SERVES, readinessProbe: {tcpSocket: {port: 8080}, periodSeconds: 2},
    livenessProbe: {httpGet: {path: /, port: 8081}, initialDelaySeconds: 5, periodSeconds: 5}" | apply booths
  await_pod booths '1/1 +Running +2 '
}
