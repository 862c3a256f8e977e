id: node.kubelet-config-invalid
severity: critical
scope: host
match:
  - all: [failed to load kubelet config file]
    any: [failed to decode, "yaml: line", cannot unmarshal, was empty, no kind]
    confidence: confirmed
  - all: [failed to validate kubelet configuration]
    confidence: confirmed
  - all: [invalid Node Allocatable configuration]
    confidence: confirmed
  - all: [failed to run Kubelet]
    any: [failed to parse quantity, unsupported eviction signal, invalid configuration]
    none: [kubeconfig, no configuration has been provided, unable to read client-]
breaks: [kubelet]
explains: [node.kubelet-config-missing, controlplane.kubeconfig-missing]
resolvedBy: [node, restart]
endedBy:
  - any: [Starting kubelet main sync loop, control-plane has initialized successfully, This node has joined the cluster]
window: 2m
title:
  en: The kubelet refuses its configuration
  zh: kubelet 的配置有误
cause:
  en: The kubelet on {{host|the node}} exits on its configuration. The file is empty or malformed, holds a value that this version does not accept, or reserves more than the host has.
  zh: "{{host|该节点}} 上的 kubelet 因配置问题退出：文件为空或格式错误、含有当前版本不接受的取值，或预留的资源超过了主机的总量。"
checks:
  - text:
      en: Read the file and the flags, and compare them with a working node's.
      zh: 查看配置文件和启动参数，并与正常节点对比。
    command: cat -n {{>kubelet-settings}}
    host: "{{host}}"
fixes:
  - text:
      en: Keep a copy of the file, and correct what the error names. systemd starts the kubelet again within seconds. Correct the kubelet-config ConfigMap too if it has the same, since an upgrade writes the file from it.
      zh: 先备份文件，再按报错改正，systemd 会在数秒内重新启动 kubelet。如果 kubelet-config ConfigMap 中有同样的问题，也要一并改正，升级时会用它重写该文件。
examples:
  fires:
    - 'Mar 04 09:00:01 oak-1 kubelet[911]: E0304 09:00:01.000000 911 run.go:74] "command failed" err="failed to load kubelet config file, path: /var/lib/kubelet/config.yaml, error: failed to decode: yaml: line 14: did not find expected key"'
    - 'Mar 04 09:00:01 oak-1 kubelet[911]: E0304 09:00:01.000000 911 run.go:74] "Failed to start ContainerManager" err="invalid Node Allocatable configuration. Resource \"memory\" has a reservation of 4Gi but capacity of 2Gi. Expected capacity >= reservation."'
  quiet:
    - 'Mar 04 09:00:01 oak-1 kubelet[911]: E0304 09:00:01.000000 911 run.go:74] "command failed" err="failed to load kubelet config file, path: /var/lib/kubelet/config.yaml, error: open /var/lib/kubelet/config.yaml: no such file or directory"'
