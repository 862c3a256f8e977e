# A Service offers a web server's port over UDP. Nothing calls it yet.
# expect: network.service-protocol-mismatch confirmed
# says: offers 80/UDP

inject() {
  {
    deployment stock "$SERVES, readinessProbe: {tcpSocket: {port: 8080}, periodSeconds: 2}"
    object v1 Service stock 'spec: {selector: {app: stock}, ports: [{port: 80, targetPort: 8080, protocol: UDP}]}'
  } | apply market
  await_pod market '1/1 +Running'
}
