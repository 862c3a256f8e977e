id: kubekey.sftp-unavailable
severity: critical
scope: object
match:
  - any: [new sftp client failed, failed to create sftp client, Failed to get sftp client]
    pattern: 'subsystem request failed|\bEOF\b|server unexpectedly closed'
endedBy:
  - any: ["success: [", "Pipeline] execute successfully", Installation is complete, Installation is successful]
title:
  en: A host accepts SSH but offers no SFTP
  zh: 主机可以 SSH 登录，但不提供 SFTP
cause:
  en: >-
    kk copies every file over SFTP, which this sshd refuses or ends at once. Its Subsystem line is missing or names a program
    that is not there, as after a hardening or a hand-built OpenSSH. An expired password ends the session too.
  zh: kk 的文件都通过 SFTP 传输，而这台主机的 sshd 拒绝或立即关闭了 SFTP。通常是安全加固或手工升级 OpenSSH 之后，Subsystem 配置缺失或指向不存在的程序；密码过期也会导致会话被关闭。
checks:
  - text:
      en: On that host, read the setting.
      zh: 在该主机上查看这项配置。
    command: sshd -T | grep -i subsystem
fixes:
  - text:
      en: Set `Subsystem sftp internal-sftp` in /etc/ssh/sshd_config, then test the file and reload sshd.
      zh: 在 /etc/ssh/sshd_config 中设置 `Subsystem sftp internal-sftp`，校验该文件后重新加载 sshd。
    command: sshd -t && systemctl reload {{>sshd-unit}}
examples:
  fires:
    - "failed: [plant-w2] failed to connect to 10.20.0.22: new sftp client failed: ssh: subsystem request failed"
  quiet:
    - "failed: [plant-w2] failed to connect to 10.20.0.22: new sftp client failed: packet too long"
