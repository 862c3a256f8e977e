- text:
    en: If Docker has to be restarted, drain the node first where you can. Without live-restore, all its containers stop.
    zh: 需要重启 Docker 时，尽量先排空节点。未开启 live-restore 时，节点上的容器会全部停止。
  command: systemctl try-restart docker
  host: "{{host}}"
  when: { etcdOnHost: none }
  unless: { runtime: [containerd, cri-o] }
  risk: disrupts
- text:
    en: If Docker has to be restarted, all the node's containers stop. On a master that includes the API server, and on any host it may include an etcd member. So see first that all other etcd members are healthy, and do one host at a time.
    zh: 需要重启 Docker 时，节点上的容器会全部停止；在 master 上，这包括 API Server；任何主机上都可能还有 etcd 成员。请先确认其余 etcd 成员全部健康，并逐台操作。
  unless: { etcdOnHost: none, runtime: [containerd, cri-o] }
  risk: disrupts
