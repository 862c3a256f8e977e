id: etcd.cluster-id-mismatch
severity: critical
scope: cluster
match:
  - any: ["cluster ID mismatch", "etcdserver: cluster ID mismatch"]
    confidence: confirmed
explains:
  - etcd.quorum-lost
  - etcd.peer-unreachable
  - etcd.leader-churn
  - kubekey.etcd-health-check-failed
  - kubesphere.installer-task-failed
  - controlplane.apiserver-etcd-unreachable
  - controlplane.lb-no-backend
  - controlplane.apiserver-unreachable
  - controlplane.leader-election-lost
  - workload.crash-loop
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
      en: On every member, compare cluster_id and revision. Keep the side with your data, which normally has the higher revision.
      zh: 在每个成员上比较 cluster_id 和 revision。应保留存有业务数据的一方，其 revision 通常更大。
    command: ETCDCTL_API=3 etcdctl --cacert /etc/ssl/etcd/ssl/ca.pem --cert /etc/ssl/etcd/ssl/admin-$(hostname).pem --key /etc/ssl/etcd/ssl/admin-$(hostname)-key.pem endpoint status -w json
fixes:
  - text:
      en: On the odd member only, stop etcd and move its data aside.
      zh: 仅在不一致的成员上停止 etcd，并将其数据移走。
    command: systemctl stop etcd && mv /var/lib/etcd/member /var/lib/etcd-member.other-cluster
    destructive: true
  - text:
      en: >-
        From a good member, run `etcdctl member remove` for it if it is listed, then `member add`. Start it with the settings that
        `member add` prints, which include ETCD_INITIAL_CLUSTER_STATE=existing.
      zh: 在正常成员上先用 `etcdctl member remove` 移除它（若仍在列表中），再执行 `member add`，并按其输出的配置（含 ETCD_INITIAL_CLUSTER_STATE=existing）启动该成员。
    destructive: true
examples:
  fires:
    - "2024-05-06 03:12:50.640410 E | rafthttp: request cluster ID mismatch (got 7a31c0de55e2b904 want 1f6b82d4c9a07e13)"
    - '{"level":"warn","ts":"2024-05-06T03:12:50.640Z","caller":"rafthttp/stream.go:653","msg":"request sent was ignored by remote peer due to cluster ID mismatch","remote-peer-id":"5d1c7e90a3b2f461","error":"cluster ID mismatch"}'
  quiet:
    - "2024-05-06 03:12:50.640410 I | etcdserver: restarting member 5d1c7e90a3b2f461 in cluster 7a31c0de55e2b904 at commit index 90210"
