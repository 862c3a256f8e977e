id: node.swap-enabled
severity: critical
scope: host
match:
  - all: ["[ERROR Swap]"]
    confidence: confirmed
  - all: [running with swap on is not supported]
    none: [WARNING Swap, "WARNING: Running with swap", will be a fatal error]
    confidence: confirmed
  - any: [set --fail-swap-on flag to false, "failed to run Kubelet: running w"]
    confidence: confirmed
breaks: [kubelet, pod-start]
explains: [node.kubelet-config-missing, controlplane.kubeconfig-missing]
resolvedBy: [node, restart]
endedBy:
  - all: [Starting kubelet main sync loop]
window: 2m
title:
  en: Swap is on, so the kubelet will not start
  zh: 节点开启了 swap，kubelet 拒绝启动
cause:
  en: By default the kubelet and kubeadm refuse a machine with swap, and {{host|this node}} has some. If it began at a reboot, swap had been turned off by hand and was still listed in /etc/fstab.
  zh: kubelet 和 kubeadm 默认不允许开启 swap，而 {{host|该节点}} 正在使用 swap。如果是重启后才出现，说明之前只是临时关闭，/etc/fstab 中的配置还在。
checks:
  - text:
      en: List the swap in use, and see that there is memory enough to take its contents.
      zh: 查看正在使用的 swap，并确认空闲内存足以容纳其中的数据。
    command: cat /proc/swaps; free -h
    host: "{{host}}"
fixes:
  - text:
      en: Keep swap off at boot. The old file is kept as /etc/fstab.bak.
      zh: 禁止开机启用 swap，原文件会备份为 /etc/fstab.bak。
    command: sed -i.bak '/^[^#].*\sswap\s/s/^/#/' /etc/fstab
    host: "{{host}}"
  - text:
      en: Turn it off now. If free memory cannot take its contents, the kernel kills processes.
      zh: 立即关闭 swap。如果空闲内存容纳不下其中的数据，内核会强制终止进程。
    command: swapoff -a && {{>restart-kubelet}}
    host: "{{host}}"
    risk: disrupts
  - text:
      en: If it returns at the next boot, systemd or zram sets it up. Mask the unit that this lists.
      zh: 如果重启后 swap 又出现，说明是 systemd 或 zram 启用的，请用 systemctl mask 屏蔽以下命令列出的单元。
    command: systemctl list-units --type swap
    host: "{{host}}"
examples:
  fires:
    - "[ERROR Swap]: running with swap on is not supported. Please disable swap"
    - 'Mar 04 09:00:01 oak-1 kubelet[911]: E0304 09:00:01.000000 911 run.go:74] "command failed" err="failed to run Kubelet: running with swap on is not supported, please disable swap! or set --fail-swap-on flag to false."'
  quiet:
    - "[WARNING Swap]: running with swap on is not supported. Please disable swap"
