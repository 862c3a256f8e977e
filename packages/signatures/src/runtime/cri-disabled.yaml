id: runtime.cri-disabled
severity: critical
scope: host
match:
  - any: [unknown service runtime.v1, CRI v1 runtime API is not implemented, CRI v1 image API is not implemented]
    none: [Falling back to CRI]
    confidence: confirmed
  - all: [failed to load plugin, io.containerd.grpc.v1.cri]
  - all: [io.containerd.grpc.v1]
    pattern: 'io\.containerd\.grpc\.v1 cri \S+ error'
  - # A pager often cuts the line before the service's name.
    all: ["Unimplemented desc = unknown ser"]
    any: [CRI v1 runtime API, container runtime is not running, failed to run Kubelet]
breaks: [runtime, kubelet]
explains: [node.kubelet-config-missing, workload.pod-stuck, controlplane.kubeconfig-missing]
resolvedBy: [node]
endedBy:
  - any: [Container runtime initialized, Starting kubelet main sync loop]
title:
  en: containerd does not serve the CRI that Kubernetes needs
  zh: containerd 没有提供 Kubernetes 所需的 CRI 服务
cause:
  en: containerd on {{host|the node}} answers, but not on the CRI service. The config.toml of Docker's containerd.io package disables that plugin. Otherwise the plugin failed to load, or the versions differ, since Kubernetes 1.26 needs containerd 1.6 or later.
  zh: "{{host|该节点}} 上的 containerd 在运行，但没有提供 CRI 服务。Docker 的 containerd.io 软件包自带的 config.toml 默认禁用该插件；也可能是插件加载失败，或版本不匹配（Kubernetes 1.26 起需要 containerd 1.6 及以上）。"
checks:
  - text:
      en: See whether the plugin is disabled, or is listed with the status error.
      zh: 查看插件是否被禁用，或状态是否为 error。
    command: grep disabled_plugins /etc/containerd/config.toml; {{>runtime-path}}ctr plugins ls | grep cri; {{>runtime-path}}containerd --version
    host: "{{host}}"
fixes:
  - text:
      en: Take "cri" out of disabled_plugins; containerd reads that at its next start. The old file is kept as config.toml.bak.
      zh: 从 disabled_plugins 中去掉 "cri"，containerd 重启后生效。原文件会备份为 config.toml.bak。
    command: grep '^disabled_plugins.*"cri"' /etc/containerd/config.toml && sed -i.bak '/^disabled_plugins/s/"cri",\?//' /etc/containerd/config.toml
    host: "{{host}}"
  - text:
      en: If the status is error, correct the setting that containerd's log names. If containerd is too old, upgrade it from the offline package.
      zh: 如果状态为 error，请按 containerd 日志改正对应配置；如果版本过旧，请用离线包升级。
    command: journalctl -u containerd --no-pager | grep 'failed to load plugin'
    host: "{{host}}"
  - use: restart-containerd
  - text:
      en: Docker runs on this host, and a restart of containerd can stop all its containers, on a master etcd too. Do it only if the kubelet is to use containerd, and drain the node first.
      zh: 该主机上运行着 Docker，重启 containerd 可能使它的容器全部停止，在 master 节点上还包括 etcd。只有 kubelet 确实要改用 containerd 时才重启，并先排空节点。
    when: { runtime: docker }
    risk: disrupts
examples:
  fires:
    - '[ERROR CRI]: container runtime is not running: output: time="2025-03-04T09:00:01Z" level=fatal msg="getting status of runtime: rpc error: code = Unimplemented desc = unknown service runtime.v1alpha2.RuntimeService"'
    - 'FATA[0000] validate service connection: CRI v1 runtime API is not implemented for endpoint "unix:///run/containerd/containerd.sock"'
    - "io.containerd.grpc.v1           cri                      linux/amd64    error"
    - |
      kubelet[812]: E0301 10:00:01.100000 812 run.go:74] "command failed" err="failed to run Kubelet: validate service connection: validate CRI v1 runtime API for endpoint \"unix:///run/containerd/containerd.sock\": rpc error: code = Unimplemented desc = unknown ser>
  quiet:
    - 'E0304 09:00:01.000000 911 log.go:32] "RuntimeConfig from runtime service failed" err="rpc error: code = Unimplemented desc = unknown method RuntimeConfig for service runtime.v1.RuntimeService"'
