# node2's kubelet is restarted with a client certificate that ended yesterday.
# expect: cert.kubelet-client-expired
collect_on=(master2 node2)

inject() {
  EXPIRED=1 issue_kubelet_certificate node2
  on node2 systemctl restart kubelet
  wait_until 120 node_is node2 Unknown
}

undo() {
  issue_kubelet_certificate node2
  on node2 systemctl restart kubelet
}
