# node1's kubelet starts with a client certificate that ended yesterday, as after a long time switched off.
# sites: kubeadm docker
# expect: cert.kubelet-client-expired confirmed
# fix: cert.kubelet-client-expired
collect_on=(master1 node1)

inject() {
  allow_ssh
  backdate_kubelet node1
  on node1 systemctl restart kubelet
  wait_until 120 node_is node1 Unknown
}

# Rotation needs the kubeconfig to name the file.
recovered() { on node1 grep -q kubelet-client-current.pem /etc/kubernetes/kubelet.conf; }
