# etcd lost its quorum, and has it again. The journals still hold the outage.
# expect: nothing
collect_on=(master1 master2 node1)

inject() {
  on master2 systemctl stop etcd
  on master3 systemctl stop etcd
  wait_until 90 has_logged master1 etcd 'is starting a new election' 3
  on master2 systemctl start etcd
  on master3 systemctl start etcd
  await_health
}
