# A firewall on master3 drops etcd's traffic. The other two members keep the quorum.
# expect: etcd.peer-unreachable
collect_on=(master1 master2)

inject() {
  drop_packets master3 'iif eth0 tcp dport {2379,2380} drop; iif eth0 tcp sport 2380 drop'
  wait_until 120 has_logged master2 etcd 'health check for peer .* could not connect' 2
}

undo() { pass_packets master3; }
