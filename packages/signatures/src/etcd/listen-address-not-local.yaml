id: etcd.listen-address-not-local
severity: critical
scope: host
component: etcd
match:
  - all: ["cannot assign requested address"]
    pattern: 'listen tcp (?<address>\S+):(?:2379|238[01]): bind'
    confidence: confirmed
  - all: ["bind: cannot assign requested address"]
    any: ["etcdmain"]
    confidence: confirmed
breaks: [etcd-member, api]
explains: [workload.crash-loop]
resolvedBy: [object, etcd]
endedBy:
  - all: ["ready to serve client requests"]
window: never
title:
  en: etcd is told to listen on an address that the host does not have
  zh: etcd 配置的监听地址不属于本机
cause:
  en: >-
    No interface of {{host|the host}} has {{address|the address}}, so etcd cannot bind and exits. The host's address has changed,
    or the setting names a cloud's public address or another machine's.
  zh: "{{host|该主机}} 的网卡上没有 {{address|所配置的地址}}，etcd 无法绑定而退出。可能是主机 IP 已变更，或误填了云主机的公网 IP、其他机器的 IP。"
checks:
  - text:
      en: Compare the host's addresses with etcd's listen URLs.
      zh: 对比本机地址与 etcd 的监听地址。
    command: "ip -o -4 addr; {{>etcd-settings}} | grep -i 'listen.*urls'"
    host: "{{host}}"
  - use: application-etcd-checks
fixes:
  - use: etcd-keep-backups
  - text:
      en: If the address changed, give the host its old one back, if no other machine has it, and make it static. Certificates and the member list name that address.
      zh: 若是 IP 变更所致，最好改回原 IP（先确认未被其他机器占用）并设为静态地址，因为证书和成员列表中记录的都是原地址。
    risk: disrupts
  - text:
      en: For a new install, use the interface's address in the installer's settings, such as KubeKey's internalAddress or kubeadm's --apiserver-advertise-address.
      zh: 若是新安装，请在安装工具的配置（如 KubeKey 的 internalAddress、kubeadm 的 --apiserver-advertise-address）中填写网卡上的内网地址。
  - text:
      en: To keep a new address, change etcd's listen and advertise URLs, issue its certificates again, and run `etcdctl member update`.
      zh: 若必须使用新地址，需修改 etcd 的监听和通告地址、重新签发证书，并执行 `etcdctl member update`。
    risk: disrupts
  - use: application-etcd-fixes
examples:
  fires:
    - "2024-05-06 03:12:50.640410 C | etcdmain: listen tcp 203.0.113.40:2380: bind: cannot assign requested address"
    - '{"level":"fatal","ts":"2024-05-06T03:12:50.640Z","caller":"etcdmain/etcd.go:204","msg":"discovery failed","error":"listen tcp 172.20.3.11:2380: bind: cannot assign requested address"}'
  quiet:
    - "2024-05-06 03:12:50.640410 C | etcdmain: listen tcp 172.20.3.11:2380: bind: address already in use"
