# The kubelet of master1 starts with a client certificate that ended yesterday, and its API server is down.
# sites: docker
# expect: cert.kubelet-client-expired confirmed
# fix: cert.kubelet-client-expired
collect_on=(master1)

inject() {
  backdate_kubelet master1
  on master1 systemctl restart kubelet
  wait_until 60 has_logged master1 kubelet 'bootstrap client certificate.* expired'
  kill_container master1 kube-apiserver
}

recovered() { await_controllers; }
