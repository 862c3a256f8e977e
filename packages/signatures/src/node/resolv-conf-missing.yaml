id: node.resolv-conf-missing
severity: critical
scope: host
match:
  - all: ["resolv.conf: no such file"]
    any: [pod sandbox, sandbox config, GeneratePodSandboxConfig, CreatePodSandbox, Could not open resolv conf file]
    pattern: '(?:open|stat) (?<file>/(?:run|etc|var/run)/[\w./-]*resolv\.conf): no such file'
    none: [/run/containerd/]
    confidence: confirmed
breaks: [pod-start]
explains: [controlplane.init-timed-out, network.cni-not-initialized, controlplane.apiserver-unreachable]
title:
  en: The resolver file that the kubelet reads does not exist
  zh: kubelet 要读取的 DNS 配置文件不存在
cause:
  en: The kubelet builds each pod's DNS settings from {{file|its resolvConf file}}, and {{host|the node}} has none, so no pod starts there. A path under /run/systemd/resolve exists only while systemd-resolved runs, and kubeadm hands the first master's path to every node.
  zh: kubelet 根据 {{file|resolvConf 指定的文件}} 生成每个 Pod 的 DNS 配置，而 {{host|该节点}} 上没有这个文件，所有 Pod 都无法启动。/run/systemd/resolve 下的文件只在 systemd-resolved 运行时才存在，而 kubeadm 会把第一台 master 的路径下发给所有节点。
checks:
  - text:
      en: See what the kubelet is set to, and what the host has.
      zh: 查看 kubelet 的配置和主机的实际情况。
    command: grep -siE 'resolv-?conf' {{>kubelet-settings}}; ls -lL /etc/resolv.conf; systemctl is-active systemd-resolved
    host: "{{host}}"
fixes:
  - text:
      en: If the host should run systemd-resolved, start it. Otherwise set resolvConf to /etc/resolv.conf, and see that this is a real file that names no loopback address.
      zh: 如果主机本应运行 systemd-resolved，请启动它；否则把 resolvConf 改为 /etc/resolv.conf，并确认它是真实存在的文件，且其中没有回环地址。
  - use: restart-kubelet
    text:
      en: After a change of resolvConf, restart the kubelet.
      zh: 修改 resolvConf 后重启 kubelet。
    host: "{{host}}"
examples:
  fires:
    - "Warning  FailedCreatePodSandBox  7s (x9 over 5m)  kubelet  Failed to create pod sandbox: open /run/systemd/resolve/resolv.conf: no such file or directory"
    - 'Mar 04 09:00:01 oak-1 kubelet[911]: E0304 09:00:01.000000 911 run.go:74] "Failed to generate sandbox config for pod" err="open /etc/resolv.conf: no such file or directory" pod="shop/web-0"'
  quiet:
    - 'Mar 04 09:00:01 oak-1 kubelet[911]: E0304 09:00:01.000000 911 run.go:74] "Nameserver limits exceeded" err="Nameserver limits were exceeded, some nameservers have been omitted"'
    - "Warning  FailedCreatePodSandBox  7s (x9 over 5m)  kubelet  Failed to create pod sandbox: open /var/lib/docker/containers/9a1f/resolv.conf: no such file or directory"
