id: kubekey.sftp-polluted
severity: critical
scope: object
match:
  - all: [sftp client, packet too long]
    confidence: confirmed
  - all: [Received message too long]
    pattern: 'too long \d{6,}'
    carriers: [command, text]
captures:
  - 'failed to connect to (?<address>[\w.-]*\w)'
endedBy:
  - any: ["success: [", "Pipeline] execute successfully", Installation is complete, Installation is successful]
title:
  en: Text printed at login breaks the SFTP session
  zh: 登录时输出的文字破坏了 SFTP 会话
cause:
  en: >-
    The SSH login works, but the host prints text before SFTP starts, and the client takes it for a packet. It comes from a shell
    start-up file, or from a cloud image that tells root to log in as another user.
  zh: SSH 登录成功，但主机在 SFTP 启动之前输出了文字，客户端把它当成了数据包。这些文字来自 shell 的启动文件，或者云镜像提示 root 改用其他用户登录。
checks:
  - text:
      en: Log in as the cluster file's user. This must print nothing.
      zh: 以集群配置文件中的用户登录，以下命令不应有任何输出。
    command: ssh {{sshUser}}@{{address}} true
fixes:
  - text:
      en: Make ~/.bashrc and /etc/bashrc print only in interactive shells. If the text names another user, put that user into the cluster file.
      zh: 让 ~/.bashrc 和 /etc/bashrc 只在交互式 shell 中输出内容。如果提示改用其他用户，请在集群配置文件中使用该用户。
examples:
  fires:
    - "failed: [plant-w2] failed to connect to 10.20.0.22: new sftp client failed: packet too long"
  quiet:
    - "failed: [plant-w2] failed to connect to 10.20.0.22: new sftp client failed: ssh: subsystem request failed"
