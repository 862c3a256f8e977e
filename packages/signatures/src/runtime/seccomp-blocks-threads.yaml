id: runtime.seccomp-blocks-threads
severity: critical
scope: object
match:
  - any: ["pthread_create failed: Operation not permitted", "pthread_create failed (EPERM)"]
  - all: ["blas_thread_init: pthread_create failed", Operation not permitted]
breaks: [container]
explains: [node.pid-exhausted]
title:
  en: An old runtime forbids the call by which a newer image starts threads
  zh: 旧版运行时禁止了新镜像创建线程所用的系统调用
cause:
  en: Images with glibc 2.34 or later, such as Ubuntu 22.04 and Debian 12, start threads with clone3. The seccomp profile of Docker before 20.10.10 refuses that, so the program fails on {{host|this host}}, often with a false report of too little memory.
  zh: 使用 glibc 2.34 及以上的镜像（如 Ubuntu 22.04、Debian 12）通过 clone3 创建线程，而 20.10.10 之前的 Docker 的 seccomp 规则会拒绝它。程序因此在 {{host|该主机}} 上失败，且常常误报内存不足。
checks:
  - text:
      en: Read the versions.
      zh: 查看版本。
    command: "{{>runtime-cli}} version; {{>runtime-path}}runc --version"
    host: "{{host}}"
fixes:
  - text:
      en: Use a build of the image on an older base.
      zh: 可先改用基于旧版基础镜像的构建。
  - text:
      en: For good, upgrade the runtime and runc from offline packages, one drained node at a time. Do one host at a time, and where it has an etcd member, see first that all others are healthy.
      zh: 要彻底解决，请逐台排空节点，用离线包升级运行时和 runc。请逐台操作；主机上有 etcd 成员时，先确认其余成员全部健康。
    risk: disrupts
examples:
  fires:
    - "runtime/cgo: pthread_create failed: Operation not permitted"
    - '[0.004s][warning][os,thread] Failed to start thread "GC Thread#0" - pthread_create failed (EPERM) for attributes: stacksize: 1024k, guardsize: 4k, detached.'
  quiet:
    - "runtime/cgo: pthread_create failed: Resource temporarily unavailable"
