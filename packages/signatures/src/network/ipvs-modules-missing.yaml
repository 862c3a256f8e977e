id: network.ipvs-modules-missing
severity: warning
scope: host
match:
  - all: [IPVS proxier will not be used, kernel modules]
    none: [WARNING RequiredIPVSKernelModules, "will not be used, because"]
    confidence: confirmed
  - any:
      [
        "can't use the IPVS proxier",
        "can't use ipvs proxier",
        "can't determine whether to use ipvs proxy",
        "Can't initialize ipvs",
        IPVS required kernel modules,
      ]
  - all: [Module ip_vs]
    none: [You can ignore this message, with modprobe, Running modprobe]
    pattern: 'Module ip_vs\w* not found'
  - all: [could not insert, ip_vs]
explains: [network.service-vip-unreachable, dns.cluster-dns-unreachable, workload.crash-loop, workload.unavailable]
resolvedBy: []
endedBy:
  - all: [Using ipvs Proxier]
title:
  en: The kernel modules for IPVS cannot be loaded
  zh: 无法加载 IPVS 所需的内核模块
cause:
  en: kube-proxy is set to IPVS mode, but {{host|the node}} lacks modules that it needs. Older releases fall back to iptables; from 1.26 kube-proxy exits, and Services stop working on the node.
  zh: kube-proxy 配置为 IPVS 模式，但 {{host|该节点}} 缺少所需的内核模块。旧版本会回退到 iptables；从 1.26 起 kube-proxy 会直接退出，该节点上的 Service 随之失效。
checks:
  - text:
      en: See what is loaded, and that the running kernel has its modules on disk.
      zh: 查看已加载的模块，并确认当前内核的模块文件存在。
    command: lsmod | grep -E 'ip_vs|nf_conntrack'; ls "/lib/modules/$(uname -r)/kernel/net/netfilter/ipvs"
    host: "{{host}}"
fixes:
  - text:
      en: Load them now and at boot. From kernel 4.19 there is no nf_conntrack_ipv4; ignore that error, and upgrade a kube-proxy that insists on it.
      zh: 加载模块并设为开机加载。4.19 起的内核没有 nf_conntrack_ipv4，可忽略这条报错；仍要求该模块的 kube-proxy 需要升级。
    command: for module in ip_vs ip_vs_rr ip_vs_wrr ip_vs_sh nf_conntrack nf_conntrack_ipv4; do modprobe "$module" && echo "$module" >> /etc/modules-load.d/ipvs.conf; done
    host: "{{host}}"
    unless: { kernel: "*" }
  - text:
      en: Load them now and at boot.
      zh: 立即加载这些模块，并设为开机加载。
    command: for module in ip_vs ip_vs_rr ip_vs_wrr ip_vs_sh nf_conntrack nf_conntrack_ipv4; do modprobe "$module" && echo "$module" >> /etc/modules-load.d/ipvs.conf; done
    host: "{{host}}"
    when: { kernel: "<4.19" }
  - text:
      en: Load them now and at boot. This kernel has no nf_conntrack_ipv4, so upgrade a kube-proxy that insists on it.
      zh: 立即加载这些模块，并设为开机加载。该内核已没有 nf_conntrack_ipv4；如果 kube-proxy 仍要求该模块，请升级 kube-proxy。
    command: for module in ip_vs ip_vs_rr ip_vs_wrr ip_vs_sh nf_conntrack; do modprobe "$module" && echo "$module" >> /etc/modules-load.d/ipvs.conf; done
    host: "{{host}}"
    when: { kernel: ">=4.19" }
  - text:
      en: If the files are absent, install this kernel's modules package from offline media. Or set mode to iptables, which applies to every node.
      zh: 如果模块文件不存在，请用离线介质安装当前内核的模块包。也可以把 mode 改为 iptables，但这对所有节点生效。
  - use: edit-object
    command: kubectl -n kube-system edit configmap kube-proxy
    when: { layout: kubeadm }
  - use: recreate-kube-proxy
examples:
  fires:
    - "E0304 09:00:01.000000 1 server_others.go:339] can't determine whether to use ipvs proxy, error: IPVS proxier will not be used because the following required kernel modules are not loaded: [ip_vs_rr ip_vs_sh]"
    - "modprobe: FATAL: Module ip_vs_wrr not found in directory /lib/modules/5.4.0-42-generic"
  quiet:
    - "W0304 09:00:01.000000 1 proxier.go:635] Failed to load kernel module nf_conntrack_ipv4 with modprobe. You can ignore this message when kube-proxy is running inside container without mounting /lib/modules"
    - "W0304 09:00:01.000000 1 proxier.go:469] Running modprobe ip_vs failed with message: modprobe: FATAL: Module ip_vs not found, error: exit status 1"
