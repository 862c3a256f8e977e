- text:
    en: >-
      Add it again through {{goodEndpoint|a good member, whose client URL is GOOD_ENDPOINT}}, set its old data aside, and start it empty; it copies the data from the others. Let one host finish before the next.
      Unless it joins as a learner, writes may stop until it has started.
    zh: 通过 {{goodEndpoint|GOOD_ENDPOINT（某个正常成员的客户端地址）}} 重新添加该成员，移走旧数据后以空目录启动，它会从其他成员同步数据。一台完成后再处理下一台。若不是以 learner 身份加入，在它启动之前集群可能无法写入。
  command: '{{>etcd-is-down}} && {{>etcdctl-offline}} && {{>etcd-find-data}} && ctl="$ctl --endpoints={{goodEndpoint}}" && {{>etcd-add-and-start}}'
  host: "{{host}}"
  risk: loses-data
- use: etcd-rejoin-unnamed
  unless: { etcdSetup: [env-file, manifest] }
