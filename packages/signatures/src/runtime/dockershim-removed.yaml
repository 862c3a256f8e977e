id: runtime.dockershim-removed
severity: critical
scope: host
match:
  - any: [the container runtime endpoint address was not specified or empty, Using dockershim is not supported]
    confidence: confirmed
  - all: [unsupported CRI runtime, docker]
    confidence: confirmed
  - all: ["dockershim.sock: connect: no such file"]
    any: ["[ERROR CRI]", "[ERROR ImagePull]", failed to run Kubelet, failed to pull image]
    without: { all: [using default endpoints] }
breaks: [runtime, kubelet]
explains: [node.kubelet-config-missing, controlplane.bad-flag, controlplane.kubeconfig-missing]
resolvedBy: [node, restart]
endedBy:
  - any: [Starting kubelet main sync loop, control-plane has initialized successfully, This node has joined the cluster]
window: 2m
title:
  en: The node is not told which CRI runtime to use
  zh: 节点没有配置可用的 CRI 运行时
cause:
  en: Kubernetes 1.24 dropped its built-in support for Docker. The kubelet or kubeadm on {{host|the node}} is still set to use that, or has no runtime endpoint at all. A system update that raises the kubelet's version does this.
  zh: Kubernetes 1.24 移除了内置的 Docker 支持，而 {{host|该节点}} 上的 kubelet 或 kubeadm 仍按旧方式配置，或根本没有指定运行时地址。系统更新时连带升级了 kubelet 就会如此。
checks:
  - text:
      en: Read the version and the flags. Before kubeadm init or join has run, there are none.
      zh: 查看版本和启动参数。执行 kubeadm init 或 join 之前，参数文件并不存在。
    command: kubelet --version; cat {{>kubelet-settings}}
    host: "{{host}}"
fixes:
  - text:
      en: On a new node, set up containerd or cri-dockerd, and give kubeadm its socket as --cri-socket or criSocket.
      zh: 新节点请先部署 containerd 或 cri-dockerd，并通过 --cri-socket 或 criSocket 把它的 socket 告诉 kubeadm。
  - text:
      en: If the kubelet was upgraded by accident, install the cluster's version again. Otherwise drain the node, set up such a runtime, and name its socket in the kubelet's --container-runtime-endpoint.
      zh: 如果 kubelet 是被误升级的，请装回集群的版本；否则请排空节点，部署上述运行时，并把它的 socket 写入 kubelet 的 --container-runtime-endpoint。
    risk: disrupts
examples:
  fires:
    - "Mar 04 09:00:01 oak-1 kubelet[911]: Error: failed to validate kubelet flags: the container runtime endpoint address was not specified or empty, use --container-runtime-endpoint to set"
    - 'Mar 04 09:00:01 oak-1 kubelet[911]: E0304 09:00:01.000000 911 run.go:74] "command failed" err="failed to run Kubelet: unsupported CRI runtime: \"docker\""'
  quiet:
    - W0304 09:00:01.000000 911 kubelet.go:308] "Using dockershim is deprecated, please consider using a full-fledged CRI implementation"
