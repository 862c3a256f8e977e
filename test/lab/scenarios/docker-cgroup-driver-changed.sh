# daemon.json on node1 is written anew without its exec-opts, and Docker is restarted: it now uses cgroupfs, and the kubelet systemd.
# sites: docker
# expect: runtime.cgroup-driver-mismatch confirmed
# fix: runtime.cgroup-driver-mismatch
collect_on=(master1 node1)

inject() {
  keep_settings node1
  echo '{"log-opts": {"max-size": "50m"}}' | put node1 /etc/docker/daemon.json
  on node1 systemctl restart docker kubelet
  wait_until 120 node_is node1 Unknown
}

undo() {
  restore_settings node1
  on node1 sed -i s/cgroupfs/systemd/ /var/lib/kubelet/{config.yaml,kubeadm-flags.env}
  on node1 systemctl restart docker kubelet
  # Its pods look ready until the kubelet has seen that Docker's restart ended them.
  sleep 30
}
