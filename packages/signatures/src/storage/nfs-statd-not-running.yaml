id: storage.nfs-statd-not-running
severity: critical
scope: host
match:
  - all: [rpc.statd is not running but is required for remote locking]
    confidence: confirmed
explains: [storage.mount-option-invalid, workload.pod-stuck]
title:
  en: NFSv3 locking is not running on the node
  zh: 节点上未运行 NFSv3 的锁服务
cause:
  en: >-
    An NFSv3 mount needs rpc.statd on {{host|the node}} for file locks, and it could not be started. The complaint
    about an incorrect mount option that follows is only a consequence.
  zh: NFSv3 挂载需要 {{host|节点}} 上的 rpc.statd 提供文件锁，但它未能启动。随后关于挂载选项不正确的报错只是其后果。
checks:
  - text:
      en: See why it does not run; hardening often masks rpcbind, which it needs.
      zh: 查看它为何没有运行；安全加固常会屏蔽它所依赖的 rpcbind。
    command: systemctl status rpcbind rpc-statd
    host: "{{host}}"
fixes:
  - text:
      en: >-
        Start both, or use NFSv4, which needs neither. The option nolock is safe only if a single pod uses the volume.
      zh: 启动这两个服务，或改用不依赖它们的 NFSv4。只有单个 Pod 使用该卷时，才可以安全地使用 nolock 选项。
    command: systemctl enable --now rpcbind && systemctl start rpc-statd
    host: "{{host}}"
examples:
  fires:
    - |
      mount.nfs: rpc.statd is not running but is required for remote locking.
      mount.nfs: Either use '-o nolock' to keep locks local, or start statd.
      mount.nfs: an incorrect mount option was specified
  quiet:
    - |
      Mar 04 09:12:01 worker-b rpc.statd[702]: Version 2.5.4 starting
