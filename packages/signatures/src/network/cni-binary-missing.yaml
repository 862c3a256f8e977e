id: network.cni-binary-missing
severity: critical
scope: host
match:
  - all: [failed to find plugin, in path]
    confidence: confirmed
  - all: [failed to find plugin]
    any: [sandbox, CNI config]
  - all: [fork/exec /opt/cni/bin/, no such file or directory]
captures:
  - 'failed to find plugin \W?(?<plugin>[\w-]+)'
breaks: [node, pod-start, pod-network]
explains: [network.cni-not-initialized]
endedBy:
  - any: [NodeReady, just became ready]
window: 3m
title:
  en: A CNI plugin program is missing
  zh: 缺少 CNI 插件程序
cause:
  en: The network configuration on {{host|the node}} calls {{plugin|a plugin}}, which is not in the runtime's plugin folder, normally /opt/cni/bin. The standard plugins were never installed, or the configuration is left from another network add-on.
  zh: "{{host|该节点}} 的网络配置要调用 {{plugin|某个插件}}，但运行时的插件目录（通常为 /opt/cni/bin）中没有这个程序。可能是没有安装标准 CNI 插件，或配置文件是其他网络插件遗留的。"
checks:
  - text:
      en: Compare the plugins that the configuration names with those that are there. Only the first file by name is used.
      zh: 对比配置中用到的插件与实际存在的程序。只有按文件名排序的第一个配置会生效。
    command: grep -H '"type"' /etc/cni/net.d/*; ls -l /opt/cni/bin
    host: "{{host}}"
fixes:
  - text:
      en: For a standard plugin (loopback, bridge, portmap, host-local), unpack the cni-plugins archive from the offline package, or copy the folder from a working node.
      zh: 如果缺的是标准插件（loopback、bridge、portmap、host-local），请解压离线包中的 cni-plugins，或从正常节点复制该目录。
    command: mkdir -p /opt/cni/bin && tar -xzf "${ARCHIVE:?}" --skip-old-files -C /opt/cni/bin
    host: "{{host}}"
  - text:
      en: calico and flannel are copied there by their own pod's init container, so recreate that pod. flannel left the standard archive at 1.0, and needs a manifest with install-cni-plugin.
      zh: calico 和 flannel 程序由各自 Pod 的 init 容器复制到该目录，重建对应的 Pod 即可。标准插件包从 1.0 起不再包含 flannel，需要使用带 install-cni-plugin 的部署清单。
    risk: disrupts
examples:
  fires:
    - 'Warning  FailedCreatePodSandBox  7s (x9 over 5m)  kubelet  Failed to create pod sandbox: failed to setup network for sandbox "9a1f": plugin type="loopback" failed (add): failed to find plugin "loopback" in path [/opt/cni/bin]'
    - |
      Mar 04 09:00:01 oak-1 kubelet[911]: W0304 09:00:01.000000 911 cni.go:202] Error validating CNI config list: [failed to find plugin "flannel" in path [/opt/cni/bin]]
      Mar 04 09:00:02 oak-1 kubelet[911]: E0304 09:00:02.000000 911 kubelet.go:2187] Container runtime network not ready: NetworkReady=false reason:NetworkPluginNotReady message:docker: network plugin is not ready: cni config uninitialized
    - |
      Failed to create pod sandbox: rpc error: code = Unknown desc = failed to setup network for sandbox "1a2b": failed to find plugin "calico" in pat
  quiet:
    - "W0304 09:00:01.000000 911 cni.go:239] Unable to update cni config: no networks found in /etc/cni/net.d"
