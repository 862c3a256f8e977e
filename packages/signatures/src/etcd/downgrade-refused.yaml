id: etcd.downgrade-refused
severity: critical
scope: host
component: etcd
match:
  - all: [cluster cannot be downgraded]
    confidence: confirmed
  - all: [invalid downgrade, server version is lower than determined cluster version]
    confidence: confirmed
breaks: [etcd-member, api]
explains: [workload.crash-loop]
resolvedBy: [object, etcd]
endedBy:
  - all: [ready to serve client requests]
window: never
title:
  en: This etcd is older than its cluster's data
  zh: etcd 程序的版本低于集群数据的版本
cause:
  en: The cluster has run a newer minor version than the etcd on {{host|the host}}, which therefore exits. An older installer or a rollback has put the old program back. The data is sound.
  zh: 集群已经运行过更高的次版本，{{host|该主机}} 上的 etcd 版本较低，因此退出。通常是旧版安装工具或回滚操作换回了旧程序。数据本身没有问题。
checks:
  - text:
      en: Compare the program's version with the cluster's in the error.
      zh: 将程序的版本与报错中的集群版本对比。
    command: "{{>etcd-program-version}}"
    host: "{{host}}"
    unless: { etcd: application }
  - use: application-etcd-checks
fixes:
  - text:
      en: Put back the program or image of the cluster's version. Do not delete the data.
      zh: 换回与集群版本一致的程序或镜像。不要删除数据。
  - use: application-etcd-fixes
examples:
  fires:
    - "2025-03-04 09:00:01.000000 C | etcdserver/membership: cluster cannot be downgraded (current version: 3.4.13 is lower than determined cluster version: 3.5)."
  quiet:
    - "2025-03-04 09:00:01.000000 N | etcdserver/membership: updated the cluster version from 3.4 to 3.5"
