id: storage.volume-full
severity: critical
scope: object
match:
  # The words alone fit any disk; an application's data path or own wording points to its volume.
  - any: [no space left on device, disk quota exceeded]
    pattern: '/prometheus|\bwal/|chunks_head|compact|/var/lib/(?:mysql|postgresql|grafana|rabbitmq|kafka|redis|mongo|influxdb|clickhouse|registry|ldap)|/bitnami/|jenkins_home|elasticsearch/data|opensearch/data|/nexus-data|/var/www/|/loki|(?:^|[\s"''])/(?:data|storage|export|mnt)\b|pg_(?:wal|xlog|logical|stat)|postmaster\.pid|could not (?:extend|write to) file|InnoDB|errcode: 28|errno:? 28 - |WiredTiger|saving DB|AOF file|append.only file|kubernetes\.io~(?:csi|nfs|rbd|iscsi)|java\.io\.IOException|FileSystemException'
    none:
      [
        inotify,
        /sys/fs/cgroup,
        docker,
        containerd,
        overlay,
        etcd,
        member/,
        /tmp/,
        /dev/shm,
        shared memory,
        kubernetes.io~projected,
        kubernetes.io~secret,
      ]
  - any:
      - flood stage disk watermark
      - disk usage exceeded flood-stage watermark
      - index read-only / allow delete (api)
      - has reached its minimum free disk threshold
      - has reached its minimum free drive threshold
      - XMinioStorageFull
      - Disk is full writing
      - Operating system error number 28
    none: [is disabled]
breaks: [container]
explains:
  - kubesphere.redis-unavailable
  - kubesphere.openldap-unavailable
  - kubesphere.jenkins-not-ready
  - kubesphere.elasticsearch-unavailable
# A database may stay Ready while it refuses writes.
resolvedBy: [restart]
title:
  en: A persistent volume is full
  zh: PV 空间已满
cause:
  en: >-
    The application in {{pod|a pod}} has no room left for its data. A block volume fills up by itself, whatever the
    node has free; a local or NFS volume shares the disk that lies beneath it.
  zh: "{{pod|应用}} 已没有空间写入数据。块存储卷写满与节点的剩余空间无关；本地卷或 NFS 卷则与其底层磁盘共用空间。"
checks:
  - text:
      en: See which mount is full. Use df -i as well, since inodes can run out first.
      zh: 查看是哪个挂载点已满。也请用 df -i 查看，inode 可能先耗尽。
    command: kubectl -n {{namespace}} exec {{pod}} -- df -h
fixes:
  - text:
      en: >-
        If the class has allowVolumeExpansion, ask for a larger size; some drivers finish only when the pod restarts.
        For a local or NFS volume, grow or clear the disk beneath.
      zh: 如果存储类启用了 allowVolumeExpansion，请调大容量；部分驱动要在 Pod 重启后才能完成扩容。本地卷或 NFS 卷则需扩容或清理底层磁盘。
    command: kubectl -n {{namespace}} patch pvc {{claim}} -p '{"spec":{"resources":{"requests":{"storage":"'"${SIZE:?}"'"}}}}'
  - text:
      en: >-
        Shorten the application's retention so that it does not recur. Never delete a database's write-ahead log by
        hand.
      zh: 缩短应用的数据保留期，避免再次写满。切勿手工删除数据库的预写日志。
examples:
  fires:
    - |
      level=warn ts=2024-05-06T08:10:11.204Z caller=scrape.go:1180 msg="Scrape commit failed" err="write to WAL: log samples: write /prometheus/wal/00000412: no space left on device"
    - |
      2024-05-06 08:10:11.204 UTC [41] PANIC:  could not write to file "pg_wal/xlogtemp.41": No space left on device
    - |
      [2024-05-06T08:10:11,204][WARN ][o.e.c.r.a.DiskThresholdMonitor] [logs-0] flood stage disk watermark [95%] exceeded on [logs-0] free: 410mb[2%], all indices on this node will be marked read-only
    - |
      API: PutObject() Error: Storage backend has reached its minimum free drive threshold. Please delete a few objects to proceed.
    - |
      Filesystem      Size  Used Avail Use% Mounted on
      /dev/rbd2       9.8G  9.8G     0 100% /data
    - |
      Filesystem      Size  Used Avail Use% Mounted on
      overlay          80G   21G   59G  27% /
      /dev/vdc         20G   20G     0 100% /srv/ledger
    - |
      cp: error writing '/mnt/volume/big.bin': No space left on device
  quiet:
    - |
      Filesystem      Size  Used Avail Use% Mounted on
      /dev/loop3      9.8G  9.8G     0 100% /snap/core/17200
    - |
      write /data/docker/tmp/GetImageBlob4410: no space left on device
    - |
      inotify_add_watch /data/app: no space left on device
    - |
      Filesystem      Size  Used Avail Use% Mounted on
      overlay          80G   80G     0 100% /
      /dev/vda1        80G   80G     0 100% /cache
