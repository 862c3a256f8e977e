# In words: for a member that the input does not name, or whose settings no command can edit.
- text:
    en: >-
      With etcd stopped on that member's host only, run `etcdctl member add --learner` for it on a good member, and give it the settings that this prints.
      Then move the `member` folder in its data directory aside, start it, and run `etcdctl member promote`. Before etcd 3.4 there are no learners, and a wrong URL can stop all writes.
    zh: 仅在该成员所在的主机上停止 etcd，在正常成员上为它执行 `etcdctl member add --learner`，按输出修改它的配置，再移走其数据目录下的 `member` 目录并启动，最后执行 `etcdctl member promote`。etcd 3.4 之前没有 learner，地址填错可能导致整个集群无法写入。
  unless: { etcdSetup: [k3s, rke2], etcdVersion: "<3.4" }
  risk: loses-data
- text:
    en: >-
      With etcd stopped on that member's host only, run `etcdctl member add` for it on a good member, and give it the settings that this prints.
      Then move the `member` folder in its data directory aside, and start it. Writes may stop until it has started, so check its URL first.
    zh: 仅在该成员所在的主机上停止 etcd，在正常成员上为它执行 `etcdctl member add`，按输出修改它的配置，再移走其数据目录下的 `member` 目录并启动。在它启动之前集群可能无法写入，请先核对地址。
  when: { etcdVersion: "<3.4" }
  risk: loses-data
- text:
    en: >-
      Stop {{etcdSetup}} on that server only, and remove its node with `kubectl delete node`, which removes its member too. Move /var/lib/rancher/{{etcdSetup}}/server/db
      aside, set `server:` in its config.yaml to a good server, and start it.
    zh: 仅在该 server 上停止 {{etcdSetup}}，用 `kubectl delete node` 删除其节点（成员随之移除）。移走 /var/lib/rancher/{{etcdSetup}}/server/db，将 config.yaml 中的 `server:` 指向正常的 server，再启动。
  when: { etcdSetup: [k3s, rke2] }
  risk: loses-data
