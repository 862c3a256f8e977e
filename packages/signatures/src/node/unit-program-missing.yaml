id: node.unit-program-missing
severity: critical
scope: host
match:
  - any: [Failed at step EXEC, Failed to locate executable]
    pattern: '(?:spawning|executable) (?<file>\S*/(?<unit>kubelet|etcd|containerd|dockerd|cri-dockerd|kube-[a-z-]+)): No such file'
    confidence: confirmed
  - all: [status=203/EXEC]
    pattern: '\b(?<unit>kubelet|etcd|containerd|docker|cri-docker)\.service: main process exited|ExecStart=(?<file>\S*/(?:kubelet|etcd|containerd|dockerd|cri-dockerd)) '
breaks: [runtime, kubelet, etcd-member]
explains: [controlplane.unit-failed]
resolvedBy: [restart]
window: 2m
title:
  en: systemd cannot execute a service's program
  zh: systemd 无法执行服务的程序
cause:
  en: The unit on {{host|the host}} starts {{file|a file}} that is not there or cannot be executed. Packages install into /usr/bin and KubeKey into /usr/local/bin, so a unit left by the one does not fit the other.
  zh: "{{host|该主机}} 上的服务要启动的 {{file|文件}} 不存在或无法执行。软件包安装在 /usr/bin，而 KubeKey 安装在 /usr/local/bin，两者遗留的服务文件不能混用。"
checks:
  - text:
      en: Compare the paths in the units with the files, their modes and their SELinux labels.
      zh: 将服务文件中的路径与实际文件对比，并查看其权限和 SELinux 标签。
    command: systemctl cat {{unit}} | grep -E '^(# /|ExecStart=)'; ls -lZ {{file|/usr/local/bin}}
    host: "{{host}}"
fixes:
  - text:
      en: Put the program where the unit says and make it executable, or correct the unit's path and run `systemctl daemon-reload`.
      zh: 把程序放到服务文件指定的位置并赋予执行权限，或改正其中的路径后执行 `systemctl daemon-reload`。
examples:
  fires:
    - "Mar 04 09:00:01 oak-1 systemd[977]: kubelet.service: Failed at step EXEC spawning /usr/local/bin/kubelet: No such file or directory"
    - "Mar 04 09:00:01 oak-1 systemd[1]: containerd.service: Main process exited, code=exited, status=203/EXEC"
  quiet:
    - "Mar 04 09:00:01 oak-1 systemd[977]: backup.service: Failed at step EXEC spawning /opt/backup.sh: No such file or directory"
