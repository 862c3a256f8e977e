id: runtime.containerd-config-invalid
severity: critical
scope: host
match:
  - all: [failed to load TOML]
    none: [no such file]
    confidence: confirmed
  - any: [invalid disabled plugin URI, invalid plugin key URI, expected containerd config version]
    confidence: confirmed
  - all: [invalid plugin config]
    any: [io.containerd.grpc.v1.cri, io.containerd.cri.v1]
    confidence: confirmed
  - any:
      [
        cannot be set when `config_path` is provided,
        no corresponding runtime configured in,
        "`systemd_cgroup` only works for runtime",
      ]
    confidence: confirmed
  - all: [container.Runtime.Name must be set]
    confidence: confirmed
breaks: [runtime, kubelet, pod-start]
explains: [runtime.cri-disabled]
resolvedBy: [object, restart]
endedBy:
  - any: [Start streaming server, Starting kubelet main sync loop]
title:
  en: containerd cannot work with its config.toml
  zh: containerd 的 config.toml 配置有误
cause:
  en: On {{host|the node}} the file is not valid TOML, or its settings do not go together. Common slips are a table written twice, mirrors beside config_path, systemd_cgroup for SystemdCgroup, and a runc section without runtime_type.
  zh: "{{host|该节点}} 上的这个文件不是合法的 TOML，或其中的配置相互冲突。常见错误有：同一个表写了两次、mirrors 与 config_path 并用、把 SystemdCgroup 写成 systemd_cgroup，或 runc 一节缺少 runtime_type。"
checks:
  - text:
      en: See whether it loads, and how it differs from the defaults.
      zh: 确认文件能否加载，并查看它与默认配置的差异。
    command: "{{>runtime-path}}containerd config dump > /dev/null; {{>runtime-path}}containerd config default | diff - /etc/containerd/config.toml | sed -E 's/((password|auth|identitytoken|authorization) *=).*/\\1 (hidden)/I'"
    host: "{{host}}"
fixes:
  - text:
      en: Keep a copy, and correct what the error names; runc's runtime_type is io.containerd.runc.v2. Do not just write the defaults over it, which loses the registries, the pause image and the cgroup driver.
      zh: 先备份，再按报错改正；runc 的 runtime_type 应为 io.containerd.runc.v2。不要直接用默认配置覆盖，否则镜像仓库、pause 镜像和 cgroup 驱动的配置都会丢失。
  - use: restart-containerd
examples:
  fires:
    - |
      Mar 04 09:00:01 oak-1 containerd[700]: containerd: failed to load TOML: /etc/containerd/config.toml: (143, 8): duplicated tables
      Mar 04 09:00:01 oak-1 systemd[1]: Failed to start containerd container runtime.
    - 'Mar 04 09:00:01 oak-1 containerd[700]: time="2025-03-04T09:00:01Z" level=warning msg="failed to load plugin io.containerd.grpc.v1.cri" error="invalid plugin config: `mirrors` cannot be set when `config_path` is provided"'
    - "Warning  FailedCreatePodSandBox  7s (x9 over 5m)  kubelet  Failed to create pod sandbox: rpc error: code = InvalidArgument desc = create container failed validation: container.Runtime.Name must be set: invalid argument"
  quiet:
    - 'Mar 04 09:00:01 oak-1 containerd[700]: time="2025-03-04T09:00:01Z" level=warning msg="`mirrors` is deprecated, please use `config_path` instead"'
