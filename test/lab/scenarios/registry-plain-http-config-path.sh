# A pod's image is in a registry that speaks plain HTTP. containerd reads its registries from a folder.
# sites: kubeadm
# expect: image.registry-plain-http confirmed
# fix: image.registry-plain-http
collect_on=(master1 node1)

inject() {
  keep_settings node1
  on node1 tee -a /etc/containerd/config.toml >/dev/null <<END
    [plugins."io.containerd.grpc.v1.cri".registry]
      config_path = "/etc/containerd/registries"
END
  on node1 systemctl restart containerd
  deploy_from_registry
  await_steady node1 containerd
}

recovered() { await_pull; }
undo() { restore_settings node1 && on node1 systemctl restart containerd; }
