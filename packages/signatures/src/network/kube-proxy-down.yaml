id: network.kube-proxy-down
severity: critical
scope: host
breaks: [pod-network]
explains: [network.service-vip-unreachable, dns.cluster-dns-unreachable]
title:
  en: kube-proxy is not running on a node
  zh: 节点上的 kube-proxy 没有运行
cause:
  en: Nothing keeps the Services' rules on {{host|the node}} up to date. The old rules stay, so its pods and node ports reach no new Service and no pod that has moved. The node still reads Ready.
  zh: "{{host|该节点}} 上的 Service 转发规则不再更新。旧规则仍然保留，因此从该节点的 Pod 和 NodePort 访问不到新建的 Service，也访问不到重建过的 Pod。节点本身仍显示 Ready。"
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
      ● kube-proxy.service - kube-proxy
         Loaded: loaded (/etc/systemd/system/kube-proxy.service; enabled; vendor preset: disabled)
         Active: inactive (dead) since Tue 2025-03-04 09:00:01 CST; 5min ago
    - |
      NAMESPACE     NAME                           READY   STATUS             RESTARTS   AGE
      kube-system   kube-proxy-x7k2q               0/1     CrashLoopBackOff   9          40d
  quiet:
    - |
      ● kube-proxy.service - kube-proxy
         Loaded: loaded (/etc/systemd/system/kube-proxy.service; disabled; vendor preset: disabled)
         Active: inactive (dead)
    - |
      NAMESPACE     NAME                           READY   STATUS             RESTARTS   AGE
      kube-system   kube-proxy-x7k2q               1/1     Running            0          40d

      ● kube-proxy.service - kube-proxy
         Loaded: loaded (/etc/systemd/system/kube-proxy.service; enabled; vendor preset: disabled)
         Active: inactive (dead) since Tue 2025-03-04 09:00:01 CST; 5min ago
