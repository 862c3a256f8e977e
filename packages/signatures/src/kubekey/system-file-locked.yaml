id: kubekey.system-file-locked
severity: critical
scope: object
match:
  - any: ["useradd: cannot open /etc/", "useradd: cannot lock /etc/", "groupadd: cannot open /etc/"]
    carriers: [command, text]
    alongside:
      {
        any:
          [
            Failed to exec command,
            "Pipeline] execute failed",
            "] exec failed",
            Process exited with status,
            "[Playbook ",
          ],
      }
  - all: [Operation not permitted]
    pattern: '(?:sed: cannot rename /etc/|/etc/(?:hosts|sysctl\.conf|fstab|security/limits\.conf): Operation not)'
    carriers: [command, text]
    alongside:
      {
        any:
          [
            Failed to exec command,
            "Pipeline] execute failed",
            "] exec failed",
            Process exited with status,
            "[Playbook ",
          ],
      }
captures:
  - '(?<lockedFile>/etc/(?:passwd|g?shadow|group|hosts|sysctl\.conf|fstab))\b'
endedBy:
  - any: ["success: [", "Pipeline] execute successfully", Installation is complete, Installation is successful]
title:
  en: A system file that KubeKey must change is locked
  zh: KubeKey 需要修改的系统文件被锁定
cause:
  en: >-
    kk adds the users kube and etcd, and edits files in /etc. On {{host|a host}} even root is refused, as it is where a hardening
    script has made them immutable or a security agent guards them.
  zh: kk 需要添加 kube 和 etcd 用户，并修改 /etc 下的文件。在 {{host|某台主机}} 上连 root 也被拒绝，通常是加固脚本给文件加了不可变属性，或有安全软件在保护它们。
checks:
  - text:
      en: Look for the attribute i or a.
      zh: 查看文件是否带有 i 或 a 属性。
    command: lsattr /etc/passwd /etc/shadow /etc/group /etc/gshadow /etc/hosts /etc/sysctl.conf /etc/fstab
fixes:
  - text:
      en: With the consent of whoever hardened the host, lift it for the installation, and set it again afterwards.
      zh: 征得主机加固负责人的同意后，在安装期间去掉该属性，完成后再恢复。
    command: chattr -ia {{lockedFile}}
examples:
  fires:
    - |
      failed: [plant-w1] [InitOS] exec failed after 3 retries: Failed to exec command: sudo -E /bin/bash -c "useradd -M -r kube"
      useradd: cannot open /etc/passwd: Process exited with status 1
  quiet:
    - |
      09:14:02 CST stdout: [plant-w1]
      useradd: user 'kube' already exists
