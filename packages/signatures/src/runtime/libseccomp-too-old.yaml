id: runtime.libseccomp-too-old
severity: critical
scope: host
match:
  - any: ["undefined symbol: seccomp_", "libseccomp.so.2: cannot open shared object"]
    confidence: confirmed
  - # containerd passes on only runc's exit status, which is the loader's.
    all: ["runc did not terminate successfully: exit status 127"]
breaks: [runtime, pod-start]
explains: [workload.command-not-found, workload.crash-loop]
title:
  en: runc cannot load the host's libseccomp
  zh: runc 无法加载主机上的 libseccomp
cause:
  en: runc on {{host|the node}} needs a newer libseccomp than is installed, so no container starts. CentOS 7 has 2.3, and the runc in containerd's release archives needs 2.5.
  zh: "{{host|该节点}} 上的 runc 需要更高版本的 libseccomp，因此所有容器都无法启动。CentOS 7 自带的是 2.3，而 containerd 发布包中的 runc 需要 2.5。"
checks:
  - text:
      en: Run it by hand to see the loader's error.
      zh: 手动运行，查看动态链接的报错。
    command: "{{>runtime-path}}runc --version; type -a runc; ldconfig -p | grep seccomp"
    host: "{{host}}"
fixes:
  - text:
      en: Replace runc with the static build from its own release, or install a newer libseccomp from an offline package.
      zh: 换用 runc 官方发布的静态编译版本，或用离线包安装更高版本的 libseccomp。
examples:
  fires:
    - "runc: symbol lookup error: runc: undefined symbol: seccomp_notify_respond"
    - "Warning  FailedCreatePodSandBox  7s (x9 over 5m)  kubelet  Failed to create pod sandbox: failed to create shim task: OCI runtime create failed: unable to retrieve OCI runtime error (open /run/containerd/io.containerd.runtime.v2.task/k8s.io/9a1f/log.json: no such file or directory): runc did not terminate successfully: exit status 127: unknown"
  quiet:
    - 'Mar 04 09:00:01 oak-1 containerd[700]: time="2025-03-04T09:00:01Z" level=warning msg="failed to delete" error="runc did not terminate successfully: exit status 1"'
