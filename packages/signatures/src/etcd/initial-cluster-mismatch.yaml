id: etcd.initial-cluster-mismatch
severity: critical
scope: host
component: etcd
match:
  - any:
      [
        but missing from --initial-,
        "couldn't find local name",
        "--initial-cluster must include",
        to match --initial-cluster=,
      ]
    confidence: confirmed
  - any: [member count is unequal, unmatched member while checking PeerURLs]
    confidence: confirmed
breaks: [etcd-member, api]
explains: [controlplane.bad-flag, workload.crash-loop]
resolvedBy: [object, etcd]
endedBy:
  - all: [ready to serve client requests]
window: never
title:
  en: etcd's list of members does not fit this member or the cluster
  zh: etcd 的成员列表与本成员或现有集群不一致
cause:
  en: initial-cluster on {{host|the host}} must hold this member's own name and peer URL and, when it joins, exactly the members that the cluster has. A name or address differs, or the member was not added first.
  zh: "{{host|该主机}} 的 initial-cluster 必须包含本成员的名称和 peer URL；加入现有集群时，还必须与集群当前的成员完全一致。现在有名称或地址不符，或者还没有先添加该成员。"
checks:
  - text:
      en: Read the settings, and compare them with `etcdctl member list` on a working member.
      zh: 查看配置，并与正常成员上 `etcdctl member list` 的结果对比。
    command: "{{>etcd-settings}} | grep -iE 'initial.(cluster|advertise)|etcd_name|--name|^name'"
    host: "{{host}}"
    unless: { etcd: application }
  - use: application-etcd-checks
fixes:
  - text:
      en: Correct the name, the peer URL and initial-cluster so that they agree with that list. A new member has to be added to the list before it starts. Leave the other members' data alone.
      zh: 改正名称、peer URL 和 initial-cluster，使其与成员列表一致。新成员需要先加入列表再启动。不要改动其他成员的数据。
    unless: { etcd: application }
  - use: application-etcd-fixes
examples:
  fires:
    - "Mar 04 09:00:01 oak-1 etcd[640]: error validating peerURLs {ClusterID:4f1a Members:[] RemovedMemberIDs:[]}: member count is unequal"
    - "Mar 04 09:00:01 oak-1 etcd[640]: --initial-cluster has etcd-oak-1=https://10.9.0.1:2380 but missing from --initial-advertise-peer-urls=https://10.9.0.7:2380"
  quiet:
    - "Mar 04 09:00:01 oak-1 etcd[640]: recognized and used environment variable ETCD_INITIAL_CLUSTER=etcd-oak-1=https://10.9.0.1:2380"
