# master2's member is removed from the cluster by mistake, and keeps starting with its old data.
# sites: units kubeadm
# expect: etcd.member-removed confirmed
# fix: etcd.member-removed
collect_on=(master1 master2)

inject() {
  ETCD_URLS=https://$(address_of master1):2379 etcdctl member remove "$(member_id_of master2)" >/dev/null
  wait_until 120 etcd_has_logged master2 'permanently removed'
  await_silent_kubelet master2
}

choose() { skip 'With Docker:'; }
recovered() { await_members; }
