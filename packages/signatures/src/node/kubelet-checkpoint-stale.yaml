id: node.kubelet-checkpoint-stale
severity: critical
scope: host
match:
  - all: [could not restore state from checkpoint]
    confidence: confirmed
captures:
  - '(?<file>/[\w./-]+/(?:cpu|memory)_manager_state)'
breaks: [kubelet]
resolvedBy: [node, restart]
endedBy:
  - any: [NodeReady, control-plane has initialized successfully, This node has joined the cluster]
window: 2m
title:
  en: The kubelet's saved CPU or memory assignments no longer fit
  zh: kubelet 保存的 CPU 或内存分配记录已失效
cause:
  en: The kubelet on {{host|the node}} exits because {{file|its manager's state file}} is damaged, or was written under another policy or for other hardware.
  zh: "{{host|该节点}} 上的 {{file|管理器状态文件}} 已损坏，或是在另一种策略、另一套硬件下写入的，kubelet 因此退出。"
checks:
  - text:
      en: Compare the saved policy with the configured one.
      zh: 对比已保存的策略和当前配置的策略。
    command: cat {{file}}; grep -siE 'manager-?policy' {{>kubelet-settings}}
    host: "{{host}}"
fixes:
  - text:
      en: If the policy was changed by mistake, set it back in the kubelet's configuration.
      zh: 如果策略是被误改的，请在 kubelet 配置中改回。
  - text:
      en: Drain the node, since running pods lose their pinned CPUs. While the kubelet is down the drain does not finish; go on once the pods are Terminating. Set the file aside, and the kubelet writes a new one at its next start.
      zh: 先排空节点，因为运行中的 Pod 会失去绑定的 CPU。kubelet 未运行时 drain 不会结束，Pod 变为 Terminating 后即可继续。然后移走该文件，kubelet 下次启动时会重新生成。
    command: mv --backup=numbered {{file}} /root/
    host: "{{host}}"
    risk: disrupts
examples:
  fires:
    - 'Mar 04 09:00:01 oak-1 kubelet[911]: E0304 09:00:01.000000 911 run.go:74] "Failed to start ContainerManager" err="start cpu manager error: could not restore state from checkpoint: configured policy \"static\" differs from state checkpoint policy \"none\", please drain this node and delete the CPU manager checkpoint file \"/var/lib/kubelet/cpu_manager_state\" before restarting Kubelet"'
  quiet:
    - 'I0304 09:00:01.000000 911 state_checkpoint.go:101] "State checkpoint: restored state from checkpoint"'
