id: kubesphere.helm-patch-rejected
severity: critical
scope: object
match:
  - all: [cannot patch, with kind, is invalid]
    none: [...ignoring]
    confidence: confirmed
  - all: [UPGRADE FAILED]
    any:
      [
        field is immutable,
        updates to statefulset spec for fields other than,
        spec is immutable after creation,
        "Apply failed with",
      ]
    none: [...ignoring]
    confidence: confirmed
captures:
  - 'cannot patch \W*(?<object>[\w.:-]+)\W* with kind (?<objectKind>\w+)'
  - 'is invalid: (?<field>[\w.\[\]]+):'
  - 'helm\S* (?:upgrade --install|install|upgrade) (?<release>[a-z][\w.-]*) '
  - 'helm\S* .*(?:--namespace|-n)[ =](?<releaseNamespace>[\w-]+)'
explains:
  [
    kubesphere.installer-task-failed,
    kubesphere.minio-install-failed,
    kubesphere.extension-failed,
    workload.field-immutable,
    workload.manifest-invalid,
  ]
resolvedBy: []
endedBy:
  - any: [Welcome to KubeSphere, has been upgraded. Happy Helming, "STATUS: deployed"]
title:
  en: The API server rejects Helm's change to an existing object
  zh: API Server 拒绝了 Helm 对现有对象的修改
cause:
  en: >-
    Helm cannot bring the {{objectKind|object}} {{object|in the error}} to what the chart now says: {{field|a field}} may not
    change that way. The object was edited by hand, or the new values change something that is fixed at creation.
  zh: Helm 无法把 {{objectKind|报错中的}} {{object|对象}} 改成 Chart 当前要求的样子：{{field|某个字段}} 不允许这样修改。该对象被手工改过，或者新的 values 改动了创建后不可变的内容。
checks:
  - text:
      en: Compare the live object with what Helm last applied.
      zh: 对比该对象的现状与 Helm 上次应用的内容。
    command: helm -n {{releaseNamespace}} get manifest {{release}} | kubectl -n {{releaseNamespace}} diff -f -
fixes:
  - text:
      en: >-
        Make the two agree: undo the hand edit, or put the live value into the chart's values (for ks-installer, the
        ClusterConfiguration), and run it again. Do not delete a claim or force the upgrade to get past this.
      zh: 让两者保持一致：撤销手工修改，或把现有的值写入 Chart 的 values（ks-installer 则写入 ClusterConfiguration），然后重新执行。不要靠删除 PVC 或强制升级来绕过。
examples:
  fires:
    - 'Error: UPGRADE FAILED: cannot patch "plant-db" with kind StatefulSet: StatefulSet.apps "plant-db" is invalid: spec: Forbidden: updates to statefulset spec for fields other than ''replicas'', ''template'', and ''updateStrategy'' are forbidden'
  quiet:
    - 'client.go:693: [debug] Patch Deployment "ks-console" in namespace kubesphere-system'
