id: controlplane.bad-flag
severity: critical
scope: host
match:
  # Every Go program words this alike, so either the flag or something else in the input must point at a component.
  - any: &unknown-flag ["unknown flag: --", "flag provided but not defined"]
    from:
      &components [kube-apiserver, kube-controller-manager, kube-scheduler, kubelet, kube-proxy, etcd, hyperkube, k3s]
    alongside:
      {
        any:
          [
            "kube-apiserver",
            "kube-controller-manager",
            "kube-scheduler",
            "kube-proxy",
            "kubelet.service",
            "kubelet [flags]",
            "etcd.service",
            "etcd [flags]",
          ],
      }
    without: { any: ["--help' for usage", "To see the stack trace of this error"] }
  - any: *unknown-flag
    pattern: '(?:flag|defined): -+(?:insecure-(?:port|bind)|port\b|address\b|network-plugin|cni-|allow-priv|experimental-|feature-gate|admission-|enable-|etcd-|kubelet-|service-(?:account|node|cluster)|pod-|cgroup|container-runtime|basic-auth|encryption|cloud-|horizontal-|leader-|(?:also)?logtostderr|log-(?:dir|file)|docker|image-pull|dynamic-config|repair-|audit-|oidc-|authoriz|require-kubeconfig|cadvisor|api-servers|policy-config|node-|cluster-|rotate-|keep-terminated)'
    from: *components
    without: { any: ["--help' for usage", "To see the stack trace of this error", "unknown flag: --short"] }
  - all: ["unknown flag: --"]
    any: ["failed to parse kubelet flag", "kube-apiserver", "kube-controller-manager", "kube-scheduler"]
    confidence: confirmed
  - any: ["unrecognized feature gate", "cannot set feature gate", "unknown feature gate", "is not a valid feature name"]
    # Some distributions only warn about a gate that they do not know.
    levels: [error, fatal]
    confidence: confirmed
  - all: ["invalid argument", "flag: "]
    pattern: 'invalid argument .* for \W*--[a-z-]+\W* flag'
    from: *components
    without: { any: ["--help' for usage"] }
  - any: ["admission-plugins plugin", "unknown admission plugin"]
    pattern: "unknown"
    confidence: confirmed
  - any:
      [
        "error verifying flags",
        "failed to verify flags",
        "failed to validate kubelet flags",
        "service-account-issuer is a required flag",
      ]
    confidence: confirmed
  - any: ["only zero is allowed", "is not a valid mode", "unknown api groups"]
    pattern: "invalid port value|authorization-mode|unknown api groups"
captures:
  - 'unknown flag: --(?<flag>[\w-]+)'
  - 'feature gate:? (?<flag>[A-Z]\w+)'
  - 'not defined: -+(?<flag>[\w-]+)'
  - 'plugin \W+(?<flag>\w+)\W+ is unknown'
breaks: [api, node-api]
explains:
  - controlplane.apiserver-etcd-unreachable
  - controlplane.lb-no-backend
  - network.kube-proxy-down
  - node.kubelet-crash-loop
  - node.kubelet-not-running
  - workload.crash-loop
resolvedBy: [object, restart]
title:
  en: A component exits on a flag that it does not accept
  zh: 组件因不支持的启动参数而退出
cause:
  en: >-
    A Kubernetes component on {{host|the host}} rejects {{flag|a flag or feature gate}} and exits at start. The setting is misspelt,
    or was removed in the version that is now installed.
  zh: "{{host|该主机}} 上的 Kubernetes 组件不接受 {{flag|某个参数或特性门控}}，启动即退出。该配置要么拼写有误，要么已在当前安装的版本中移除。"
checks:
  - text: { en: Find where it is set., zh: 查找该配置的位置。 }
    command: grep -rsn -e {{flag}} /etc/kubernetes/manifests /var/lib/kubelet/kubeadm-flags.env /var/lib/kubelet/config.yaml /etc/systemd/system /etc/sysconfig/kubelet /etc/default/kubelet
    host: "{{host}}"
    when: { layout: kubeadm }
  - text:
      en: Find where it is set.
      zh: 查找该配置的位置。
    command: grep -rsn -e {{flag}} /etc/systemd/system /var/lib/kubelet/config.yaml
    host: "{{host}}"
    when: { layout: binary }
  - text:
      en: Find where it is set.
      zh: 查找该配置的位置。
    command: grep -rsn -e "$(echo {{flag}} | sed 's/^-*//')" /etc/rancher/{{layout}} /etc/systemd/system
    host: "{{host}}"
    when: { layout: [k3s, rke2] }
fixes:
  - text:
      en: Remove or correct it. A static pod restarts by itself; keep backups outside the manifests folder, or they are run too. systemd keeps retrying the kubelet, and needs only to reread its unit.
      zh: 删除或改正该配置。静态 Pod 会自动重建；备份不要放在 manifests 目录内，否则也会被加载。kubelet 会被 systemd 自动重试，只需重新加载 unit 文件。
    command: systemctl daemon-reload
    host: "{{host}}"
    when: { layout: kubeadm }
  - text:
      en: Remove or correct it. systemd keeps retrying the service, and needs only to reread its unit.
      zh: 删除或改正该参数。systemd 会不断重试该服务，只需让它重新读取 unit 文件。
    command: systemctl daemon-reload
    host: "{{host}}"
    unless: { layout: kubeadm }
  - text:
      en: Remove it from kubeadm's stored configuration and from the installer's own too, or the next upgrade writes it back.
      zh: 同时从 kubeadm 保存的配置和安装工具的配置中删除该参数，否则下次升级时会被写回。
    when: { layout: kubeadm }
  - use: edit-object
    command: kubectl -n kube-system edit configmap kubeadm-config
    when: { layout: kubeadm }
examples:
  fires:
    - "Error: unknown flag: --insecure-port"
    - 'May 06 11:12:46 cp-a kubelet[2210]: E0506 11:12:46.100200    2210 run.go:74] "command failed" err="failed to parse kubelet flag: unknown flag: --network-plugin"'
    - 'Error: invalid argument "RemoveSelfLink=false" for "--feature-gates" flag: cannot set feature gate RemoveSelfLink to false, feature is locked to true'
    - 'Error: enable-admission-plugins plugin "PodSecurityPolicy" is unknown'
  quiet:
    - "Error: unknown flag: --all-namespace"
    - "W0506 11:12:46.100200       1 feature_gate.go:227] unrecognized feature gate: VendorPreview"
    - "May 06 11:12:46 cp-a kubelet[2210]: Flag --cgroup-driver has been deprecated, This parameter should be set via the config file specified by the Kubelet's --config flag."
    - |
      error: unknown flag: --show-all
      See 'kubectl get --help' for usage.
