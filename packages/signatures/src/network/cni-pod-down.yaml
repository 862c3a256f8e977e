id: network.cni-pod-down
severity: critical
scope: host
breaks: [pod-network]
explains: [node.not-ready, dns.cluster-dns-unreachable]
title:
  en: The network add-on is not running on a node
  zh: 节点上的网络插件没有运行
cause:
  en: Without the add-on's pod, {{host|the node}} learns no new routes to the other nodes' pods, and new pods there may get no network. That pod's own events and log say why.
  zh: 网络插件的 Pod 不运行，{{host|该节点}} 就无法更新通往其他节点 Pod 的路由，新建的 Pod 也可能得不到网络。原因要看该 Pod 的事件和日志。
checks:
  - use: component-checks
  - text:
      en: Read the DaemonSet's events. They say why the pod is not created.
      zh: 查看该 DaemonSet 的事件，了解 Pod 为何没有创建。
    command: kubectl -n {{namespace}} describe daemonset {{name}} | grep -A 20 '^Events:'
    when: { runsAs: nothing }
fixes:
  - use: component-fixes
  - text:
      en: Remove what its events name, such as a quota or a missing service account. The DaemonSet then creates the pod by itself.
      zh: 排除事件中指出的障碍，例如配额或缺少 ServiceAccount，之后 DaemonSet 会自动创建 Pod。
    when: { runsAs: nothing }
  - text:
      en: Find its pod on that node, and correct what its events or its log name.
      zh: 找到它在该节点上的 Pod，按事件或日志排除问题。
    unless: { runsAs: "*" }
examples:
  fires:
    - |
      NAMESPACE     NAME                           READY   STATUS             RESTARTS   AGE
      kube-system   calico-node-x7k2q              0/1     CrashLoopBackOff   9          40d
  quiet:
    - |
      NAMESPACE     NAME                           READY   STATUS             RESTARTS   AGE
      kube-system   calico-node-x7k2q              0/1     Init:0/2           0          20s
      kube-system   calico-node-b8m4t              1/1     Running            0          40d
