# The databases of master2 and master3 are damaged. master1 has good data, and no quorum. There is no snapshot.
# sites: units kubeadm
# expect: etcd.data-corrupt confirmed
# fix: etcd.data-corrupt
collect_on=(master1 master2 master3)

inject() {
  damage_member master2
  damage_member master3
  await_damage master2
  await_damage master3
}

choose() { skip 'With Docker:'; }
recovered() { await_members; }
