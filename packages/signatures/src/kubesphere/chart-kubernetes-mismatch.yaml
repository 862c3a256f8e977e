id: kubesphere.chart-kubernetes-mismatch
severity: critical
scope: object
match:
  - all: [chart requires kubeVersion, incompatible with Kubernetes]
    confidence: confirmed
captures:
  - 'kubeVersion: (?<wanted>.{3,40}?) which is incompatible with Kubernetes (?<actual>[\w.+-]*\w)'
  - 'helm\S* (?:upgrade --install|install|upgrade) [a-z][\w.-]* (?<chart>[\w./][\w./:-]*)'
explains: [kubesphere.installer-task-failed, kubesphere.extension-failed]
resolvedBy: []
endedBy:
  - any: [Welcome to KubeSphere, has been upgraded. Happy Helming, "STATUS: deployed"]
title:
  en: The chart does not accept this Kubernetes version
  zh: Chart 不接受当前的 Kubernetes 版本
cause:
  en: >-
    The chart asks for Kubernetes {{wanted|of another version}}, and the cluster is {{actual|outside that range}}. A vendor's
    suffix counts as a pre-release, which only a range that ends in -0 admits.
  zh: Chart 要求 Kubernetes {{wanted|为其他版本}}，而集群版本是 {{actual|范围之外的版本}}。带厂商后缀的版本号会被视为预发布版，只有以 -0 结尾的范围才接受。
checks:
  - text:
      en: Read both.
      zh: 查看两者的版本。
    command: kubectl version; helm show chart {{chart}} | grep kubeVersion
fixes:
  - text:
      en: Use a version of the chart that was made for this Kubernetes. If only the suffix is in the way, add -0 to kubeVersion in a copy of the chart.
      zh: 换用适配当前 Kubernetes 的 Chart 版本。如果只是后缀导致的，可复制一份 Chart，在 kubeVersion 后加上 -0。
examples:
  fires:
    - "Error: INSTALLATION FAILED: chart requires kubeVersion: >=1.25.0-0 which is incompatible with Kubernetes v1.22.12"
  quiet:
    - 'kubeVersion: ">=1.25.0-0"'
