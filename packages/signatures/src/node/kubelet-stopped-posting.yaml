id: node.kubelet-stopped-posting
severity: critical
scope: host
match:
  - # Conditions that were parsed are judged in kubelet-stopped-posting.ts.
    any: [Kubelet stopped posting node status, Kubelet never posted node status, NodeStatusUnknown]
    none: [OutOfDisk]
    carriers: [text, command]
    relayed: true
    confidence: confirmed
  - kind: Node
    fields:
      spec.taints.*.key: node.kubernetes.io/unreachable
    confidence: confirmed
  - kind: Node
    fields:
      printed.columns.TAINTS: { contains: node.kubernetes.io/unreachable }
    confidence: confirmed
  - all: [node.kubernetes.io/unreachable]
    any: [had taint, had untolerated taint, "Taints: node.kubernetes.io/unreachable"]
    relayed: true
  - # The node controller's own log.
    all: ["hasn't been updated for", Last Ready is]
    relayed: true
captures:
  - 'node (?<host>[\w.-]+) hasn.t been updated'
subject: { kind: Host, name: "{{host}}" }
needs: [node-api, kubelet]
breaks: [node, pod-start]
resolvedBy: [node]
title:
  en: A node's kubelet has stopped reporting
  zh: 节点的 kubelet 已停止上报状态
cause:
  en: The control plane gets no heartbeat from {{host|the node}}. The machine is off or cut off, or its kubelet is stopped or cannot reach the API server. Its pods may still read Running, which is only the last state that was reported.
  zh: 控制平面收不到 {{host|该节点}} 的心跳：机器已关机或断网，或者 kubelet 已停止、连不上 API Server。节点上的 Pod 可能仍显示 Running，那只是最后一次上报的状态。
checks:
  - text:
      en: If the machine can be reached, see whether the kubelet runs and what it last said.
      zh: 如果还能登录这台机器，查看 kubelet 是否在运行，以及它最后的日志。
    command: systemctl status {{>kubelet-unit}} --no-pager; {{>kubelet-log 60}}
    host: "{{host}}"
  - text:
      en: If it runs, try the API server at the address that the kubelet uses.
      zh: 如果 kubelet 在运行，用它所配置的地址测试 API Server。
    command: curl -k -m 5 "$(awk '/server:/ {print $2}' {{>kubelet-kubeconfig}})/healthz"
    host: "{{host}}"
fixes:
  - text:
      en: Bring the machine or its network back, and start the kubelet. The node turns Ready by itself.
      zh: 恢复机器或网络后启动 kubelet，节点会自动恢复为 Ready。
    command: "{{>enable-kubelet}}"
    host: "{{host}}"
  - text:
      en: Only if the machine is lost for good, and surely powered off, delete the node so that its StatefulSet pods start elsewhere. Data on its local volumes stays behind.
      zh: 只有确认机器已断电且无法恢复时，才删除该节点，让其上的 StatefulSet Pod 在别处重建。本地卷中的数据不会随之迁移。
    command: kubectl get node {{host}} --no-headers | grep NotReady && kubectl get node {{host}} -o yaml > node-{{host}}.yaml && kubectl delete node {{host}}
    when: { kind: node, role: worker }
    risk: loses-data
  - text:
      en: Only if the machine is lost for good, and surely powered off, delete its Node so that its StatefulSet pods start elsewhere. Data on its local volumes stays behind, and a master's etcd member has to be replaced as well.
      zh: 只有确认机器已断电且无法恢复时，才删除它的 Node，让其上的 StatefulSet Pod 在别处重建。本地卷中的数据不会随之迁移；如果是 master 节点，还需要替换它的 etcd 成员。
    needs: [host]
    unless: { role: worker }
    risk: loses-data
examples:
  fires:
    - |
      Name:               oak-1
      Roles:              worker
      Conditions:
        Type    Status    LastHeartbeatTime                 LastTransitionTime                Reason              Message
        ----    ------    -----------------                 ------------------                ------              -------
        Ready   Unknown   Tue, 04 Mar 2025 09:00:01 +0800   Tue, 04 Mar 2025 09:00:44 +0800   NodeStatusUnknown   Kubelet stopped posting node status.
    - "Warning  FailedScheduling  3m (x8 over 9m)  default-scheduler  0/1 nodes are available: 1 node(s) had untolerated taint {node.kubernetes.io/unreachable: }."
    - |
      Name:               oak-1
      Roles:              worker
      Taints:             node.kubernetes.io/unreachable:NoExecute
                          node.kubernetes.io/unreachable:NoSchedule
      Unschedulable:      false
    - |
      I0301 10:00:01.100000 1 node_lifecycle_controller.go:1092] node wk-a hasn't been updated for 40.01s. Last Ready is: &NodeCondition{Type:Ready,Status:True,Reason:KubeletReady,Message:kubelet is posting ready status,}
  quiet:
    - |
      Conditions:
        Type        Status    LastHeartbeatTime                 LastTransitionTime                Reason              Message
        ----        ------    -----------------                 ------------------                ------              -------
        OutOfDisk   Unknown   Sat, 01 Mar 2025 09:00:01 +0800   Sat, 01 Mar 2025 09:00:44 +0800   NodeStatusUnknown   Kubelet stopped posting node status.
        Ready       True      Tue, 04 Mar 2025 09:00:01 +0800   Sat, 01 Mar 2025 09:10:44 +0800   KubeletReady        kubelet is posting ready status
    - "Tolerations:  node.kubernetes.io/unreachable:NoExecute op=Exists for 300s"
