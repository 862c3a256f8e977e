id: kubekey.missing-dependency
severity: critical
scope: object
match:
  - any: [conntrack is required, socat is required, sudo is required]
    pattern: '(?<program>conntrack|socat|sudo) is required(?:\.|\s*$|\s+\d)'
    carriers: [command, text]
    confidence: confirmed
  - all: [ERROR FileExisting-]
    pattern: 'ERROR FileExisting-(?<program>[\w-]+)'
    confidence: confirmed
  - all: ["unable to do port forwarding", socat not found]
    pattern: "(?<program>socat) not found"
    confidence: confirmed
  - any: [command not found, Process exited with status 127]
    pattern: '\b(?<program>sudo|tar|curl|openssl|conntrack|socat|ipset|ebtables|iptables)(?:: |：)(?:command not found|未找到命令)'
    carriers: [command, text]
    alongside: { any: [Failed to exec command, "Pipeline] execute failed"] }
explains: [kubekey.binary-download-failed, kubesphere.tiller-unavailable, kubesphere.installer-task-failed]
endedBy:
  - any:
      [
        "Pipeline] execute successfully",
        Installation is complete,
        control-plane has initialized successfully,
        This node has joined the cluster,
      ]
title:
  en: A package that the installation needs is missing from a host
  zh: 主机缺少安装所需的软件包
cause:
  en: "{{host|A host}} lacks {{program|a required program}}. kk and kubeadm check for such packages, but do not install them unless given an ISO of them."
  zh: "{{host|某台主机}} 上没有安装 {{program|必需的程序}}。kk 和 kubeadm 只检查这类软件包；除非提供了软件包 ISO，否则不会代为安装。"
checks:
  - text:
      en: On every host, list what is missing.
      zh: 在每台主机上列出缺少的程序。
    command: for p in sudo curl tar openssl socat conntrack ipset ebtables; do command -v $p >/dev/null || echo $p; done
fixes:
  - text:
      en: Install them from the system's own ISO or a local repository.
      zh: 从系统自带的 ISO 或本地源安装这些软件包。
    command: "{{>install-package conntrack-tools conntrack}} socat ipset ebtables tar"
  - text:
      en: Or, if the artifact holds the ISO for this system, run the same kk command again with `-a kubesphere.tar.gz --with-packages`.
      zh: 如果制品中包含该操作系统的 ISO，也可以在原来的 kk 命令后加上 `-a kubesphere.tar.gz --with-packages`，由 kk 自动安装。
    unless: { kubekey: [1, 4] }
examples:
  fires:
    - "09:14:02 CST [ERRO] plant-w1: conntrack is required."
    - "plant-w1: conntrack is required."
    - |
      error execution phase preflight: [preflight] Some fatal errors occurred:
      	[ERROR FileExisting-conntrack]: conntrack not found in system path
    - |
      failed: [plant-w1] [SyncKubeBinary] exec failed after 2 retries: Failed to exec command: sudo -E /bin/bash -c "tar -zxf cni.tgz"
      /bin/bash: tar: command not found: Process exited with status 127
  quiet:
    - "	[WARNING FileExisting-socat]: socat not found in system path"
    - "-bash: curl: command not found"
