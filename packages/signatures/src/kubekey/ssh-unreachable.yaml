id: kubekey.ssh-unreachable
severity: critical
scope: object
match:
  - all: [could not establish connection to, dial tcp]
    pattern: 'could not establish connection to \S+:\d+: ?dial tcp'
    confidence: confirmed
  - all: [failed to connect to, dial tcp]
    pattern: 'dial tcp \S+:22: '
    carriers: [command, text]
  # Something accepts the connection and drops it: another program's port, hosts.deny or sshd's MaxStartups.
  - all: [could not establish connection to, "ssh: handshake failed"]
    any: ["handshake failed: EOF", connection reset by peer, "i/o timeout"]
    confidence: possible
  - all: [failed to dial, ssh server, dial tcp]
    confidence: confirmed
captures:
  - 'failed to dial (?<address>[\w.-]+):(?<port>\d+) ssh server'
  - 'connection to (?<address>[\w.-]+):(?<port>\d+)'
endedBy:
  - any: ["Pipeline] execute successfully", Installation is complete, Congratulations! Installation is successful]
title:
  en: KubeKey cannot reach a host's SSH port
  zh: KubeKey 连不上主机的 SSH 端口
cause:
  en: >-
    No SSH server answers at {{address|the host's address}} on {{port|the configured port}}, so no password was tried. sshd is not running or uses
    another port, a firewall is in the way, or the address is wrong.
  zh: >-
    {{address|主机地址}} 的 {{port|SSH}} 端口上没有 SSH 服务应答，因此还没到验证密码这一步。可能是 sshd 未运行或使用了其他端口、被防火墙拦截，或者地址填错了。
checks:
  - text:
      en: On that host, see whether sshd listens, and on which port.
      zh: 在目标主机上查看 sshd 是否在监听，以及监听的端口。
    command: ss -ltnp | grep sshd
    host: "{{address}}"
fixes:
  - text:
      en: Correct address under hosts in the cluster file, and add port if it is not 22. An all-in-one installation needs a cluster file for that too.
      zh: 改正集群配置文件 hosts 中的 address；端口不是 22 时要加上 port。All-in-One 安装如需改端口，同样要使用配置文件。
  - text:
      en: If sshd is not running, install openssh-server and start it, even on the machine where kk runs.
      zh: 如果 sshd 未运行，请安装 openssh-server 并启动；运行 kk 的机器也不例外。
    command: systemctl enable --now {{>sshd-unit}}
    host: "{{address}}"
examples:
  fires:
    - "failed: [plant-w1] failed to connect to 10.20.0.21: could not establish connection to 10.20.0.21:22: dial tcp 10.20.0.21:22: connect: connection refused"
    - "ERRO[09:14:02 CST] Failed to connect to 10.20.0.21: could not establish connection to 10.20.0.21:2202: dial tcp 10.20.0.21:2202: i/o timeout  node=10.20.0.21"
    - "[plant-w1]: failed to dial 10.20.0.21:2202 ssh server: dial tcp 10.20.0.21:2202: connect: no route to host"
  quiet:
    - "failed: [plant-w1] failed to connect to 10.20.0.21: could not establish connection to 10.20.0.21:22: ssh: handshake failed: ssh: unable to authenticate"
