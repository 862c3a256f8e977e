# etcd is stopped on two of the three masters.
# sites: units kubeadm
# expect: etcd.quorum-lost
# fix: etcd.quorum-lost
collect_on=(master1 master2)

inject() {
  stop_member master2
  stop_member master3
  wait_until 90 etcd_has_logged master1 'is starting a new election' 3
}

choose() { blank MOVED_MANIFEST /root/etcd.yaml; }
recovered() { await_members; }
