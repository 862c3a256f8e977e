id: node.kubelet-not-running
severity: critical
scope: host
needs: [kubelet]
breaks: [node, pod-start]
explains:
  - node.kubelet-stopped-posting
  - network.cni-not-initialized
  - controlplane.apiserver-unreachable
  - controlplane.kubeconfig-missing
title:
  en: A node's kubelet is not running
  zh: 节点的 kubelet 没有运行
cause:
  en: Without it no pod starts, stops or restarts on {{host|the node}}. The node turns NotReady within a minute, and its pods are evicted five minutes later. Containers that already run keep running.
  zh: 没有 kubelet，{{host|该节点}} 上的 Pod 无法启动、停止或重启。节点会在一分钟内变为 NotReady，再过五分钟，其上的 Pod 将被驱逐。已在运行的容器不受影响。
checks:
  - text:
      en: Read its last lines. They say whether it was told to stop, or why it ended.
      zh: 查看它最后的日志，确认是被人停止的，还是因故退出。
    command: "{{>kubelet-log 60}}"
    host: "{{host}}"
fixes:
  - use: unmask-unit
  - text:
      en: Correct what its log names, if anything. Then start it, and enable it at boot. The node turns Ready by itself.
      zh: 如果日志中有报错，先排除；然后启动 kubelet 并设为开机自启，节点会自动恢复为 Ready。
    command: "{{>enable-kubelet}}"
    host: "{{host}}"
examples:
  fires:
    - |
      ● kubelet.service - kubelet
         Loaded: loaded (/etc/systemd/system/kubelet.service; enabled; vendor preset: disabled)
         Active: inactive (dead) since Tue 2025-03-04 09:00:01 CST; 5min ago
    - |
      ● kubelet.service - kubelet
         Loaded: loaded (/etc/systemd/system/kubelet.service; enabled; vendor preset: disabled)
         Active: failed (Result: signal) since Tue 2025-03-04 09:00:01 CST; 5min ago
  quiet:
    - |
      ● kubelet.service - kubelet
         Loaded: loaded (/etc/systemd/system/kubelet.service; enabled; vendor preset: disabled)
         Active: active (running) since Tue 2025-03-04 09:00:01 CST; 5min ago
    - |
      ● kubelet.service - kubelet
         Loaded: loaded (/etc/systemd/system/kubelet.service; enabled; vendor preset: disabled)
         Active: activating (auto-restart) (Result: exit-code) since Tue 2025-03-04 09:00:01 CST; 3s ago
    - |
      ● kubelet.service
         Loaded: not-found (Reason: No such file or directory)
         Active: inactive (dead)
