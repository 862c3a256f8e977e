id: runtime.open-files-limit-too-high
severity: critical
scope: object
match:
  - all: [unable to allocate file descriptor table]
    confidence: confirmed
breaks: [container]
explains: [workload.oom-killed]
title:
  en: Containers inherit so high a limit of open files that Java cannot start
  zh: 容器继承的文件句柄上限过大，Java 无法启动
cause:
  en: With LimitNOFILE=infinity in the runtime's unit, a newer systemd gives each container a limit of about a billion, as on Kylin V10, openEuler and RHEL 9. Java 8 allocates a table of that size. The node is not short of memory.
  zh: 运行时的服务文件设置了 LimitNOFILE=infinity 时，较新的 systemd（如麒麟 V10、openEuler、RHEL 9）会让每个容器的上限达到约十亿，而 Java 8 会按这个数量分配内存。节点的内存并不短缺。
checks:
  - text:
      en: Read the limit that the runtime passes on.
      zh: 查看运行时传给容器的上限。
    command: systemctl show -p LimitNOFILE {{>runtime-units}}; sysctl fs.nr_open
    host: "{{host}}"
fixes:
  - text:
      en: Run `ulimit -n 1048576` in the container before its program. For the whole node, set LimitNOFILE=1048576 in a drop-in of the runtime's unit; containers made after its restart get that.
      zh: 可在容器启动程序之前先执行 `ulimit -n 1048576`。要对整个节点生效，请在运行时服务的 drop-in 中设置 LimitNOFILE=1048576，重启运行时后新建的容器即可生效。
  - use: restart-containerd
  - use: restart-docker
examples:
  fires:
    - library initialization failed - unable to allocate file descriptor table - out of memory
  quiet:
    - "java.lang.OutOfMemoryError: Java heap space"
