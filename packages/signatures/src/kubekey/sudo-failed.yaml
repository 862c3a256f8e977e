id: kubekey.sudo-failed
severity: critical
scope: object
match:
  - any:
      - is not in the sudoers file
      - is not allowed to run sudo on
      - is not allowed to execute
      - may not run sudo on
      - no tty present and no askpass program
      - a terminal is required to read the password
      - "sudo: a password is required"
      - "sudo: no password was provided"
      - incorrect password attempt
      - you must have a tty to run sudo
      - you are not allowed to preserve the environment
      - must be owned by uid 0 and have the setuid bit set
      - no valid sudoers sources found
      - "sudo: PAM account management error"
    carriers: [command, text]
    alongside: &kubekey
      any:
        [
          Failed to exec command,
          sudo -E /bin/,
          "Pipeline] execute failed",
          Process exited with status,
          "[GreetingsModule]",
        ]
    confidence: confirmed
  - any: [Failed to exec command, Process exited with status]
    pattern: "不在 ?sudoers ?文件中|未出现在 ?sudoers|无权保留环境|次错误密码尝试|没有终端存在|sudo[:：] ?需要密码"
    confidence: confirmed
  - any: ["Sorry, try again", "[sudo] password for"]
    pattern: 'Sorry, try again|password for \S+: ?: Process exited'
    carriers: [command, text]
    alongside: *kubekey
  - all: [Current user is, Please use root]
    carriers: [command, text]
endedBy:
  - any: ["Pipeline] execute successfully", Installation is complete, Congratulations! Installation is successful]
title:
  en: sudo refuses KubeKey's user
  zh: sudo 拒绝了 KubeKey 使用的用户
cause:
  en: >-
    kk runs every command through `sudo -E`. On {{host|a host}}, its user may not use sudo or keep the environment, or sudo wants a
    password that kk does not have.
  zh: >-
    kk 的每条命令都通过 `sudo -E` 执行。在 {{host|某台主机}} 上，该用户无权使用 sudo 或保留环境变量，或者 sudo 要求输入密码而 kk 无法提供。
checks:
  - text:
      en: Log in as the cluster file's user, and do as kk does. It must print root.
      zh: 以集群配置文件中的用户登录，按 kk 的方式执行一次，应当输出 root。
    command: sudo -n -E /bin/bash -c whoami
fixes:
  - text:
      en: "As root on each host, add the line `USER ALL=(ALL) NOPASSWD:SETENV: ALL` for kk's user, and remove it after the installation. Or use root in the cluster file."
      zh: "在每台主机上以 root 身份为 kk 的用户添加一行 `USER ALL=(ALL) NOPASSWD:SETENV: ALL`，安装完成后再删除。也可以直接在集群配置文件中使用 root。"
    command: visudo -f /etc/sudoers.d/kubekey
examples:
  fires:
    - |
      failed: [plant-w1] [Greetings] exec failed after 3 retries: Failed to exec command: sudo -E /bin/bash -c "echo hello"
      deploy is not in the sudoers file.  This incident will be reported.: Process exited with status 1
    - |
      Failed to exec command: sudo -E /bin/sh -c "mkdir -p /tmp/kubekey"
      deploy 不在 sudoers 文件中。此事将被报告。: Process exited with status 1
  quiet:
    - |
      Failed to exec command: sudo -E /bin/bash -c "systemctl restart chronyd"
      Unit chronyd.service not found.: Process exited with status 5
    - "May  6 11:12:46 plant-w1 sudo[4120]: guest : 3 incorrect password attempts ; TTY=pts/0 ; USER=root"
