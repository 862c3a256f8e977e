id: kubesphere.openldap-unavailable
severity: critical
scope: object
match:
  - all: [please check ldap status]
    none: [read udp, Invalid Credentials]
    confidence: confirmed
  - all: [openldap.kubesphere-system]
    any:
      [
        no such host,
        connection refused,
        no route to host,
        Network Error,
        CommunicationException,
        UnknownHostException,
        timed out,
      ]
    none: [read udp]
  - all: [LDAP Result Code 200]
    none: [read udp, connection closed]
    pattern: 'dial tcp (?:10|240)\.(?:233|96)\.[\d.]+:389'
    from: [ks-api, ks-controller-manager, ks-account, ks-console]
  - all: [waiting for ldap]
    atLeast: 5
    confidence: possible
needs: [pod-start]
needsIn: [kubesphere-*]
explains:
  - kubesphere.user-webhook-failing
  - kubesphere.account-not-active
  - kubesphere.jenkins-not-ready
  - kubesphere.console-cannot-reach-apiserver
  - kubesphere.installer-task-failed
  - workload.crash-loop
  - workload.init-stuck
  - workload.pod-stuck
  - workload.unavailable
title:
  en: KubeSphere cannot reach OpenLDAP
  zh: KubeSphere 连不上 OpenLDAP
cause:
  en: >-
    A KubeSphere component is configured for the built-in OpenLDAP, which does not answer. Its Service is headless, so "no such host" means that it is
    absent or has no ready pod. ks-controller-manager may exit without it, and Jenkins logins fail.
  zh: >-
    KubeSphere 组件配置了内置的 OpenLDAP，但它没有响应。该服务是 Headless 类型，因此“no such host”表示服务不存在或没有就绪的 Pod。缺少它时 ks-controller-manager 可能退出，Jenkins 也无法登录。
checks:
  - text:
      en: See whether it is installed, and whether its pod and claim are ready.
      zh: 查看它是否已安装，以及 Pod 和 PVC 是否就绪。
    command: kubectl -n kubesphere-system get services,pods,pvc -o wide | grep openldap
fixes:
  - text:
      en: If openldap-0 exists, repair it; it most often waits for its volume. If not, set common.openldap.enabled to true and remove status.openldap, so that the installer deploys it.
      zh: 如果 openldap-0 存在，请修复它（多数是在等待存储卷）。如果不存在，请把 common.openldap.enabled 设为 true 并删除 status.openldap，让安装器重新部署。
  - use: edit-object
    command: kubectl -n kubesphere-system edit clusterconfiguration ks-installer
examples:
  fires:
    - 'E0506 11:12:46.100200       1 server.go:81] failed to connect to ldap service, please check ldap status, error: factory is not able to fill the pool: LDAP Result Code 200 "Network Error": dial tcp: lookup openldap.kubesphere-system.svc on 10.233.0.3:53: no such host'
    - "javax.naming.CommunicationException: openldap.kubesphere-system.svc:389 [Root exception is java.net.ConnectException: Connection refused]"
  quiet:
    - "W0506 11:12:46.100200       1 server.go:140] ks-controller-manager starts without ldap provided, it will not sync user into ldap"
    - "failed to connect to ldap service, please check ldap status, error: dial tcp: lookup openldap.kubesphere-system.svc on 10.233.0.3:53: read udp 10.233.70.4:40112->10.233.0.3:53: i/o timeout"
