id: controlplane.datastore-token-mismatch
severity: critical
scope: host
match:
  - all: [bootstrap data already found and encrypted with different token]
    confidence: confirmed
breaks: [api, node-api]
explains: [controlplane.unit-failed]
resolvedBy: [restart]
endedBy:
  - all: [is up and running]
title:
  en: The k3s or RKE2 datastore was encrypted with another token
  zh: k3s 或 RKE2 的数据存储是用另一个 token 加密的
cause:
  en: The datastore holds a cluster whose keys were encrypted with another token than {{host|this server}} has. The token was changed or left out, or this host once ran as a cluster of its own.
  zh: 数据存储中已有一个集群，加密其密钥所用的 token 与 {{host|该 server}} 当前的不同。可能是 token 被修改或漏配，也可能是这台主机曾作为独立集群运行过。
checks:
  - text:
      en: On the first server, or in the backup taken with the snapshot, find the original token.
      zh: 在第一台 server 上，或与快照一同保存的备份中，找到原来的 token。
    command: ls -l {{rancherDir|/var/lib/rancher/*}}/server/token
fixes:
  - text:
      en: Start the server with that token. The data cannot be read without it, so leave the datastore as it is.
      zh: 用该 token 启动 server。没有它就无法读取数据，因此不要改动数据存储。
  - text:
      en: Only if this host is to join another cluster and its own data is not wanted, stop the service and set its server directory aside first.
      zh: 仅当该主机要加入另一个集群且不再需要自身数据时，才先停止服务并移走它的 server 目录。
    risk: loses-data
examples:
  fires:
    - 'time="2025-03-04T09:00:01Z" level=fatal msg="starting kubernetes: preparing server: bootstrap data already found and encrypted with different token"'
  quiet:
    - time="2025-03-04T09:00:01Z" level=info msg="Reconciling bootstrap data between datastore and disk"
