id: node.kubelet-not-answering
severity: critical
scope: host
symptomOnly: true
match:
  - all: ["10248/healthz"]
    any: [The HTTP call equal to, The kubelet is not healthy after]
    without:
      &recovered {
        any:
          [
            All control plane components are healthy,
            The kubelet is healthy after,
            This node has joined the cluster,
            control-plane has initialized successfully,
          ],
      }
  - any: ["It seems like the kubelet isn't running or healthy", The kubelet is not healthy after]
    without: *recovered
needs: [kubelet, runtime]
explains: [controlplane.init-timed-out, node.not-registered, controlplane.kubeconfig-missing]
resolvedBy: [node]
title:
  en: The kubelet that kubeadm started does not come up
  zh: kubeadm 启动的 kubelet 没有运行起来
cause:
  en: kubeadm started the kubelet on {{host|the host}}, and its health port does not answer. It most often exits because its cgroup driver differs from the runtime's, swap is on, or an old flag is left in its unit. Only its own log tells which.
  zh: kubeadm 已在 {{host|该主机}} 上启动 kubelet，但它的健康检查端口没有响应。最常见的原因是 cgroup 驱动与运行时不一致、swap 未关闭，或服务配置中残留了旧参数。具体原因要看 kubelet 自己的日志。
checks:
  - text:
      en: Read the kubelet's last lines, uncut.
      zh: 查看 kubelet 最后几行完整日志。
    command: journalctl -u kubelet -n 300 --no-pager -o cat | grep -v '^kubelet.service' | tail -n 40
    host: "{{host}}"
  - text:
      en: Look at the usual reasons. If the kubelet runs, see that localhost resolves to 127.0.0.1.
      zh: 排查常见原因。如果 kubelet 其实在运行，请确认 localhost 解析为 127.0.0.1。
    command: grep cgroupDriver /var/lib/kubelet/config.yaml; {{>runtime-cli}} info | grep -iE 'cgroup driver|SystemdCgroup'; cat /proc/swaps; getent hosts localhost
    host: "{{host}}"
fixes:
  - text:
      en: Correct what its last error names, before you run kubeadm again.
      zh: 先按它最后一条报错修正，再重新执行 kubeadm。
examples:
  fires:
    - |
      [kubelet-check] It seems like the kubelet isn't running or healthy.
      [kubelet-check] The HTTP call equal to 'curl -sSL http://localhost:10248/healthz' failed with error: Get "http://localhost:10248/healthz": dial tcp 127.0.0.1:10248: connect: connection refused.
      error execution phase wait-control-plane: couldn't initialize a Kubernetes cluster
    - "[kubelet-check] The kubelet is not healthy after 4m0.001s"
  quiet:
    - "[kubelet-check] Waiting for a healthy kubelet at http://127.0.0.1:10248/healthz. This can take up to 4m0s"
    - |
      [kubelet-check] It seems like the kubelet isn't running or healthy.
      [apiclient] All control plane components are healthy after 61.5 seconds
