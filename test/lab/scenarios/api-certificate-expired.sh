# The API servers run with a serving certificate that ended yesterday.
# expect: cert.expired
collect_on=(master2 node1)

inject() {
  EXPIRED=1 issue_api_server_certificate
  on_masters systemctl kill -s KILL kube-apiserver
  wait_until 180 has_logged node1 kubelet 'certificate has expired'
  wait_until 180 prints 'certificate has expired' api_is_ready master2
}

undo() { issue_api_server_certificate; }
