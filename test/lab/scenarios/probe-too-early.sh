# A program needs 20 seconds to start, and its liveness probe kills it after about four.
# expect: workload.probe-too-early
# says: initialDelaySeconds=2

inject() {
  deployment kiosk 'command: [sh, -c, "sleep 20; echo listening on 8080; exec httpd -f -p 8080"], ports: [{containerPort: 8080}],
    livenessProbe: {tcpSocket: {port: 8080}, initialDelaySeconds: 2, periodSeconds: 2, failureThreshold: 2}' | apply stalls
  await_event stalls 'Back-off restarting'
}
