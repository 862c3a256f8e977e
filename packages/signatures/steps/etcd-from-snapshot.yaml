# One member is restored and the others join it, so the snapshot is copied once and no list of members is typed.
- text:
    en: List KubeKey's snapshots, newest first, with their hash, revision, keys and size. Take the first that shows no error.
    zh: 按从新到旧列出 KubeKey 的快照及其哈希、revision、键数和大小，选用第一个没有报错的。
  command: "{{>etcdutl}} && ls -t {{etcdBackupDir|/var/backups/kube_etcd}}/*/snapshot.db | xargs -tn 1 $utl snapshot status"
  host: "{{seedHost}}"
  when: { etcdSetup: env-file }
- text:
    en: On the host that runs ezctl, list the snapshots that `ezctl backup` has made, newest first. `ezctl restore` deletes every member's data, so copy that first if you use it.
    zh: 在运行 ezctl 的主机上，按从新到旧列出 `ezctl backup` 生成的快照。`ezctl restore` 会删除所有成员的数据，如需使用请先备份。
  command: ls -lt /etc/kubeasz/clusters/*/backup/
  when: { installer: kubeasz, etcdSetup: unit-flags }
- text:
    en: On each server, list its snapshots, newest first. etcd-snapshot-dir in the settings can name another folder.
    zh: 在每台 server 上按从新到旧列出快照。若配置了 etcd-snapshot-dir，请改看该目录。
  command: ls -lt {{rancherDir}}/server/db/snapshots
  when: { etcdSetup: [k3s, rke2] }
- use: etcd-before-reset
- text:
    en: On each master, stop the control plane, which must not see the older data while it runs.
    zh: 在每台 master 上停止控制平面，不能让运行中的组件读到回退后的数据。
  command: "{{>etcd-is-down}} && {{>control-plane-off}}"
  when: { etcdSetup: [env-file, manifest] }
  risk: disrupts
- text:
    en: >-
      Put the snapshot on one member, set SNAPSHOT to its path, and restore it as a new cluster of that member. Changes made after the snapshot are lost.
      The command does nothing while a member answers that the input or this host's settings name.
    zh: 将快照放到一个成员上，把 SNAPSHOT 设为其路径，恢复成单成员的新集群。快照之后的变更会丢失。若输入或本机配置中列出的其他成员仍有响应，此命令不会生效。
  command: >-
    snapshot="${SNAPSHOT:?}" && {{>etcdutl}} && flags=$($utl snapshot restore --help | awk '/--bump-revision / { print "--bump-revision=1000000000 --mark-compacted"; exit }')
    && {{>etcd-restore "$snapshot"}}
  host: "{{seedHost}}"
  risk: loses-data
- text:
    en: >-
      Stop all API servers and members. On one member, run `etcdutl snapshot restore` (before etcd 3.5, etcdctl) into a new folder, as a cluster of that member alone, with its own name
      and peer URL. Put the `member` folder that it makes into the data directory, keeping the old one, and start it. Once the others have joined, start the API servers, and restart the controllers and kubelets.
      Changes made after the snapshot are lost.
    zh: 停止所有 API Server 和 etcd 成员。在一个成员上用它自己的名称和 peer 地址执行 `etcdutl snapshot restore`（etcd 3.5 之前为 etcdctl），恢复到新目录，成为单成员集群。用生成的 `member` 目录替换数据目录下的同名目录（旧目录改名保留）并启动。其他成员加入后，启动 API Server，并重启各控制器和 kubelet。快照之后的变更会丢失。
  unless: { etcdSetup: [env-file, manifest, k3s, rke2] }
  risk: loses-data
- text:
    en: >-
      On the server with the newest snapshot, run `{{etcdSetup}} server --cluster-reset --cluster-reset-restore-path=SNAPSHOT` with its full path and with any flags that the unit has,
      and start the service. Changes made after the snapshot are lost.
    zh: 在快照最新的那台 server 上执行 `{{etcdSetup}} server --cluster-reset --cluster-reset-restore-path=SNAPSHOT`，填入快照的完整路径并带上 unit 中原有的参数，然后启动服务。快照之后的变更会丢失。
  when: { etcdSetup: [k3s, rke2] }
  risk: loses-data
