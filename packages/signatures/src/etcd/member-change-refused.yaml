id: etcd.member-change-refused
severity: critical
scope: cluster
component: etcd
match:
  - any:
      [
        "etcdserver: unhealthy cluster",
        re-configuration failed due to not enough started members,
        Peer URLs already exists,
        too many learner members in cluster,
      ]
    # kubeadm retries these while a member that has just joined starts.
    levels: [error, fatal]
    relayed: true
subject: { kind: Cluster, name: cluster }
resolvedBy: []
endedBy:
  - any: [This node has joined the cluster, added to cluster]
title:
  en: etcd refuses to change its members
  zh: etcd 拒绝变更成员
cause:
  en: etcd adds or removes a member only while that cannot cost the quorum, and adds no address twice. Usually its list still holds a member that is down, or one from a join that failed.
  zh: 只有不会危及多数派时，etcd 才允许增删成员，且同一地址不能重复添加。通常是成员列表中还留着已宕机的成员，或上次加入失败的成员。
checks:
  - text:
      en: On a working member, look for one that is unstarted or does not answer.
      zh: 在正常成员上查找未启动（unstarted）或没有响应的成员。
    command: "{{>etcdctl}} && $ctl member list -w table && $ctl endpoint health {{>etcd-all-members}}"
    unless: { etcd: application }
  - use: application-etcd-checks
fixes:
  - text:
      en: If a member is down, bring it back, and repeat the change some seconds later.
      zh: 如果有成员宕机，请先恢复它，稍等几秒后再重试变更。
    unless: { etcd: application }
  - text:
      en: If it is gone for good, take a snapshot and remove it from the list before you add another. Do not turn off strict-reconfig-check.
      zh: 如果该成员已无法恢复，请先做快照，把它从列表中移除，再添加新成员。不要关闭 strict-reconfig-check。
    unless: { etcd: application }
    risk: disrupts
  - use: application-etcd-fixes
examples:
  fires:
    - "Error: etcdserver: unhealthy cluster"
    - "error execution phase control-plane-join/etcd: error creating local etcd static pod manifest file: etcdserver: re-configuration failed due to not enough started members"
  quiet:
    - '{"level":"warn","ts":"2025-03-04T09:00:01.000Z","caller":"clientv3/retry_interceptor.go:62","msg":"retrying of unary invoker failed","error":"rpc error: code = Unknown desc = etcdserver: unhealthy cluster"}'
