id: etcd.cluster-id-mismatch
severity: critical
scope: cluster
component: etcd
match:
  # Both sides log it.
  - any: ["cluster ID mismatch", "etcdserver: cluster ID mismatch"]
    confidence: confirmed
    relayed: true
breaks: [etcd-member, api]
explains: [workload.crash-loop]
resolvedBy: [etcd]
title:
  en: The etcd members belong to different clusters
  zh: etcd 成员分属不同的集群
cause:
  en: >-
    The members reach each other but refuse each other's messages, because their data carries different cluster IDs. One was
    bootstrapped anew or restored alone, or kept its data from an earlier install.
  zh: 成员之间网络可达，但各自数据中的集群 ID 不同，因此互相拒绝消息。通常是某个成员被重新初始化、单独恢复，或残留了上一次安装的数据。
checks:
  - text:
      en: >-
        On every member, read cluster_id and look for your own namespaces. The side that has them is the one to keep, even if it is the smaller
        or has the lower revision.
      zh: 在每个成员上查看 cluster_id，并查找自己业务的命名空间。应保留存有这些数据的一方，即使它成员更少或 revision 更小。
    command: "{{>etcdctl}} && $ctl endpoint status -w json; $ctl get /registry/namespaces/ --prefix --keys-only --consistency s"
  - use: application-etcd-checks
fixes:
  - use: etcd-keep-backups
  - text:
      en: Save both sides before any change. On every member take a snapshot, or copy the data directory if it does not answer.
      zh: 改动之前先备份双方的数据：在每个成员上保存快照；成员无响应时，改为复制其数据目录。
    command: "{{>etcdctl}} && $ctl snapshot save /root/etcd-$(date +%s).db"
  - text:
      en: >-
        If the side with your data commits, run `etcdctl member remove` there for the member without it. If that side has no majority,
        first rebuild the cluster from it, as `ksbundle explain etcd.data-corrupt` describes.
      zh: 若存有业务数据的一方仍能写入，在这一方用 `etcdctl member remove` 移除没有数据的成员。若这一方不足多数，需先以它重建集群，步骤见 `ksbundle explain etcd.data-corrupt`。
    risk: loses-data
  - use: etcd-rejoin-unnamed
  - use: application-etcd-fixes
examples:
  fires:
    - "2024-05-06 03:12:50.640410 E | rafthttp: request cluster ID mismatch (got 7a31c0de55e2b904 want 1f6b82d4c9a07e13)"
    - '{"level":"warn","ts":"2024-05-06T03:12:50.640Z","caller":"rafthttp/stream.go:653","msg":"request sent was ignored by remote peer due to cluster ID mismatch","remote-peer-id":"5d1c7e90a3b2f461","error":"cluster ID mismatch"}'
  quiet:
    - "2024-05-06 03:12:50.640410 I | etcdserver: restarting member 5d1c7e90a3b2f461 in cluster 7a31c0de55e2b904 at commit index 90210"
