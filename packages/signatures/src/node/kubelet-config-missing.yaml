id: node.kubelet-config-missing
severity: critical
scope: host
match:
  - all: ["kubelet/config.yaml: no such file"]
    confidence: confirmed
  - # A pager often cuts the line before the reason.
    all: [failed to load kubelet conf]
    none: [failed to decode, permission denied, unmarshal, "yaml: line", was empty, is a directory, no kind]
breaks: [kubelet]
explains: [controlplane.kubeconfig-missing]
resolvedBy: [node, restart]
endedBy:
  - any:
      [
        Client rotation is on,
        Starting kubelet main sync loop,
        "--cgroups-per-qos enabled",
        Successfully registered node,
      ]
  - all: [Kubelet version]
    from: [kubelet]
    carriers: [log]
window: 2m
title:
  en: The kubelet has no configuration file
  zh: kubelet 缺少配置文件
cause:
  en: /var/lib/kubelet/config.yaml is absent on {{host|the node}}, so the kubelet exits and is restarted every few seconds. kubeadm writes that file during init or join. Until one of them has got that far, and after kubeadm reset, this loop is expected.
  zh: "{{host|该节点}} 上没有 /var/lib/kubelet/config.yaml，kubelet 因此每隔几秒退出并重启一次。该文件由 kubeadm 在 init 或 join 时生成；在此之前或执行 kubeadm reset 之后，出现这种循环是正常的。"
checks:
  - text:
      en: See whether the node ever joined, and whether a disk for /var/lib/kubelet failed to mount.
      zh: 确认节点是否加入过集群，以及 /var/lib/kubelet 所用的磁盘是否没有挂载上。
    command: ls -l {{>kubelet-kubeconfig}} /var/lib/kubelet; grep kubelet /etc/fstab
    host: "{{host}}"
fixes:
  - text:
      en: If a disk for /var/lib/kubelet is not mounted, mount it. The kubelet then starts by itself.
      zh: 如果 /var/lib/kubelet 所用的磁盘没有挂载，请先挂载，kubelet 随后会自行启动。
  - text:
      en: If it never joined, run kubeadm or the installer, and deal with the first error that it prints. This command, on a master, prints the join command.
      zh: 如果该节点从未加入集群，请运行 kubeadm 或安装工具，并处理它输出的第一个错误。在 master 上执行以下命令可得到加入命令。
    command: kubeadm token create --print-join-command
    when: { layout: kubeadm }
  - text:
      en: If a member node lost only this file, copy it from a node of the same version and runtime.
      zh: 如果节点已在集群中，只是丢了这个文件，可从版本和运行时都相同的节点复制一份。
    command: test ! -e /var/lib/kubelet/config.yaml && scp {{otherNode}}:/var/lib/kubelet/config.yaml /var/lib/kubelet/
    host: "{{host}}"
    when: { layout: [kubeadm, binary] }
examples:
  fires:
    - 'Mar 04 09:00:01 oak-1 kubelet[911]: F0304 09:00:01.000000 911 server.go:198] failed to load Kubelet config file /var/lib/kubelet/config.yaml, error failed to read kubelet config file "/var/lib/kubelet/config.yaml", error: open /var/lib/kubelet/config.yaml: no such file or directory'
    - 'Mar 04 09:00:01 oak-1 kubelet[911]: E0304 09:00:01.000000 911 run.go:74] "command failed" err="failed to load kubelet config file, path: /var/lib/kub>'
  quiet:
    - |
      Mar 04 09:00:01 oak-1 kubelet[911]: E0304 09:00:01.000000 911 run.go:74] "command failed" err="open /var/lib/kubelet/config.yaml: no such file or directory"
      Mar 04 09:00:12 oak-1 kubelet[960]: I0304 09:00:12.000000 960 server.go:837] "Client rotation is on, will bootstrap in background"
