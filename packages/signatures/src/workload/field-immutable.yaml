id: workload.field-immutable
severity: warning
scope: object
match:
  - any:
      - field is immutable
      - "Forbidden: updates to statefulset spec for fields other than"
      - "Forbidden: pod updates may not change fields other than"
      - is immutable after creation
      - "Forbidden: updates to parameters are forbidden"
      - "Forbidden: updates to provisioner are forbidden"
      - cannot change roleRef
      - may not change once set
    # Helm's refused upgrade has a signature of its own.
    none: [cannot patch, UPGRADE FAILED]
    pattern: "is invalid|Invalid value|Forbidden:"
    carriers: [command, text]
    confidence: confirmed
captures:
  - '(?<objectKind>\w+)(?:\.[\w.]+)? "(?<object>[\w.:-]+)" is invalid: \[?(?<field>[\w.]+)'
explains: [workload.manifest-invalid, kubesphere.installer-task-failed]
title:
  en: A change touches a field that is fixed once the object exists
  zh: 修改涉及对象创建后就不能再变的字段
cause:
  en: The API server refuses to change {{field|that field}} of {{object|the existing object}}, which stays as it was.
  zh: API Server 拒绝修改 {{object|已有对象}} 的 {{field|该字段}}，对象保持原样。
checks:
  - text:
      en: Compare the live object with your manifest.
      zh: 对比集群中的对象与你的清单。
    command: kubectl -n {{namespace}} get {{objectKind}} {{object}} -o yaml
    unless: { objectKind: Secret }
  - text:
      en: Compare the Secret's type and keys with your manifest.
      zh: 对比该 Secret 的类型和键名与清单是否一致。
    command: kubectl -n {{namespace}} describe secret {{object}}
    when: { objectKind: Secret }
fixes:
  - text:
      en: Keep the live value in the manifest, or create the object under a new name. Removing and recreating it stops its pods, and for a claim can destroy the data.
      zh: 在清单中保留现有的值，或换一个名称新建对象。删除后重建会中断它的 Pod；如果是 PVC，还可能丢失数据。
examples:
  fires:
    - 'The Deployment "web" is invalid: spec.selector: Invalid value: v1.LabelSelector{MatchLabels:map[string]string{"app":"shop"}}: field is immutable'
    - 'The StatefulSet "db" is invalid: spec: Forbidden: updates to statefulset spec for fields other than ''replicas'', ''template'', and ''updateStrategy'' are forbidden'
  quiet:
    - deployment.apps/web configured
    - Would I get "field is immutable" if I changed the selector?
