id: workload.command-not-executable
severity: critical
scope: object
match:
  - all: [container process, permission denied]
    pattern: 'container process(?: caused)?\W+(?:error during container init: )?exec: \W*?(?<command>[\w./-]+)\W*: permission denied'
    none: [exec failed, failed to exec in container, probe failed, probe errored, lifecycle hook]
    confidence: confirmed
breaks: [pod-start, container]
explains: [storage.volume-permission-denied]
title:
  en: A container's command may not be executed
  zh: 容器的启动命令没有执行权限
cause:
  en: The image has {{command|the command}}, but it is a directory or lacks the execute bit for the container's user. A script from a ConfigMap has none by default.
  zh: "{{command|启动命令}} 存在，但它是目录，或对容器的用户没有执行权限。来自 ConfigMap 的脚本默认不可执行。"
checks:
  - text:
      en: See whether a volume supplies it.
      zh: 查看该文件是否来自某个卷。
    command: kubectl -n {{namespace}} describe pod {{pod}} | grep -E '^ +/.* from '
fixes:
  - text:
      en: Make the file executable in the image, or set the volume's defaultMode to 0755.
      zh: 在镜像中为该文件加上执行权限，或把卷的 defaultMode 设为 0755。
examples:
  fires:
    - 'Warning  Failed  9s (x4 over 2m)  kubelet  Error: failed to create containerd task: OCI runtime create failed: runc create failed: unable to start container process: exec: "/app/start.sh": permission denied: unknown'
  quiet:
    - 'OCI runtime exec failed: exec failed: unable to start container process: exec: "/app/tool": permission denied: unknown'
