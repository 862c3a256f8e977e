id: node.hostname-mismatch
severity: critical
scope: host
match:
  - any:
      [
        is not allowed to modify node,
        cannot modify node,
        with the same name as the requesting node,
        only its own Node object,
      ]
    confidence: confirmed
  - all: [can only create pods with spec.nodeName set to itself]
captures:
  - 'system:node:(?<registered>[\w.-]+)'
  - 'node \W(?<registered>[\w.-]+)\W (?:is not allowed to|cannot) (?:modify|read)'
  - 'node (?<registered>[\w.-]+) cannot modify node'
breaks: [pod-start]
explains:
  [
    node.not-registered,
    workload.rbac-forbidden,
    node.kubelet-stopped-posting,
    node.not-ready,
    network.cni-not-initialized,
  ]
resolvedBy: [restart]
endedBy:
  - all: [Successfully registered node]
window: 3m
title:
  en: The kubelet's node name differs from the name in its certificate
  zh: kubelet 使用的节点名与其证书中的名称不一致
cause:
  en: The kubelet's certificate is for {{registered|one node name}}, but it now calls itself by another, and a node may only touch its own objects. The host was renamed, often by cloud-init or DHCP at a reboot, or was cloned from another node. RBAC is not at fault.
  zh: kubelet 的证书属于 {{registered|原来的节点名}}，而它现在使用另一个名称，节点只能操作属于自己的对象。通常是主机名被修改（如重启时被 cloud-init 或 DHCP 改写），或机器克隆自其他节点。这不是 RBAC 的问题。
checks:
  - text:
      en: Compare the host name with the name after system:node in the certificate.
      zh: 对比主机名与证书中 system:node 后面的名称。
    command: hostname; openssl x509 -noout -subject -in {{>kubelet-certificate}}
    host: "{{host}}"
  - text:
      en: If the node of that name is Ready, another machine holds the name, and this one is a clone.
      zh: 如果该名称的节点是 Ready，说明另一台机器正在使用这个名称，本机是克隆出来的。
    command: kubectl get node {{registered}} -o wide
fixes:
  - text:
      en: "{{registered}} is Ready, so another machine holds that name and this one is its clone. It must not take the name, and has to join as a new node."
      zh: "{{registered}} 处于 Ready，说明该名称正被另一台机器使用，本机是它的克隆。本机不能使用该名称，必须作为新节点加入。"
    needs: [registered]
    when: { origin: clone }
  - text:
      en: A renamed host needs its old name back, as its host name or as the kubelet's --hostname-override. A clone must not take that name, and has to join as a new node.
      zh: 被改名的主机需要恢复原名称：改回主机名，或给 kubelet 加上 --hostname-override。克隆出来的机器不能使用该名称，必须作为新节点加入。
    unless: { origin: clone }
  - text:
      en: If it was renamed, give it the old name back. The command does nothing unless the node of that name is NotReady.
      zh: 如果是主机名被改了，请改回原来的名称。仅当该名称的节点为 NotReady 时，此命令才会生效。
    command: kubectl --kubeconfig {{>kubelet-kubeconfig}} get node {{registered}} --no-headers | grep NotReady && openssl x509 -noout -subject -in {{>kubelet-certificate}} | grep 'system:node:{{registered}}$' && hostnamectl set-hostname {{registered}} && {{>restart-kubelet}}
    host: "{{host}}"
    unless: { origin: clone }
    risk: disrupts
  - text:
      en: A cloned worker, or one that must change its node name, has to be reset and joined again. Check first for local volumes, which are tied to the old name. The command does nothing on a master or an etcd member.
      zh: 克隆出来的工作节点，或必须更改节点名的节点，需要重置后重新加入集群。请先确认有没有本地卷，它们与原节点名绑定。在 master 或 etcd 成员上，此命令不会生效。
    command: test ! -e /etc/kubernetes/manifests/kube-apiserver.yaml && test ! -e /etc/etcd.env && test ! -e /var/lib/etcd/member && kubeadm reset
    host: "{{host}}"
    when: { role: worker, program: kubelet, layout: kubeadm }
    risk: loses-data
  - text:
      en: "A cloned worker has to be reset and joined again; check first for local volumes, which are tied to the old name. Never reset a master for this: that can erase its etcd member."
      zh: 克隆出来的工作节点需要重置后重新加入；请先确认有没有与原节点名绑定的本地卷。切勿为此重置 master 节点，那可能清除它的 etcd 成员。
    unless: { role: "*" }
    risk: loses-data
examples:
  fires:
    - 'Mar 04 09:00:01 elm-2 kubelet[911]: E0304 09:00:01.000000 911 kubelet_node_status.go:92] Unable to register node "elm-2" with API server: nodes "elm-2" is forbidden: node "oak-1" is not allowed to modify node "elm-2"'
    - 'E0304 09:00:01.000000 911 controller.go:144] failed to ensure lease exists, will retry in 7s, error: leases.coordination.k8s.io "elm-2" is forbidden: User "system:node:oak-1" cannot get resource "leases" in API group "coordination.k8s.io" in the namespace "kube-node-lease": can only access node lease with the same name as the requesting node'
  quiet:
    - 'W0304 09:00:01.000000 911 reflector.go:424] failed to list *v1.ConfigMap: configmaps "ledger" is forbidden: User "system:node:oak-1" cannot list resource "configmaps" in API group "" in the namespace "books": no relationship found between node ''oak-1'' and this object'
