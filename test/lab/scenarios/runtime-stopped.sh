# containerd is stopped on node2.
# expect: runtime.not-running
collect_on=(master2 node2)

inject() {
  on node2 systemctl stop containerd
  wait_until 120 not node_is node2 True
}

undo() { on node2 systemctl start containerd; }
