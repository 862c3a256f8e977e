id: node.kubelet-crash-loop
severity: critical
scope: host
symptomOnly: true
match:
  - # Between two exits, its status reads "active (running)".
    all: ["kubelet.service: main process exited"]
    none: [status=0/]
    atLeast: 3
needs: [kubelet]
breaks: [node, pod-start]
explains:
  - node.kubelet-stopped-posting
  - network.cni-not-initialized
  - controlplane.apiserver-unreachable
  - controlplane.kubeconfig-missing
resolvedBy: [node, restart]
endedBy:
  - any:
      [
        Successfully registered node,
        Starting kubelet main sync loop,
        This node has joined the cluster,
        control-plane has initialized successfully,
      ]
window: 1m
title:
  en: A node's kubelet exits at every start
  zh: 节点的 kubelet 每次启动都会退出
cause:
  en: The kubelet on {{host|the node}} prints its reason just before each exit, above systemd's own lines. On a host where `kubeadm init` or `join` has not run yet this is expected, since the kubelet has no configuration until then.
  zh: "{{host|该节点}} 的 kubelet 每次退出前都会打印原因，位于 systemd 的提示之前。如果这台主机还没有执行过 `kubeadm init` 或 `join`，这是正常现象：在那之前 kubelet 还没有配置。"
checks:
  - text:
      en: Read the kubelet's own last lines, uncut.
      zh: 查看 kubelet 自己输出的最后几行完整日志。
    command: "{{>kubelet-log 300}} | grep -v 'systemd.1.:' | tail -n 40"
    host: "{{host}}"
  - text:
      en: See whether the host has joined a cluster. If it has not, these files are missing.
      zh: 确认该主机是否已加入集群；尚未加入时，这两个文件不存在。
    command: ls -l /var/lib/kubelet/config.yaml {{>kubelet-kubeconfig}}
    host: "{{host}}"
    when: { layout: [kubeadm, binary] }
fixes:
  - use: unmask-unit
  - text:
      en: Correct what its last error names. systemd then starts it again within seconds, unless it has given up; this covers that case too.
      zh: 按最后一条报错修正。systemd 通常会在几秒内重新启动它；如果 systemd 已停止重试，执行这条命令即可。
    command: systemctl reset-failed kubelet && systemctl start kubelet
    host: "{{host}}"
    when: { layout: [kubeadm, binary] }
  - text:
      en: Correct what its last error names. systemd then starts it again within seconds, unless it has given up; this covers that case too.
      zh: 按最后一条报错修正。systemd 通常会在几秒内重新启动它；如果 systemd 已停止重试，执行这条命令即可。
    command: systemctl reset-failed {{>kubelet-unit}} && {{>enable-kubelet}}
    host: "{{host}}"
    when: { layout: [k3s, rke2] }
examples:
  fires:
    - |
      ● kubelet.service - kubelet
         Loaded: loaded (/etc/systemd/system/kubelet.service; enabled; vendor preset: disabled)
         Active: activating (auto-restart) (Result: exit-code) since Tue 2025-03-04 09:00:01 CST; 3s ago
    - |
      ● kubelet.service - kubelet
         Loaded: loaded (/etc/systemd/system/kubelet.service; enabled; vendor preset: disabled)
         Active: failed (Result: start-limit) since Tue 2025-03-04 09:00:01 CST; 5min ago
    - |
      Mar 04 09:00:01 oak-1 systemd[1]: kubelet.service: Main process exited, code=exited, status=1/FAILURE
      Mar 04 09:00:11 oak-1 systemd[1]: kubelet.service: Main process exited, code=exited, status=1/FAILURE
      Mar 04 09:00:21 oak-1 systemd[1]: kubelet.service: Main process exited, code=exited, status=1/FAILURE
  quiet:
    - |
      ● kubelet.service - kubelet
         Loaded: loaded (/etc/systemd/system/kubelet.service; enabled; vendor preset: disabled)
         Active: inactive (dead) since Tue 2025-03-04 09:00:01 CST; 5min ago
    - |
      Mar 04 09:00:01 oak-1 systemd[1]: kubelet.service: Main process exited, code=exited, status=1/FAILURE
      Mar 04 09:00:11 oak-1 systemd[1]: kubelet.service: Main process exited, code=exited, status=1/FAILURE
      Mar 04 09:00:21 oak-1 systemd[1]: kubelet.service: Main process exited, code=exited, status=1/FAILURE
      Mar 04 09:00:33 oak-1 kubelet[911]: I0304 09:00:33.000000 911 kubelet_node_status.go:73] "Successfully registered node" node="oak-1"
