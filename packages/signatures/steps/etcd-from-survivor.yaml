# A restore keeps all that the survivor has applied, as --force-new-cluster does, and leaves no flag that would drop the members again at the next start.
# It reads the database file: once restarted without a quorum, a member serves no snapshot.
- use: etcd-tools
  text:
    en: The good member's host has no etcdctl either, so copy it out of etcd's image there too.
    zh: 正常成员所在的主机同样没有 etcdctl，也从 etcd 镜像中复制一份。
  host: "{{seedHost}}"
- text:
    en: Stop the one good member. The command does nothing if the cluster still commits.
    zh: 停止仅存的正常成员。若集群仍能写入，此命令不会生效。
  command: >-
    {{>etcdctl-offline}} && $ctl get health 2>&1 | grep -F deadline && {{>etcd-off}}
  host: "{{seedHost}}"
  risk: disrupts
- text:
    en: Start it as a new cluster of one member, from its own database. The API servers return by themselves, which can take five minutes. The command does nothing while a member answers that the input or this host's settings name.
    zh: 用它自己的数据库将它启动为单成员的新集群，API Server 随后会自行恢复，最长约需五分钟。若输入或本机配置中列出的其他成员仍有响应，此命令不会生效。
  command: "flags=--skip-hash-check && {{>etcdutl}} && {{>etcd-restore $data/member/snap/db}}"
  host: "{{seedHost}}"
  risk: loses-data
- text:
    en: >-
      Copy the good member's data directory, start it once with --force-new-cluster (ETCD_FORCE_NEW_CLUSTER=true), and take that setting out again.
    zh: 先复制正常成员的数据目录，带 --force-new-cluster（ETCD_FORCE_NEW_CLUSTER=true）启动一次，随即去掉该配置。
  unless: { etcdSetup: [env-file, manifest, k3s, rke2] }
  risk: loses-data
- use: etcd-before-reset
- text:
    en: On the good server, run `{{etcdSetup}} server --cluster-reset` with any flags that the unit has, and start the service.
    zh: 在正常的那台 server 上带着 unit 中原有的参数执行 `{{etcdSetup}} server --cluster-reset`，然后启动服务。
  when: { etcdSetup: [k3s, rke2] }
  risk: loses-data
