- text:
    en: >-
      Add it again, set its old data aside, and start it empty; it copies the data from the others. Let one host finish before the next.
      With no learners (before etcd 3.4), writes may stop until it has started.
    zh: 重新添加该成员，移走旧数据后以空目录启动，它会从其他成员同步数据。一台完成后再处理下一台。etcd 3.4 之前没有 learner，在它启动之前集群可能无法写入。
  command: '{{>etcd-is-down}} && {{>etcdctl-offline}} && ctl="$ctl --endpoints={{goodEndpoint}}" && {{>etcd-add-and-start}}'
  host: "{{host}}"
  risk: loses-data
- use: etcd-rejoin-unnamed
  unless: { etcdSetup: [env-file, manifest] }
