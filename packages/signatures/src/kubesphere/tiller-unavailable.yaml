id: kubesphere.tiller-unavailable
severity: critical
scope: object
match:
  - any:
      [
        could not find tiller,
        could not find a ready tiller pod,
        cannot connect to Tiller,
        tiller was not found. polling deadline exceeded,
      ]
    confidence: confirmed
  - all: [Stop if Helm is not available, FAILED! =>]
    carriers: [command]
  - all: [helm_check.rc == 0]
  - any: [error forwarding port 44134, "-> 44134: error forwarding"]
  - all: ["Error: forwarding ports: error upgrading connection"]
  - all: ["incompatible versions client["]
needs: [pod-start]
needsIn: [kube-system]
explains:
  - kubesphere.installer-task-failed
  - kubesphere.minio-install-failed
  - workload.crash-loop
  - workload.pod-stuck
  - workload.unavailable
resolvedBy: []
endedBy:
  - all: [Welcome to KubeSphere]
title:
  en: Helm 2 has no working Tiller
  zh: Helm 2 没有可用的 Tiller
cause:
  en: >-
    The KubeSphere 2.x installer uses Helm 2, which works through the Tiller pod in kube-system. Tiller is absent, not ready, too old or out of reach.
    Helm 3 on the host does not replace it.
  zh: >-
    KubeSphere 2.x 的安装器使用 Helm 2，必须借助 kube-system 中的 Tiller Pod 工作。现在 Tiller 未安装、未就绪、版本过旧或无法访问。主机上装有 Helm 3 并不能代替它。
checks:
  - text:
      en: See whether Tiller exists and is ready. Helm also needs socat on its node.
      zh: 查看 Tiller 是否存在并已就绪。它所在的节点还必须装有 socat。
    command: kubectl -n kube-system get deployments,pods -l app=helm -o wide
fixes:
  - text:
      en: If it is not ready, repair its pod. If it is absent, it has to be installed, and first needs an account.
      zh: 如果它未就绪，请修复它的 Pod。如果尚未安装，安装前先为它创建账号。
    command: kubectl -n kube-system create serviceaccount tiller && kubectl create clusterrolebinding tiller --clusterrole=cluster-admin --serviceaccount=kube-system:tiller
  - text:
      en: Install or replace it from your own registry, in the version of the Helm client.
      zh: 使用私有仓库中的镜像安装或替换 Tiller，版本要与 Helm 客户端一致。
    command: helm init --upgrade --skip-refresh --service-account tiller --tiller-image "${TILLER_IMAGE:?}"
    risk: disrupts
  - use: rerun-installer
examples:
  fires:
    - "Error: could not find a ready tiller pod"
    - |
      TASK [preinstall : Stop if Helm is not available] ********
      fatal: [localhost]: FAILED! => {"assertion": "helm_check.rc == 0", "evaluated_to": false, "msg": "Assertion failed"}
  quiet:
    - |
      TASK [preinstall : Stop if Helm is not available] ********
      ok: [localhost]
