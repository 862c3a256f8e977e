id: controlplane.controller-manager-down
severity: critical
scope: host
needs: [api]
title:
  en: A controller manager is not running
  zh: 控制器管理器（kube-controller-manager）没有运行
cause:
  en: While no controller manager runs, workloads get no new pods, Services keep their old endpoints, claims are not bound and a lost node stays Ready. Pods that already run are not affected.
  zh: 没有控制器管理器运行时，工作负载不会创建新的 Pod，Service 的端点不再更新，PVC 无法绑定，失联的节点也仍显示 Ready。已在运行的 Pod 不受影响。
checks:
  - use: component-checks
  - use: static-pod-checks
fixes:
  - use: component-fixes
  - use: static-pod-fixes
  - text:
      en: Start the controller manager on that master.
      zh: 在该 master 上启动 kube-controller-manager。
    unless: { runsAs: "*" }
examples:
  fires:
    - |
      ● kube-controller-manager.service - kube-controller-manager
         Loaded: loaded (/etc/systemd/system/kube-controller-manager.service; enabled; vendor preset: disabled)
         Active: inactive (dead) since Tue 2025-03-04 09:00:01 CST; 5min ago
    - |
      NAMESPACE     NAME                           READY   STATUS             RESTARTS   AGE
      kube-system   kube-controller-manager-cp-a   0/1     CrashLoopBackOff   9          40d
  quiet:
    - |
      ● kube-controller-manager.service - kube-controller-manager
         Loaded: loaded (/etc/systemd/system/kube-controller-manager.service; disabled; vendor preset: disabled)
         Active: inactive (dead)
    - |
      NAMESPACE     NAME                           READY   STATUS             RESTARTS   AGE
      kube-system   kube-controller-manager-cp-a   1/1     Running            9          40d
