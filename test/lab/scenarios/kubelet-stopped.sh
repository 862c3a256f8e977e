# The kubelet is stopped on node2. Its containers keep running.
# expect: node.kubelet-not-running
# says: kubelet on node2 is stopped
# fix: node.kubelet-not-running
collect_on=(master2 node2)

inject() {
  on node2 systemctl stop kubelet
  wait_until 120 node_is node2 Unknown
}
