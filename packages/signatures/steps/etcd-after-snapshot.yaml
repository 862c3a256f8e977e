- text:
    en: On each master, start the control plane again.
    zh: 在每台 master 上重新启动控制平面。
  command: "{{>control-plane-on}}"
  when: { etcdSetup: [env-file, manifest] }
  risk: disrupts
- text:
    en: On each node, restart the kubelet, which remembers objects newer than the snapshot. Do the same for kube-proxy and other controllers.
    zh: 在每个节点上重启 kubelet，它还缓存着比快照更新的对象。kube-proxy 和其他控制器同样需要重启。
  command: "{{>restart-kubelet}}"
  when: { etcdSetup: [env-file, manifest] }
  risk: disrupts
