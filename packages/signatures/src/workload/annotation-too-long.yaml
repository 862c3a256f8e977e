id: workload.annotation-too-long
severity: warning
scope: object
match:
  - all: ["metadata.annotations: Too long"]
    confidence: confirmed
    carriers: [command, text, status, event]
captures:
  - 'error when (?:creating|applying patch.*for:) "(?<manifest>[\w./-]+)"'
explains: [kubesphere.installer-task-failed]
title:
  en: An object is too large for a client-side apply
  zh: 对象太大，无法使用客户端 apply
cause:
  en: kubectl apply keeps a copy of the whole object in an annotation, and annotations may hold 256 KB. Large CRDs and ConfigMaps exceed that.
  zh: kubectl apply 会把整个对象复制到一条注解中，而注解总量不能超过 256 KB。较大的 CRD 和 ConfigMap 会超出该限制。
checks:
  - text:
      en: Try it on the server's side, without changing anything.
      zh: 用服务端方式试运行，不做实际修改。
    command: kubectl apply --server-side --dry-run=server -f {{manifest}}
fixes:
  - text:
      en: Apply it that way, which keeps no such copy.
      zh: 改用服务端 apply，它不会保存这份副本。
    command: kubectl apply --server-side -f {{manifest}}
examples:
  fires:
    - 'The CustomResourceDefinition "installations.operator.tigera.io" is invalid: metadata.annotations: Too long: must have at most 262144 bytes'
  quiet:
    - customresourcedefinition.apiextensions.k8s.io/installations.operator.tigera.io serverside-applied
