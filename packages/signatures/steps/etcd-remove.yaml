- text:
    en: Save a snapshot from {{goodEndpoint|a good member, whose client URL is GOOD_ENDPOINT}}, and remove the failing one from the cluster.
    zh: 从 {{goodEndpoint|GOOD_ENDPOINT（某个正常成员的客户端地址）}} 保存一份快照，再将故障成员移出集群。
  command: >-
    {{>etcd-is-down}} && {{>etcdctl-offline}} && ctl="$ctl --endpoints={{goodEndpoint}}" && $ctl get health
    && $ctl snapshot save /root/etcd-$(date +%s).db && $ctl member remove {{>etcd-member-id}}
  host: "{{host}}"
  risk: disrupts
- text:
    en: On a good server, save a snapshot.
    zh: 在正常的 server 上保存一份快照。
  command: "{{etcdSetup}} etcd-snapshot save --data-dir {{rancherDir}}"
  when: { etcdSetup: [k3s, rke2] }
- text:
    en: On a good member, save a snapshot.
    zh: 在正常成员上保存一份快照。
  command: "{{>etcdctl}} && $ctl snapshot save /root/etcd-$(date +%s).db"
  when: { etcdSetup: unit-flags }
- text:
    en: On that member, run `etcdctl member remove` with the failing member's ID.
    zh: 在该正常成员上执行 `etcdctl member remove`，指定故障成员的 ID。
  when: { etcdSetup: unit-flags }
  risk: disrupts
- text:
    en: On a good member, run `etcdctl snapshot save`, and then `etcdctl member remove` with the failing member's ID.
    zh: 在正常成员上执行 `etcdctl snapshot save`，再用故障成员的 ID 执行 `etcdctl member remove`。
  unless: { etcdSetup: [env-file, manifest, unit-flags, k3s, rke2] }
  risk: disrupts
