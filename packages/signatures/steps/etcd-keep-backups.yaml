# Hard links take no room on a host that may have none, and outlast the job's `rm`.
- text:
    en: >-
      KubeKey's backup job can delete the last good snapshots while etcd is down. On each etcd host, set them aside now,
      and pause the job (backup-etcd.timer, or root's crontab) until etcd is back.
    zh: etcd 故障期间，KubeKey 的定时备份可能把仅存的可用快照轮转删除。请立即在每台 etcd 主机上另存一份，并暂停该任务（backup-etcd.timer 或 root 的 crontab），待 etcd 恢复后再开启。
  command: cp -al {{etcdBackupDir|/var/backups/kube_etcd}} {{etcdBackupDir|/var/backups/kube_etcd}}.kept-$(date +%s)
  site: { etcdSetup: env-file }
