id: storage.provisioner-selflink
severity: critical
scope: cluster
match:
  - all: [selfLink was empty]
    any: [claim reference, PersistentVolumeClaim]
    confidence: confirmed
  # Any old program says it of its leader election, and most work on regardless.
  - all: [selfLink was empty, provision]
  - all: [selfLink was empty]
    none: [Could not construct reference, Will not report event, couldn't make a ref, can't make a ref to]
    carriers: [text]
breaks: [provisioning]
explains: [workload.pod-stuck, kubesphere.minio-install-failed, kubesphere.installer-task-failed]
# The provisioner stays Ready, and retries only every 15 minutes.
resolvedBy: []
window: 30m
title:
  en: The provisioner is too old for this Kubernetes
  zh: provisioner 版本过旧，不兼容当前的 Kubernetes
cause:
  en: >-
    The provisioner needs metadata.selfLink, which the API server has left empty since 1.20. Its pod looks healthy,
    but it gives up on every claim. The old nfs-client-provisioner image is the usual case.
  zh: provisioner 依赖 metadata.selfLink，而 API Server 从 1.20 起不再填写该字段。它的 Pod 看起来正常，却处理不了任何 PVC。最常见的是旧的 nfs-client-provisioner 镜像。
checks:
  - text:
      en: See which image it runs.
      zh: 查看它使用的镜像。
    command: kubectl get deployments -A -o wide | grep -i provisioner
fixes:
  - text:
      en: >-
        Load nfs-subdir-external-provisioner v4.0.2 or later (or your provisioner's current release) into your
        registry, and switch to it under the same PROVISIONER_NAME. Existing volumes are untouched.
      zh: 把 nfs-subdir-external-provisioner v4.0.2 或更新版本（或所用 provisioner 的新版本）导入私有仓库并替换镜像，PROVISIONER_NAME 保持不变。已有的卷不受影响。
  - text:
      en: If it is the old nfs-client-provisioner, switch its image.
      zh: 如果用的是旧的 nfs-client-provisioner，请替换它的镜像。
    command: found=$(kubectl get deployments -A -o wide | grep 'nfs-client-provisioner:' | awk '{print $1, $2}') && test "$(echo "$found" | wc -w)" = 2 && kubectl -n "${found% *}" set image "deployment/${found#* }" "*=${NEW_IMAGE:?}"
    risk: disrupts
  - text:
      en: "Do not rely on the feature gate RemoveSelfLink=false: from 1.24 the API server refuses to start with it."
      zh: 不要依赖 RemoveSelfLink=false 特性门控：从 1.24 起，带有该参数的 API Server 将无法启动。
examples:
  fires:
    - |
      E0304 09:12:01.100000       1 controller.go:1004] provision "books/ledger-data" class "shared": unexpected error getting claim reference: selfLink was empty, can't make reference
  quiet:
    - |
      E0304 09:12:01.100000       1 event.go:316] Could not construct reference to: '&v1.ConfigMap{Name:"ingress-leader"}' due to: 'selfLink was empty, can't make reference'. Will not report event: 'Normal' 'LeaderElection'
