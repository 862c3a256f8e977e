id: etcd.space-quota-exceeded
severity: critical
scope: cluster
match:
  - any:
      - "database space exceeded"
      - "alarm:NOSPACE"
      - "alarm NOSPACE"
      - "exceeded backend quota"
    confidence: confirmed
  - all: ["etcdserver: no space"]
    none: ["no space left"]
    confidence: confirmed
  - any: ["alarm raised", "due to an alarm", "Active Alarm"]
    all: ["NOSPACE"]
    confidence: confirmed
subject: { kind: Cluster, name: cluster }
explains:
  - etcd.peer-unreachable
  - kubekey.etcd-health-check-failed
  - controlplane.apiserver-etcd-unreachable
  - controlplane.apiserver-unreachable
  - controlplane.leader-election-lost
  - network.service-vip-unreachable
  - node.kubelet-stopped-posting
  - node.not-ready
  - kubesphere.installer-task-failed
  - workload.pods-not-created
# Under this alarm etcd and the API server both still pass their health checks.
resolvedBy: []
endedBy:
  - any: ["alarm disarmed"]
title:
  en: etcd has reached its space quota and refuses writes
  zh: etcd 达到存储配额，拒绝写入
cause:
  en: >-
    The database has grown to its quota (2 GiB by default), and the NOSPACE alarm blocks all writes, however much disk is free.
    Health checks may still pass. The alarm stays until the space is reclaimed and it is disarmed.
  zh: 数据库已达到配额（默认 2 GiB），NOSPACE 告警会阻止一切写入，与磁盘剩余空间无关，健康检查也可能仍显示正常。必须回收空间并手动解除告警。
checks:
  - text:
      en: Read each member's size and raft state. The paths are KubeKey's; kubeadm's certificates are in /etc/kubernetes/pki/etcd.
      zh: 查看各成员的数据库大小和状态。命令中是 KubeKey 的证书路径；kubeadm 的证书在 /etc/kubernetes/pki/etcd。
    command: ETCDCTL_API=3 etcdctl --cacert /etc/ssl/etcd/ssl/ca.pem --cert /etc/ssl/etcd/ssl/admin-$(hostname).pem --key /etc/ssl/etcd/ssl/admin-$(hostname)-key.pem endpoint status --cluster -w table
fixes:
  - text: { en: Take a snapshot., zh: 先保存快照。 }
    command: ETCDCTL_API=3 etcdctl --cacert /etc/ssl/etcd/ssl/ca.pem --cert /etc/ssl/etcd/ssl/admin-$(hostname).pem --key /etc/ssl/etcd/ssl/admin-$(hostname)-key.pem snapshot save /root/etcd-snapshot.db
  - text:
      en: Drop the history up to the current revision, which `endpoint status -w json` shows. Current objects are kept.
      zh: 压缩到当前 revision（可用 `endpoint status -w json` 查看）。只丢弃历史版本，现有对象不受影响。
    command: ETCDCTL_API=3 etcdctl --cacert /etc/ssl/etcd/ssl/ca.pem --cert /etc/ssl/etcd/ssl/admin-$(hostname).pem --key /etc/ssl/etcd/ssl/admin-$(hostname)-key.pem compact REVISION
    destructive: true
  - text:
      en: Defragment on each member in turn. The member does not answer while this runs.
      zh: 依次在每个成员上整理碎片，期间该成员不响应请求。
    command: ETCDCTL_API=3 etcdctl --cacert /etc/ssl/etcd/ssl/ca.pem --cert /etc/ssl/etcd/ssl/admin-$(hostname).pem --key /etc/ssl/etcd/ssl/admin-$(hostname)-key.pem --command-timeout 5m defrag
  - text:
      en: Disarm the alarm. If the database is still near its quota, first raise --quota-backend-bytes (up to 8 GiB) on all members.
      zh: 解除告警。若数据库仍接近配额，先在所有成员上调大 --quota-backend-bytes（不超过 8 GiB）。
    command: ETCDCTL_API=3 etcdctl --cacert /etc/ssl/etcd/ssl/ca.pem --cert /etc/ssl/etcd/ssl/admin-$(hostname).pem --key /etc/ssl/etcd/ssl/admin-$(hostname)-key.pem alarm disarm
examples:
  fires:
    - "Error from server: etcdserver: mvcc: database space exceeded"
    - "memberID:6709410231458873441 alarm:NOSPACE"
    - "2024-05-06 03:12:50.640410 W | etcdserver: alarm NOSPACE raised by peer 5d1c7e90a3b2f461"
    - '{"level":"warn","ts":"2024-05-06T03:12:50.640Z","caller":"etcdserver/apply.go:737","msg":"alarm raised","alarm":"NOSPACE","from":"5d1c7e90a3b2f461"}'
  quiet:
    - '{"level":"info","ts":"2024-05-06T03:12:50.640Z","caller":"etcdserver/quota.go:94","msg":"enabled backend quota with default value","quota-size":"2.1 GB"}'
    - "2024-05-06 03:12:50.640410 C | etcdserver: no space left on device"
