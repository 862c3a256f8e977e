# A pod mounts an NFS share, and its node has no mount.nfs.
# expect: storage.nfs-client-missing confirmed
collect_on=(master2 node1)

inject() {
  deployment archive "$MOUNTS_DATA" "nodeSelector: {kubernetes.io/hostname: node1},
    volumes: [{name: data, nfs: {server: $NET.1, path: /exports/archive}}]" | apply files
  await_event files 'MountVolume.SetUp failed for volume "data"'
}
