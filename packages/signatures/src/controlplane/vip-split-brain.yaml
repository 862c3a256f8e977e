id: controlplane.vip-split-brain
severity: critical
scope: cluster
match:
  # A healed split logs this once. It goes on only while the other holder hears nothing.
  - any: ["with lower priority", "lower prio advert"]
    all: ["forcing new election"]
    atLeast: 4
    without: { all: ["Entering BACKUP STATE"], none: ["(init)"] }
  - any: ["received an invalid passwd", "ip address associated with VRID"]
    atLeast: 3
    confidence: possible
breaks: [api]
explains: [controlplane.vip-flapping, controlplane.lb-no-backend, controlplane.endpoint-down]
resolvedBy: []
window: 1m
title:
  en: Two hosts hold the virtual IP
  zh: 虚拟 IP 同时出现在两台主机上（脑裂）
cause:
  en: >-
    {{hosts|Two hosts}} hold {{address|the virtual IP}} at once, because their keepalived instances do not hear each other.
    Clients reach whichever answered ARP last, so connections break at random.
  zh: "{{hosts|两台主机}} 上的 keepalived 收不到对方的通告，同时持有 {{address|虚拟 IP}}。客户端会连到最后应答 ARP 的那一台，连接因此随机中断。"
checks:
  - text:
      en: On each holder, watch the adverts. Seeing only its own means that the network drops them; seeing both, a local firewall or unequal settings.
      zh: 在每台持有者上抓取通告。只看到本机的，说明被网络丢弃；双方的都能看到，则是本机防火墙拦截或配置不一致。
    command: timeout 10 tcpdump -nn -i any ip proto 112
  - text:
      en: The router ID, advert interval, password and addresses must be the same on all hosts. The last line is a short hash of the password.
      zh: 各主机的 virtual_router_id、通告间隔、密码和虚拟地址必须一致。最后一行是密码的短哈希。
    command: grep -v auth_pass /etc/keepalived/keepalived.conf; awk '/auth_pass/ {print $2}' /etc/keepalived/keepalived.conf | sha256sum | cut -c1-3
fixes:
  - text:
      en: Let VRRP, which is IP protocol 112, through each host's firewall.
      zh: 在每台主机的防火墙上放行 VRRP（IP 协议号 112）。
    command: "{{>firewalld --add-protocol=vrrp}}"
    site: { os: [rhel, suse] }
  - text:
      en: Let VRRP, which is IP protocol 112, through each host's firewall.
      zh: 在每台主机的防火墙上放行 VRRP（IP 协议号 112）。
    command: ufw allow to 224.0.0.18
    site: { os: debian }
  - text:
      en: Where the network drops multicast, as most clouds do, list the other hosts under `unicast_peer` and reload keepalived.
      zh: 若网络不支持组播（多数云平台如此），在 `unicast_peer` 中列出其他主机并重新加载 keepalived。
    risk: disrupts
examples:
  fires:
    - |
      [root@lb-a ~]# ip -o addr
      2: eth0    inet 172.20.3.5/24 brd 172.20.3.255 scope global eth0
      2: eth0    inet 172.20.3.100/32 scope global eth0
      [root@lb-b ~]# ip -o addr
      2: eth0    inet 172.20.3.6/24 brd 172.20.3.255 scope global eth0
      2: eth0    inet 172.20.3.100/32 scope global eth0
  quiet:
    - |
      [root@lb-a ~]# ip -o addr
      2: eth0    inet 172.20.3.5/24 brd 172.20.3.255 scope global eth0
      2: eth0    inet 172.20.3.100/32 scope global eth0
      3: docker0    inet 172.17.0.1/16 scope global docker0
      4: kube-ipvs0    inet 10.233.0.1/32 scope global kube-ipvs0
      [root@lb-b ~]# ip -o addr
      2: eth0    inet 172.20.3.6/24 brd 172.20.3.255 scope global eth0
      3: docker0    inet 172.17.0.1/16 scope global docker0
      4: kube-ipvs0    inet 10.233.0.1/32 scope global kube-ipvs0
