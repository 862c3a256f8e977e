id: etcd.space-quota-near
severity: warning
scope: cluster
component: etcd
title:
  en: etcd is near its space quota
  zh: etcd 即将达到存储配额
cause:
  en: At its quota etcd refuses every write, however much disk is free. The file's size counts, not the part in use, and the file shrinks only when it is defragmented.
  zh: 达到配额后，etcd 会拒绝一切写入，与磁盘剩余空间无关。配额按文件大小计算，而不是实际使用量；文件只有在整理碎片后才会变小。
checks:
  - text:
      en: Compare dbSize with dbSizeInUse.
      zh: 对比 dbSize 和 dbSizeInUse。
    command: "{{>etcdctl}} && $ctl endpoint status {{>etcd-all-members}} -w json"
  - text:
      en: On a member, see whether the quota has been raised from its default of 2 GiB.
      zh: 在任一成员上确认配额是否已从默认的 2 GiB 调大。
    command: "{{>etcd-settings}} | grep -i quota.backend"
    when: { confidence: possible }
  - text:
      en: If most of it is in use, see which kind of object there is most of.
      zh: 如果大部分空间都在使用，查看哪类对象数量最多。
    command: kubectl get --raw /metrics | grep -E '^(apiserver_storage_objects|etcd_object_counts)' | sort -g -k2 | tail
  - use: application-etcd-checks
fixes:
  - text:
      en: If one kind of object piles up, such as events or finished Jobs, stop whatever creates it.
      zh: 如果某类对象在不断堆积（例如事件或已结束的 Job），先停止产生它们的来源。
  - text:
      en: If much of the file is free, take a snapshot and defragment one member at a time, the leader last. It does not answer meanwhile, and needs free disk for a second copy. So see `df` first. With only one member, the API stalls until it is done.
      zh: 如果文件中空闲部分较多，先保存快照，再逐个成员整理碎片，leader 放在最后。期间该成员不响应请求，且磁盘须能再容纳一份数据库。请先用 `df` 确认空间。只有一个成员时，整理期间集群 API 不可用。
    command: "{{>etcdctl}} && $ctl snapshot save /root/etcd-before-defrag.db && {{>etcd-defrag}}"
    risk: disrupts
    unless: { etcd: application }
  - text:
      en: Otherwise raise --quota-backend-bytes (up to 8 GiB) on all members, restarting one at a time.
      zh: 否则，在所有成员上调大 --quota-backend-bytes（不超过 8 GiB）并逐个重启。
    risk: disrupts
  - use: application-etcd-fixes
examples:
  fires:
    - "https://172.20.3.11:2379, 5d1c7e90a3b2f461, 3.4.13, 2.0 GB, true, false, 41, 90210, 90210, "
  quiet:
    - "https://172.20.3.11:2379, 5d1c7e90a3b2f461, 3.4.13, 900 MB, true, false, 41, 90210, 90210, "
    - "https://172.20.3.11:2379, 5d1c7e90a3b2f461, 3.4.13, 3.1 GB, true, false, 41, 90210, 90210, "
