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
    en: If that member's unit gives --wal-dir a folder (kubeasz's ETCD_WAL_DIR), move that aside with the `member` folder, before the start.
    zh: 若该成员的 unit 为 --wal-dir 指定了目录（kubeasz 的 ETCD_WAL_DIR），启动之前须将它与 `member` 目录一并移走。
  when: { etcdSetup: unit-flags }
  risk: loses-data
- text:
    en: RKE2's etcd is a pod that outlives the service. On that server only, run rke2-killall.sh, which stops the service and every pod there.
    zh: RKE2 的 etcd 是一个 Pod，服务停止后它仍在运行。仅在该 server 上执行 rke2-killall.sh，它会停止服务及该主机上的所有 Pod。
  when: { etcdSetup: rke2 }
  risk: disrupts
- text:
    en: >-
      Stop {{>rancher-unit}} on that server only, and remove its node with `kubectl delete node`, which removes its member too. Move {{rancherDir}}/server/db
      aside, set `server:` in its config.yaml to a good server and `token:` to that server's token, and start it. Without `server:` it would found an empty cluster.
    zh: 仅在该 server 上停止 {{>rancher-unit}}，用 `kubectl delete node` 删除其节点（成员随之移除）。移走 {{rancherDir}}/server/db，将 config.yaml 中的 `server:` 指向正常的 server、`token:` 设为该 server 的 token，再启动。若没有 `server:`，它会自建一个空集群。
  when: { etcdSetup: [k3s, rke2] }
  risk: loses-data
