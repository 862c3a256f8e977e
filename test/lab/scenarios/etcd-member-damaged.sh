# The database of master2's member is damaged. The other two keep the quorum.
# sites: units kubeadm
# expect: etcd.data-corrupt confirmed
# fix: etcd.data-corrupt

inject() {
  damage_member master2
  await_damage master2
  await_silent_kubelet master2
}

choose() { skip 'With Docker:'; }
recovered() { await_members; }
