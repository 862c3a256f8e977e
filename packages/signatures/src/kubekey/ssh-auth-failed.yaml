id: kubekey.ssh-auth-failed
severity: critical
scope: object
match:
  - all: [could not establish connection to]
    any: [unable to authenticate, no supported methods remain, too many authentication failures]
    confidence: confirmed
  - any:
      [
        Failed to read keyfile,
        The given SSH key could not be parsed,
        "Must specify at least one of password, private key",
      ]
    carriers: [command, text]
    confidence: confirmed
  # Git clients in a cluster use the same SSH library.
  - all: ["ssh: unable to authenticate"]
    none: [git, clone, repository]
    carriers: [command, text]
  - all: [failed to dial, ssh server, unable to authenticate]
    confidence: confirmed
  - any:
      [
        "no authentication method available: provide password",
        "private key file not found:",
        failed to parse private key,
        failed to read private key,
      ]
    carriers: [command, text]
    alongside: { any: ["[Playbook ", ") run failed", provide password, init connector] }
captures:
  - 'failed to dial (?<address>[\w.-]+):(?<port>\d+) ssh server'
  - 'connection to (?<address>[\w.-]+):(?<port>\d+)'
  - 'failed to connect to (?<address>[\w.-]*\w)'
endedBy:
  - any: ["Pipeline] execute successfully", Installation is complete, Congratulations! Installation is successful]
title:
  en: KubeKey has no SSH key or password that the host accepts
  zh: KubeKey 通过 SSH 登录主机时认证失败
cause:
  en: >-
    kk could not log in to {{address|a host}}: the user, password or key in the cluster file is refused, or the key file cannot be read. kk
    uses SSH even for the machine that it runs on, and falls back on ~/.ssh/id_rsa when given no password.
  zh: >-
    kk 无法登录 {{address|某台主机}}：集群配置文件中的用户名、密码或密钥被拒绝，或者密钥文件无法读取。即使是本机，kk 也要通过 SSH 连接；未配置密码时默认使用 ~/.ssh/id_rsa。
checks:
  - text:
      en: From where kk runs, log in as the cluster file's user.
      zh: 在运行 kk 的机器上，用集群配置文件中的用户登录一次。
    command: ssh -v -p {{port|22}} {{sshUser}}@{{address}} true
  - text:
      en: On that host, see which logins sshd allows.
      zh: 在目标主机上查看 sshd 允许哪些登录方式。
    command: sshd -T | grep -iE 'permitrootlogin|passwordauthentication|pubkey'
fixes:
  - text:
      en: Correct user and password under hosts, with the password in quotes. Or install a key that has no passphrase, and name it in privateKeyPath.
      zh: 改正 hosts 中的 user 和 password（密码要加引号）；或者分发一把不带口令的密钥，并通过 privateKeyPath 指定。
    command: ssh-copy-id -p {{port|22}} "${SSH_USER:?}"@{{address}}
  - text:
      en: If ssh logs in with an RSA key and kk does not, use an Ed25519 key. OpenSSH 8.8 and later refuse the SHA-1 signatures of older kk releases.
      zh: 如果 ssh 能用 RSA 密钥登录而 kk 不能，请改用 Ed25519 密钥。OpenSSH 8.8 起不再接受旧版 kk 使用的 SHA-1 签名。
examples:
  fires:
    - "failed: [plant-w1] failed to connect to 10.20.0.21: could not establish connection to 10.20.0.21:22: ssh: handshake failed: ssh: unable to authenticate, attempted methods [none password], no supported methods remain"
    - 'ERRO[09:14:02 CST] Failed to connect to 10.20.0.21: Failed to validate ssh connection parameters: Failed to read keyfile "/root/.ssh/id_rsa": no such file or directory  node=10.20.0.21'
    - "[plant-w1]: no authentication method available: provide password, private_key_content, or private_key"
  quiet:
    - "E0506 11:12:46.100200       1 sync.go:88] fetch failed: ssh: handshake failed: ssh: unable to authenticate, attempted methods [none publickey]"
