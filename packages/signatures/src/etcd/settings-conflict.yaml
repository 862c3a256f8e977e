id: etcd.settings-conflict
severity: critical
scope: host
component: etcd
match:
  - all: [conflicting environment variable, is shadowed by corresponding command-line flag]
    confidence: confirmed
breaks: [etcd-member, api]
explains: [workload.crash-loop]
resolvedBy: [object, etcd]
endedBy:
  - all: [ready to serve client requests]
window: never
title:
  en: etcd is given a setting both as a flag and as a variable
  zh: etcd 的同一项配置同时来自参数和环境变量
cause:
  en: Since 3.4 etcd exits when a flag repeats an ETCD_ variable. The unit on {{host|the host}} loads an environment file and passes the same settings again as flags.
  zh: 从 3.4 起，启动参数与 ETCD_ 环境变量重复时，etcd 会直接退出。{{host|该主机}} 的服务既加载了环境变量文件，又通过参数传入了相同的配置。
checks:
  - text:
      en: Read the unit.
      zh: 查看服务文件。
    command: "{{>etcd-unit-or-settings}}"
    host: "{{host}}"
    unless: { etcd: application }
  - use: application-etcd-checks
fixes:
  - text:
      en: Remove from ExecStart each flag that the environment file sets too, run `systemctl daemon-reload`, and start etcd.
      zh: 从 ExecStart 中删除环境变量文件里已有的参数，执行 `systemctl daemon-reload` 后启动 etcd。
    unless: { etcd: application }
  - use: application-etcd-fixes
examples:
  fires:
    - 'Mar 04 09:00:01 oak-1 etcd[640]: conflicting environment variable "ETCD_NAME" is shadowed by corresponding command-line flag (either unset environment variable or disable flag)'
  quiet:
    - "Mar 04 09:00:01 oak-1 etcd[640]: recognized environment variable ETCD_NAME, but unused: shadowed by corresponding flag"
