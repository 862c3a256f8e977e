# etcd is stopped on two of the three masters.
# expect: etcd.quorum-lost
collect_on=(master1 master2)

inject() {
  on master2 systemctl stop etcd
  on master3 systemctl stop etcd
  wait_until 90 has_logged master1 etcd 'is starting a new election' 3
}

undo() {
  on master2 systemctl start etcd
  on master3 systemctl start etcd
}
