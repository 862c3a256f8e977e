id: node.systemd-too-old
severity: critical
scope: host
match:
  - all: [Cannot set property, or unknown property]
    any: [ContainerManager, QOS containers, OCI runtime, cgroup]
  - all: [systemd version does not support ability to start a slice as transient unit]
    confidence: confirmed
breaks: [kubelet, pod-start]
resolvedBy: [node, restart]
endedBy:
  - any: [NodeReady, control-plane has initialized successfully, This node has joined the cluster]
window: 2m
title:
  en: The host's systemd is too old for the systemd cgroup driver
  zh: 主机的 systemd 版本过低，无法配合 systemd cgroup 驱动
cause:
  en: The kubelet or runc asks systemd on {{host|the node}} for a cgroup with a property that it does not know. Early releases of CentOS 7 have such a systemd.
  zh: kubelet 或 runc 通过 systemd 创建 cgroup 时，用到了 {{host|该节点}} 上的 systemd 不认识的属性。早期的 CentOS 7 自带的 systemd 就是如此。
checks:
  - text:
      en: Compare the package with that of a node that works.
      zh: 与正常节点的软件包版本对比。
    command: "{{>package-version systemd}}"
    host: "{{host}}"
fixes:
  - text:
      en: Bring the distribution's current systemd packages to the site.
      zh: 先准备好发行版最新的 systemd 软件包。
  - text:
      en: Update systemd from the distribution's offline repository, and reboot. Drain a node that is in use first. Do one host at a time, and where it has an etcd member, see first that all others are healthy.
      zh: 用发行版的离线软件源升级 systemd 并重启。在用的节点请先排空。请逐台操作；主机上有 etcd 成员时，先确认其余成员全部健康。
    risk: disrupts
examples:
  fires:
    - "Mar 04 09:00:01 oak-1 kubelet[911]: F0304 09:00:01.000000 911 kubelet.go:1383] Failed to start ContainerManager Cannot set property TasksAccounting, or unknown property."
  quiet:
    - "Mar 04 09:00:01 oak-1 systemd[1]: [/usr/lib/systemd/system/docker.service:28] Unknown lvalue 'TasksMax' in section 'Service'"
