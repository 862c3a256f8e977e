id: runtime.handler-not-configured
severity: critical
scope: object
match:
  - all: [no runtime for, is configured]
    pattern: 'no runtime for \W*(?<handler>[\w.-]+)\W* is configured'
    confidence: confirmed
  - any: [RuntimeHandler, unknown or invalid runtime name, Unknown runtime specified]
    pattern: 'RuntimeHandler \W*(?<handler>[\w.-]+)\W* not supported|runtime (?:name:|specified) \w'
    confidence: confirmed
breaks: [pod-start]
title:
  en: The node does not have the runtime that the pod asks for
  zh: 节点上没有 Pod 指定的运行时
cause:
  en: The pod's RuntimeClass names {{handler|a handler}}, and the container runtime on {{host|its node}} has none of that name.
  zh: Pod 的 RuntimeClass 指定了 {{handler|某个 handler}}，而 {{host|所在节点}} 的容器运行时没有配置它。
checks:
  - text: &list
      en: List the runtimes that the node has.
      zh: 查看节点上配置了哪些运行时。
    command: docker info | grep Runtimes
    host: "{{host}}"
    site: { runtime: docker }
  - text: *list
    command: "{{>containerd-settings}} | grep -F runtimes."
    host: "{{host}}"
    site: { runtime: containerd }
fixes:
  - text:
      en: Install that runtime on the node and add it to the configuration (for NVIDIA, `nvidia-ctk runtime configure`), or keep the pod to nodes that have it.
      zh: 在节点上安装该运行时并加入配置（NVIDIA 可用 `nvidia-ctk runtime configure`），或让 Pod 只调度到已配置的节点。
  - use: restart-containerd
examples:
  fires:
    - 'Warning  FailedCreatePodSandBox  7s (x9 over 5m)  kubelet  Failed to create pod sandbox: rpc error: code = Unknown desc = failed to get sandbox runtime: no runtime for "nvidia" is configured'
  quiet:
    - I0304 09:00:01.000000 911 kuberuntime_sandbox.go:64] "Running pod with runtime handler" pod="shop/web-0" runtimeHandler="nvidia"
