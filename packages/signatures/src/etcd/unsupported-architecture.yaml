id: etcd.unsupported-architecture
severity: critical
scope: host
component: etcd
match:
  - any: [etcd on unsupported platform without ETCD_UNSUPPORTED_ARCH, Refusing to run etcd on unsupported architecture]
    confidence: confirmed
breaks: [etcd-member, api]
explains: [workload.crash-loop]
resolvedBy: [object, etcd]
endedBy:
  - all: [ready to serve client requests]
window: never
title:
  en: etcd will not run on this CPU unless it is told to
  zh: etcd 默认拒绝在该 CPU 架构上运行
cause:
  en: Older releases of etcd start on arm64 only with ETCD_UNSUPPORTED_ARCH set, and on {{host|the host}} it is not.
  zh: 较旧版本的 etcd 必须设置 ETCD_UNSUPPORTED_ARCH 才能在 arm64 上启动，而 {{host|该主机}} 没有设置。
checks:
  - text:
      en: aarch64 is what etcd calls arm64.
      zh: aarch64 即 etcd 所说的 arm64。
    command: uname -m
    host: "{{host}}"
    unless: { etcd: application }
  - use: application-etcd-checks
fixes:
  - text:
      en: Add ETCD_UNSUPPORTED_ARCH=arm64, or the architecture that the error names, to etcd's environment, and start it. An installer may write that anew, so set the host's arch in its configuration too.
      zh: 在 etcd 的环境变量中加入 ETCD_UNSUPPORTED_ARCH=arm64（或报错中提到的架构）后启动。安装工具可能重写该配置，因此还要在其配置中设置主机的 arch。
  - use: application-etcd-fixes
examples:
  fires:
    - "Mar 04 09:00:01 oak-1 etcd[640]: etcd on unsupported platform without ETCD_UNSUPPORTED_ARCH=arm64 set"
  quiet:
    - 'Mar 04 09:00:01 oak-1 etcd[640]: running etcd on unsupported architecture "arm64" since ETCD_UNSUPPORTED_ARCH is set'
