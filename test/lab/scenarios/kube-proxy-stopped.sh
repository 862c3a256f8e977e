# kube-proxy is stopped on node2. The node stays Ready.
# expect: network.kube-proxy-down confirmed
# says: kube-proxy on node2 is stopped
# fix: network.kube-proxy-down
collect_on=(master2 node1 node2)

inject() { on node2 systemctl stop kube-proxy; }
