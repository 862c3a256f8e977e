id: controlplane.files-newer-than-datastore
severity: critical
scope: host
match:
  - all: [newer than datastore and could cause]
    confidence: confirmed
breaks: [api, node-api]
explains: [controlplane.unit-failed]
resolvedBy: [restart]
endedBy:
  - all: [is up and running]
title:
  en: A k3s or RKE2 server's keys on disk differ from the datastore's
  zh: k3s 或 RKE2 server 磁盘上的密钥与数据存储中的不一致
cause:
  en: The files that the message lists are newer than their copies in the datastore, so {{host|the server}} stops rather than replace the cluster's keys. This follows a restore, a changed token or an edit by hand.
  zh: 报错中列出的文件比数据存储中的副本更新，{{host|该 server}} 为避免覆盖集群密钥而停止启动。恢复快照、更换 token 或手工修改之后会出现这种情况。
checks:
  - text:
      en: See when they were changed.
      zh: 查看这些文件的修改时间。
    command: ls -lt {{rancherDir|/var/lib/rancher/*}}/server/cred {{rancherDir|/var/lib/rancher/*}}/server/tls
    host: "{{host}}"
fixes:
  - text:
      en: Copy the server's tls and cred folders elsewhere before you change them.
      zh: 改动之前，先把 server 的 tls 和 cred 目录复制到别处。
  - text:
      en: Move just the listed files to a backup directory, and start the service; it writes them again from the datastore. Keep the backup, above all of encryption-config.json, without which newer Secrets may be unreadable.
      zh: 只把列出的文件移到备份目录，再启动服务，它会从数据存储中重新生成。请保留备份，尤其是 encryption-config.json，缺少它可能无法读取较新的 Secret。
    risk: disrupts
examples:
  fires:
    - time="2025-03-04T09:00:01Z" level=fatal msg="/var/lib/rancher/k3s/server/cred/passwd newer than datastore and could cause a cluster outage. Remove the file(s) from disk and restart to be recreated from datastore."
  quiet:
    - time="2025-03-04T09:00:01Z" level=warning msg="Updating bootstrap data on disk from datastore"
