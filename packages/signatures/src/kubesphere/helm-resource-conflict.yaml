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
  # Helm 3.0 and 3.1 give kind, namespace and name in two orders.
  - 'conflict: kind: (?<objectKind>\w+), namespace: (?<objectNamespace>[\w-]*), name: (?<object>[\w.:-]+)'
  - 'conflict: namespace: (?<objectNamespace>[\w-]*), name: (?<object>[\w.:-]+), existing_kind: \S+ Kind=(?<objectKind>\w+)'
  - 'release-name\W+must (?:be set to|equal) \W*(?<release>[\w.-]+)'
  - 'release-namespace\W+must (?:be set to|equal) \W*(?<releaseNamespace>[\w-]+)'
  - 'release-name(?:space)?\W+must equal \S+ current value is \W*(?<owner>[\w.-]+)'
  - 'failed: (?<objectKind>[a-z][\w.]+) \W*(?<object>[\w.:-]+)\W* already exists'
explains:
  [
    kubesphere.extension-failed,
    kubesphere.installer-task-failed,
    kubesphere.minio-install-failed,
    kubesphere.helm-release-stuck,
  ]
resolvedBy: []
endedBy:
  - any: [Welcome to KubeSphere, has been upgraded. Happy Helming]
title:
  en: A chart would create an object that already exists
  zh: Chart 要创建的对象已经存在
cause:
  en: >-
    The {{objectKind|object}} {{object|named in the error}} is there already and does not belong to this release, so Helm will not touch it. The cluster
    or another product provides it, or it is left from an earlier installation.
  zh: >-
    {{objectKind|报错所指的}} {{object|对象}} 已经存在且不属于当前 Release，Helm 因此拒绝接管。它可能由集群自身或其他产品提供，也可能是以前安装的残留。
checks:
  - text:
      en: Read its labels and annotations to see who owns it.
      zh: 查看它的标签和注解，确认归属。
    command: kubectl -n {{objectNamespace}} describe {{objectKind}} {{object}}
    needs: [objectNamespace]
  - text:
      en: Read its labels and annotations to see who owns it.
      zh: 查看它的标签和注解，确认归属。
    command: kubectl describe {{objectKind}} {{object}}
    unless: { objectNamespace: "*" }
fixes:
  - text:
      en: "The safe way out leaves it alone: install under another release name or namespace, or use the chart's values to rename that part, turn it off, or point it at the existing one."
      zh: 最稳妥的办法是不动它：换一个 Release 名称或命名空间安装，或在 Chart 的 values 中给这部分改名、将其关闭，或改用现有的对象。
  - text:
      en: By its name or namespace, it is a part of the cluster or its platform. Do not delete it, and do not hand it to the release, which would overwrite it.
      zh: 从名称或命名空间看，它是集群或平台自身的一部分。不要删除它，也不要移交给当前 Release，否则会被覆盖。
    when: { standing: core }
  - text:
      en: A {{objectKind}} holds data or other objects. Do not delete it, and do not hand it to the release, whose removal would delete it.
      zh: "{{objectKind}} 中存有数据或其他对象。不要删除它，也不要移交给当前 Release，否则卸载时会被一并删除。"
    when: { objectKind: [Namespace, CustomResourceDefinition, PersistentVolume*, Secret, StatefulSet] }
    unless: { standing: core }
  - text:
      en: Only if the check shows a leftover of this same application, hand it to the release (Helm 3.2 and later). Helm then overwrites it, and deletes it with the release.
      zh: 仅当检查确认它是同一应用的残留时，才可移交给当前 Release（需要 Helm 3.2 及以上）。此后 Helm 会覆盖它，卸载 Release 时也会一并删除。
    command: kubectl -n {{objectNamespace}} get {{objectKind}} {{object}} -o yaml > {{objectKind}}-{{object}}.yaml && kubectl -n {{objectNamespace}} annotate {{objectKind}} {{object}} meta.helm.sh/release-name={{release}} meta.helm.sh/release-namespace={{releaseNamespace}} && kubectl -n {{objectNamespace}} label --overwrite {{objectKind}} {{object}} app.kubernetes.io/managed-by=Helm
    when: &replaceable
      standing: application
      objectKind: [ConfigMap, DaemonSet, Deployment, Ingress, Role, RoleBinding, Service, ServiceAccount]
    unless: { owner: "*" }
    risk: disrupts
  - text:
      en: Or, if it is such a leftover and nothing uses it, save it, delete it and install again.
      zh: 如果它确是这样的残留且无人使用，也可以先导出备份，删除后重新安装。
    command: kubectl -n {{objectNamespace}} get {{objectKind}} {{object}} && kubectl -n {{objectNamespace}} get {{objectKind}} {{object}} -o yaml > {{objectKind}}-{{object}}.yaml && kubectl -n {{objectNamespace}} delete {{objectKind}} {{object}}
    when: *replaceable
    unless: { owner: "*" }
    risk: loses-data
  # Words only: no list names all that a cluster's add-ons make outside of namespaces.
  - text:
      en: >-
        It serves the whole cluster. Only if the check shows a leftover of this same chart, save it and hand it to the release, by setting the label and
        the two annotations that the error asks for. Helm then overwrites it, and deletes it with the release.
      zh: 它作用于整个集群。仅当检查确认它是同一 Chart 的残留时，才可先导出备份，再按报错的要求补上一个标签和两个注解，移交给当前 Release。此后 Helm 会覆盖它，卸载 Release 时也会一并删除。
    when:
      standing: cluster-wide
      objectKind: [APIService, ClusterRole, ClusterRoleBinding, IngressClass, "*WebhookConfiguration"]
    unless: { owner: "*" }
    risk: disrupts
examples:
  fires:
    - 'Error: rendered manifests contain a resource that already exists. Unable to continue with install: ClusterRole "plant-reader" in namespace "" exists and cannot be imported into the current release: invalid ownership metadata'
    - 'Error: release ks-openldap failed: services "openldap" already exists'
  quiet:
    - 'Error from server (AlreadyExists): namespaces "kubesphere-system" already exists'
