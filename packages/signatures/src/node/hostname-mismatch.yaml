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
explains:
  - workload.rbac-forbidden
  - node.kubelet-stopped-posting
  - node.not-ready
  - network.cni-not-initialized
  - workload.pod-stuck
  - workload.unavailable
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
    command: hostname; openssl x509 -noout -subject -in /var/lib/kubelet/pki/kubelet-client-current.pem
    host: "{{host}}"
fixes:
  - text:
      en: If the host was renamed, give it the old name back. To keep the new host name, pass the old one to the kubelet as --hostname-override instead.
      zh: 如果是主机名被改了，请改回原来的名称。想保留新主机名，可以改为给 kubelet 加上 --hostname-override 并填写原名称。
    command: hostnamectl set-hostname {{registered}} && systemctl restart kubelet
    host: "{{host}}"
  - text:
      en: A cloned worker, or one that must change its node name, has to be reset and joined again. Check first for local volumes, which are tied to the old name.
      zh: 克隆出来的工作节点，或必须更改节点名的节点，需要重置后重新加入集群。请先确认有没有本地卷，它们与原节点名绑定。
    command: kubeadm reset
    host: "{{host}}"
    destructive: true
examples:
  fires:
    - 'Mar 04 09:00:01 elm-2 kubelet[911]: E0304 09:00:01.000000 911 kubelet_node_status.go:92] Unable to register node "elm-2" with API server: nodes "elm-2" is forbidden: node "oak-1" is not allowed to modify node "elm-2"'
    - 'E0304 09:00:01.000000 911 controller.go:144] failed to ensure lease exists, will retry in 7s, error: leases.coordination.k8s.io "elm-2" is forbidden: User "system:node:oak-1" cannot get resource "leases" in API group "coordination.k8s.io" in the namespace "kube-node-lease": can only access node lease with the same name as the requesting node'
  quiet:
    - 'W0304 09:00:01.000000 911 reflector.go:424] failed to list *v1.ConfigMap: configmaps "ledger" is forbidden: User "system:node:oak-1" cannot list resource "configmaps" in API group "" in the namespace "books": no relationship found between node ''oak-1'' and this object'
