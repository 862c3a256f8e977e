# etcd is stopped on master3. The other two members keep the quorum.
# sites: units kubeadm
# expect: etcd.peer-unreachable
# fix: etcd.peer-unreachable
collect_on=(master2 master3)

inject() {
  stop_member master3
  wait_until 120 etcd_has_logged master2 'health check for peer .* could not connect'
  await_silent_kubelet master3
}

choose() {
  skip 'If etcd runs there'
  blank MOVED_MANIFEST /root/etcd.yaml
}
recovered() { await_members; }
