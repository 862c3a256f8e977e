id: node.selinux-denied
severity: critical
scope: host
match:
  - any: [/proc/self/attr/keycreate, failed to set /proc/self/attr/exec, "write /proc/self/attr/exec"]
    pattern: "attr/(?:keycreate|exec)[^:]*: .*(?:permission denied|invalid argument)"
    none: [apparmor]
  - all: [cannot apply additional memory protection after relocation, Permission denied]
  - any: [SELinux is preventing, permissive=0]
    pattern: 'preventing \S+ from execute access on the file (?:kubelet|etcd|containerd|dockerd|runc)\b|denied +\{ execute \}.* name=\W?(?:kubelet|etcd|containerd|dockerd|runc)\b'
    confidence: confirmed
breaks: [runtime, kubelet, etcd-member, pod-start, container]
explains: [node.unit-program-missing]
title:
  en: SELinux stops the runtime or a service from starting
  zh: SELinux 阻止了运行时或服务启动
cause:
  en: The SELinux policy on {{host|the node}} does not allow what the program does. container-selinux is absent or too old, or files were moved into place and kept the label of their old folder.
  zh: "{{host|该节点}} 的 SELinux 策略不允许程序的操作。可能是 container-selinux 未安装或版本过旧，也可能是文件被移动过来后仍带着原目录的标签。"
checks:
  - text:
      en: Read the mode, the package and the latest denials.
      zh: 查看 SELinux 模式、软件包版本和最近的拒绝记录。
    command: getenforce; semodule -l | grep container; ausearch -m avc -ts recent | tail
    host: "{{host}}"
fixes:
  - text:
      en: Install the distribution's current container-selinux from the offline repository, and give the programs their proper labels.
      zh: 从离线软件源安装发行版最新的 container-selinux，并恢复程序文件的正确标签。
    command: restorecon -Rv /usr/local/bin /usr/local/sbin
    host: "{{host}}"
  - text:
      en: If the site's rules allow, run SELinux in permissive mode, as kubeadm's instructions do.
      zh: 如果安全规范允许，也可以按 kubeadm 安装说明把 SELinux 设为 permissive 模式。
examples:
  fires:
    - 'Warning  FailedCreatePodSandBox  7s (x9 over 5m)  kubelet  Failed to create pod sandbox: OCI runtime create failed: container_linux.go:349: starting container process caused "process_linux.go:449: container init caused \"write /proc/self/attr/keycreate: permission denied\"": unknown'
    - 'type=AVC msg=audit(1741078801.101:88): avc:  denied  { execute } for  pid=977 comm="(kubelet)" name="kubelet" dev="dm-0" scontext=system_u:system_r:init_t:s0 tcontext=unconfined_u:object_r:admin_home_t:s0 tclass=file permissive=0'
  quiet:
    - 'type=AVC msg=audit(1741078801.101:88): avc:  denied  { execute } for  pid=977 comm="(kubelet)" name="kubelet" dev="dm-0" tclass=file permissive=1'
