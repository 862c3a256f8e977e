# The kubelet on node1 is set to cgroupfs, while containerd uses systemd.
# sites: kubeadm
# expect: runtime.cgroup-driver-mismatch confirmed
# fix: runtime.cgroup-driver-mismatch
collect_on=(master1 node1)

inject() {
  on node1 sed -i 's/^cgroupDriver: .*/cgroupDriver: cgroupfs/' /var/lib/kubelet/config.yaml
  on node1 systemctl restart kubelet
  deployment search "$IDLE" | apply catalog
  await_event catalog 'expected cgroupsPath'
}
