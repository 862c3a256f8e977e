id: node.address-not-local
severity: warning
scope: host
match:
  - all: [failed to validate nodeIP]
    confidence: confirmed
  - all: ["can't get ip address of node"]
    lasting: 1m
captures:
  - 'node IP: \W*(?<address>[\da-f.:]+)'
breaks: [node]
resolvedBy: [restart]
window: 2m
title:
  en: The kubelet cannot settle on its node's address
  zh: kubelet 无法确定节点的 IP 地址
cause:
  en: No interface of {{host|the node}} has {{address|an address that the kubelet can use}}. The host's address has changed, or --node-ip names a public address that a cloud only translates.
  zh: "{{host|该节点}} 的网卡上没有 {{address|kubelet 可用的地址}}。可能是主机的 IP 变了，或 --node-ip 填的是云平台 NAT 映射的公网地址。"
checks:
  - text:
      en: Compare the flag with the host's addresses.
      zh: 对比启动参数和主机的实际地址。
    command: pgrep -a kubelet | grep -o 'node-ip[= ][^ ]*'; ip -br addr
    host: "{{host}}"
    when: { layout: [kubeadm, binary, rke2] }
  - text:
      en: Compare the flag with the host's addresses.
      zh: 对比启动参数和主机的实际地址。
    command: grep -s node-ip {{>kubelet-settings}}; ip -br addr
    host: "{{host}}"
    when: { layout: k3s }
fixes:
  - text:
      en: If the address changed by accident, give the old one back and make it static; on a master, certificates and etcd depend on it. Otherwise set --node-ip to an address that the host has.
      zh: 如果 IP 是意外变化的，请改回原地址并设为静态；master 的证书和 etcd 都依赖这个地址。否则请把 --node-ip 改为主机上实际存在的地址。
examples:
  fires:
    - 'Mar 04 09:00:01 oak-1 kubelet[911]: E0304 09:00:01.000000 911 run.go:74] "Failed to set some node status fields" err="failed to validate nodeIP: node IP: \"10.9.0.7\" not found in the host''s network interfaces" node="oak-1"'
  quiet:
    - I0304 09:00:01.000000 911 setters.go:77] "Using node IP" IP="10.9.0.7"
