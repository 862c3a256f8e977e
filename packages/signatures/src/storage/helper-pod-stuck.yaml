id: storage.helper-pod-stuck
severity: critical
scope: cluster
match:
  - all: [create process timeout after]
    confidence: confirmed
  - all: [failed to provision volume, "init-pvc-"]
  - kind: Pod
    fields:
      metadata.name: { contains: helper-pod-create-pvc- }
      printed.status: [ErrImagePull, ImagePullBackOff, ErrImageNeverPull, CreateContainerError, Error]
  - kind: Pod
    fields:
      metadata.name: { contains: init-pvc- }
      printed.status: [ErrImagePull, ImagePullBackOff, ErrImageNeverPull, CreateContainerError, Error]
needs: [image]
breaks: [provisioning]
explains: [workload.pod-stuck, kubesphere.minio-install-failed, kubesphere.installer-task-failed]
endedBy:
  - any: [Successfully provisioned volume, has been created on]
title:
  en: A local volume's helper pod does not finish
  zh: 本地卷的辅助 Pod 未能完成
cause:
  en: >-
    The provisioner runs, and starts a short-lived pod to create each volume's directory. That pod does not complete
    in time. Offline, its image is the usual reason, as it is not among the provisioner's own: busybox for local-path,
    linux-utils for OpenEBS.
  zh: provisioner 运行正常，它会为每个卷启动一个临时 Pod 来创建目录，但该 Pod 未能按时完成。离线环境中最常见的原因是漏导了它的镜像：local-path 使用 busybox，OpenEBS 使用 linux-utils。
checks:
  - text:
      en: The helper is deleted after each attempt, but its events remain.
      zh: 辅助 Pod 每次尝试后都会被删除，但其事件仍会保留。
    command: kubectl get events -A | grep -E 'helper-pod-|create-pvc-|init-pvc-'
fixes:
  - text:
      en: >-
        Push the image to your registry and name it there: in helperPod.yaml of the ConfigMap local-path-config, or in
        the variable OPENEBS_IO_HELPER_IMAGE of OpenEBS's provisioner. Then restart the provisioner.
      zh: 把镜像推送到私有仓库并修改引用：local-path 在 ConfigMap local-path-config 的 helperPod.yaml 中，OpenEBS 在 provisioner 的环境变量 OPENEBS_IO_HELPER_IMAGE 中。然后重启 provisioner。
  - text:
      en: >-
        If the events show a taint, a sandbox error or a denied mkdir instead, fix that on the node that was chosen
        for the volume.
      zh: 如果事件显示的是污点、sandbox 错误或 mkdir 被拒绝，请在为该卷选定的节点上解决相应问题。
examples:
  fires:
    - |
      Warning  ProvisioningFailed  20s (x4 over 9m)  rancher.io/local-path  failed to provision volume with StorageClass "local-path": failed to create volume pvc-41aa: create process timeout after 120 seconds
    - |
      NAME                READY   STATUS             RESTARTS   AGE
      init-pvc-41aa77d0   0/1     ImagePullBackOff   0          100s
  quiet:
    - |
      time="2024-05-06T08:10:11Z" level=info msg="create the helper pod helper-pod-create-pvc-41aa into local-path-storage"
