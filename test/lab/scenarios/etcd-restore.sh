# All three databases are damaged, after a snapshot was saved on master1.
# sites: units kubeadm
# expect: etcd.data-corrupt confirmed
# fix: etcd.data-corrupt
collect_on=(master1 master2 master3)
snapshot=/var/backups/kube_etcd/etcd-nightly/snapshot.db

inject() {
  local host
  on master1 mkdir -p "${snapshot%/*}"
  ETCD_URLS=https://$(address_of master1):2379 etcdctl snapshot save $snapshot >/dev/null 2>&1
  kubectl -n shop create configmap after-the-snapshot >/dev/null
  for host in "${MASTERS[@]}"; do damage_member "$host"; done
  for host in "${MASTERS[@]}"; do await_damage "$host"; done
}

choose() {
  skip 'With Docker:'
  blank SNAPSHOT $snapshot
  run_on 'each master' "${MASTERS[@]}"
  run_on 'each node' "${NODES[@]}"
  if is_stacked master1; then run_on 'each node' "${MASTERS[@]}" "${NODES[@]}"; fi
}

recovered() {
  await_members
  wait_until 180 prints NotFound kubectl -n shop get configmap after-the-snapshot
}
