id: kubesphere.helm-resource-conflict
severity: critical
scope: object
match:
  - any:
      - rendered manifests contain a resource that already exists
      - rendered manifests contain a new resource that already exists
      - cannot be imported into the current release
      - invalid ownership metadata
      - existing resource conflict
    none: [...ignoring]
    confidence: confirmed
  # Helm 2.
  - all: ["Error: release", already exists]
    pattern: 'release \S+ failed: \S+ \S+ already exists'
    none: [jobs.batch, ...ignoring]
  - all: [UPGRADE FAILED]
    pattern: 'no \w+ with the name \S+ found|already exists in the cluster and wasn.t defined in the previous release'
captures:
  - '(?<objectKind>\w+) \W*(?<object>[\w.:-]+)\W* in namespace \W*(?<objectNamespace>[\w-]*)\W* exists and cannot'
explains: [kubesphere.installer-task-failed, kubesphere.minio-install-failed, kubesphere.helm-release-stuck]
resolvedBy: []
endedBy:
  - any: [Welcome to KubeSphere, has been upgraded. Happy Helming]
title:
  en: A chart would create an object that already exists
  zh: Chart 要创建的对象已经存在
cause:
  en: >-
    The {{objectKind|object}} {{object|named in the error}} is there already and does not belong to this release, so Helm will not touch it. It is
    left from an earlier installation, or another product provides it.
  zh: >-
    {{objectKind|报错所指的}} {{object|对象}} 已经存在且不属于当前 Release，Helm 因此拒绝接管。它可能是以前安装的残留，也可能由其他产品提供。
checks:
  - text:
      en: Read its labels and annotations to see who owns it. Add -n if it has a namespace.
      zh: 查看它的标签和注解，确认归属。属于某个命名空间的对象要加上 -n。
    command: kubectl get {{objectKind}} {{object}} -o yaml
fixes:
  - text:
      en: If another product uses it, turn the duplicate component off instead. Otherwise hand it to the release, which Helm 3.2 and later accept.
      zh: 如果它正被其他产品使用，请关闭重复的组件。否则可以把它移交给当前 Release（需要 Helm 3.2 及以上）。
    command: kubectl annotate --overwrite {{objectKind}} {{object}} meta.helm.sh/release-name=RELEASE meta.helm.sh/release-namespace=NAMESPACE && kubectl label --overwrite {{objectKind}} {{object}} app.kubernetes.io/managed-by=Helm
  - text:
      en: Or save a copy, delete it and install again. Never do so with a CRD, a namespace or a claim that holds data.
      zh: 也可以先导出备份，删除后重新安装。存有数据的 CRD、命名空间或 PVC 切勿这样处理。
    command: kubectl delete {{objectKind}} {{object}}
    destructive: true
examples:
  fires:
    - 'Error: rendered manifests contain a resource that already exists. Unable to continue with install: ClusterRole "plant-reader" in namespace "" exists and cannot be imported into the current release: invalid ownership metadata'
    - 'Error: release ks-openldap failed: services "openldap" already exists'
  quiet:
    - 'Error from server (AlreadyExists): namespaces "kubesphere-system" already exists'
