# A readiness probe speaks HTTPS to a plain web server.
# expect: workload.probe-protocol-mismatch
# says: speaks HTTPS to port 8080

inject() {
  deployment kiosk "$SERVES, livenessProbe: {httpGet: {path: /, port: 8080}, initialDelaySeconds: 5, timeoutSeconds: 5},
    readinessProbe: {httpGet: {path: /, port: 8080, scheme: HTTPS}, periodSeconds: 5}" | apply stands
  await_event stands 'Readiness probe failed'
  await_old_pod stands
}
