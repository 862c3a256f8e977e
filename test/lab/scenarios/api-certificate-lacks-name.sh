# The API servers' certificate is issued again without the name by which all clients call them.
# sites: kubeadm docker
# expect: cert.san-mismatch confirmed
# fix: cert.san-mismatch
collect_on=(master1)

inject() {
  local host
  for host in "${MASTERS[@]}"; do
    issue apiserver /CN=kube-apiserver "DNS:$host,DNS:kubernetes,DNS:kubernetes.default.svc,IP:10.96.0.1,IP:$(address_of "$host")"
    hand_over "$host" apiserver.{crt,key}
  done
  for host in "${MASTERS[@]}"; do wait_until 120 not api_is_ready "$host" --tls-server-name "$ENDPOINT_NAME"; done
}

choose() { run_on 'one master at a time' "${MASTERS[@]}"; }

recovered() {
  local host
  for host in "${MASTERS[@]}"; do wait_until 120 api_is_ready "$host" --tls-server-name "$ENDPOINT_NAME"; done
}
