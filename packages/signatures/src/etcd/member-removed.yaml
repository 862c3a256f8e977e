id: etcd.member-removed
severity: critical
scope: host
match:
  - any: ["has been permanently removed from the cluster", "data-dir used by this member must be removed"]
    confidence: confirmed
  - all: ["reject"]
    any:
      - "reject message from removed member"
      - "rejected Raft message from removed member"
      - "rejected stream from remote peer because it was removed"
      - "since it was removed"
    # A member that has just been removed is turned away for a moment.
    lasting: 1m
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
  - node.not-ready
  - workload.crash-loop
resolvedBy: [object, etcd]
endedBy:
  - all: ["ready to serve client requests"]
title:
  en: A removed etcd member is starting with its old data
  zh: 已被移除的 etcd 成员仍以旧数据启动
cause:
  en: >-
    The cluster has removed this member, and never accepts a removed ID again. Its data directory still holds that ID,
    so etcd stops each time that it reaches its peers.
  zh: 集群已移除该成员，而被移除的 ID 永远不会再被接受。其数据目录中仍保存着旧 ID，因此 etcd 每次连上其他成员就会退出。
checks:
  - text:
      en: On a working member, confirm that this one is not listed under its old ID. The paths are KubeKey's.
      zh: 在正常成员上确认列表中已没有它的旧 ID。命令中是 KubeKey 的证书路径。
    command: ETCDCTL_API=3 etcdctl --cacert /etc/ssl/etcd/ssl/ca.pem --cert /etc/ssl/etcd/ssl/admin-$(hostname).pem --key /etc/ssl/etcd/ssl/admin-$(hostname)-key.pem member list -w table
fixes:
  - text:
      en: On the removed member only, stop etcd and move its data aside. If the removal was intended, disable the service and stop here.
      zh: 仅在被移除的成员上停止 etcd 并移走数据。若本就打算下线它，禁用服务即可，无需后续步骤。
    command: systemctl stop etcd && mv /var/lib/etcd/member /var/lib/etcd-member.removed
    destructive: true
  - text:
      en: On a working member, add it as a new member. Start it with the settings that this prints.
      zh: 在正常成员上将其作为新成员加入，并按命令输出的配置启动。
    command: ETCDCTL_API=3 etcdctl --cacert /etc/ssl/etcd/ssl/ca.pem --cert /etc/ssl/etcd/ssl/admin-$(hostname).pem --key /etc/ssl/etcd/ssl/admin-$(hostname)-key.pem member add NAME --peer-urls https://ADDRESS:2380
examples:
  fires:
    - "2024-05-06 03:12:50.640410 E | etcdserver: the member has been permanently removed from the cluster"
    - '{"level":"warn","ts":"2024-05-06T03:12:50.640Z","caller":"etcdserver/server.go:1151","msg":"data-dir used by this member must be removed"}'
    - "2024-05-06 03:12:50.640410 W | rafthttp: rejected the stream from peer 5d1c7e90a3b2f461 since it was removed"
  quiet:
    - "2024-05-06 03:12:50.640410 I | etcdserver/membership: removed member 5d1c7e90a3b2f461 from cluster 7a31c0de55e2b904"
