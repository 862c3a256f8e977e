# A pod's image is in a registry that speaks plain HTTP. containerd has a mirror for docker.io, as KubeKey writes it.
# sites: kubeadm
# expect: image.registry-plain-http confirmed
# fix: image.registry-plain-http
collect_on=(master1 node1)

inject() {
  keep_settings node1
  on node1 tee -a /etc/containerd/config.toml >/dev/null <<END
    [plugins."io.containerd.grpc.v1.cri".registry]
      [plugins."io.containerd.grpc.v1.cri".registry.mirrors]
        [plugins."io.containerd.grpc.v1.cri".registry.mirrors."docker.io"]
          endpoint = ["https://hub.lab.example"]
END
  on node1 systemctl restart containerd
  deploy_from_registry
  await_steady node1 containerd
}

recovered() { await_pull && await_steady node1 containerd; }
undo() { restore_settings node1 && on node1 systemctl restart containerd; }
