id: controlplane.api-removed
severity: warning
scope: object
match:
  # Only Kubernetes' own groups count. In any other group the same words mean a missing CRD.
  - any: ["no matches for kind", "is not available", "is registered for version"]
    pattern: '(?:kind \W*(?<resource>\w+)\W* (?:in|is registered for) version|apiVersion) \W*(?<apiVersion>(?:extensions|apps|batch|policy|autoscaling|(?:networking|rbac\.authorization|apiextensions|apiregistration|admissionregistration|scheduling|storage|certificates|coordination|discovery|events|node|authentication|authorization|flowcontrol\.apiserver)\.k8s\.io)/v\d(?:alpha|beta)\d)'
    confidence: confirmed
  - all: ["manifest contains removed kubernetes api"]
    confidence: confirmed
  - all: ["failed to list", "the server could not find the requested resource"]
    pattern: '\*v[12]beta[12]\.(?<resource>Ingress|CronJob|PodDisruptionBudget|PodSecurityPolicy|HorizontalPodAutoscaler|EndpointSlice|CustomResourceDefinition|Deployment|DaemonSet|ReplicaSet|StatefulSet|CSINode|CSIStorageCapacity|VolumeAttachment)\b'
captures:
  - '(?:recognize|from) \W(?<manifest>[\w./-]+\.ya?ml)\W:'
explains: [kubesphere.installer-task-failed]
resolvedBy: []
title:
  en: A manifest uses an API version that Kubernetes has removed
  zh: 清单使用了 Kubernetes 已移除的 API 版本
cause:
  en: >-
    This cluster no longer serves {{resource|the kind}} in {{apiVersion|the version asked for}}. The manifest, chart or program was
    written for an older Kubernetes. No CRD is missing, whatever the error suggests.
  zh: 本集群已不再通过 {{apiVersion|所请求的版本}} 提供 {{resource|该类资源}}。清单、chart 或程序是为旧版 Kubernetes 编写的；即使报错提到 CRD，也并非缺少 CRD。
checks:
  - text: { en: See which version of the kind is served., zh: 查看集群提供该资源的哪个版本。 }
    command: kubectl api-resources | grep -w {{resource}}
fixes:
  - text:
      en: "Use a release of the chart or program made for this Kubernetes, or change apiVersion and let the server check the fields: apps/v1 needs a selector, and a v1 Ingress a pathType. PodSecurityPolicy has no newer version and must be left out."
      zh: 改用适配当前 Kubernetes 的 chart 或程序版本；或修改 apiVersion 后交给服务端校验字段，例如 apps/v1 必须有 selector，v1 的 Ingress 必须有 pathType。PodSecurityPolicy 没有新版本，只能去掉。
    command: kubectl apply {{>server-dry-run}} -f {{manifest}}
  - text:
      en: If only an upgrade with Helm fails, the old version is in the stored release. Rewrite it with the mapkubeapis plugin, brought in on offline media.
      zh: 若只有 Helm 升级时失败，说明旧版本号保存在已有的 release 记录中，可离线安装 mapkubeapis 插件进行改写。
examples:
  fires:
    - 'error: unable to recognize "web.yaml": no matches for kind "Deployment" in version "extensions/v1beta1"'
    - 'error: resource mapping not found for name: "nightly" namespace: "" from "job.yaml": no matches for kind "CronJob" in version "batch/v1beta1"'
    - 'Error: apiVersion "apps/v1beta2" in wiki/templates/db.yaml is not available'
    - "E0506 11:12:46.100200       1 reflector.go:138] Failed to watch *v1beta1.Ingress: failed to list *v1beta1.Ingress: the server could not find the requested resource"
  quiet:
    - 'error: unable to recognize "vs.yaml": no matches for kind "VirtualService" in version "networking.istio.io/v1beta1"'
    - "Warning: batch/v1beta1 CronJob is deprecated in v1.21+, unavailable in v1.25+; use batch/v1 CronJob"
