id: workload.manifest-invalid
severity: warning
scope: object
match:
  - all: [error validating data]
    pattern: 'ValidationError\(|(?:apiVersion|kind) not set|found invalid field|invalid object to validate'
    carriers: [command, text]
    confidence: confirmed
  - all: [cannot be handled as a]
    any: [strict decoding error, cannot unmarshal, quantities must match, illegal base64, "ReadString:", "readUint32:"]
    carriers: [command, text]
    confidence: confirmed
  - all: [" is invalid: "]
    pattern: '" is invalid: \[?\W*(?<field>(?:spec|metadata|data|rules|subjects|webhooks)[\w.\[\]-]*): (?:Invalid value|Required value|Unsupported value|Duplicate value|Not found|Forbidden)'
    none: [metadata.resourceVersion, cannot patch, UPGRADE FAILED, field is immutable]
    carriers: [command, text]
captures:
  - '(?:unknown|missing required) field \W*(?<field>[\w.\[\]-]*\w)'
  - 'error (?:validating|when creating) "(?<manifest>[\w./-]+\.(?:ya?ml|json))"'
  - 'ValidationError\((?<objectKind>\w+)'
  - '(?<objectKind>\w+) in version "'
  - 'The (?<objectKind>\w+) "[\w.-]+" is invalid'
explains: [kubesphere.installer-task-failed]
title:
  en: A manifest does not fit its kind's schema
  zh: 清单不符合该资源类型的字段定义
cause:
  en: In {{manifest|the manifest}}, {{field|a field}} is unknown, missing or has a value that is not allowed. Wrong indentation does this, and so does a manifest written for another version of Kubernetes or of the CRD.
  zh: "{{manifest|清单}} 中的 {{field|某个字段}} 无法识别、缺失或取值不合法。缩进错误，或清单面向其他版本的 Kubernetes 或 CRD，都会导致这种情况。"
checks:
  - text:
      en: See which fields this cluster takes, and where.
      zh: 查看当前集群支持哪些字段及其层级。
    command: kubectl explain {{objectKind}} --recursive
fixes:
  - text:
      en: Correct what the message names. Turning validation off only drops an unknown field unseen.
      zh: 改正报错所指的内容。关闭校验只会让无法识别的字段被悄悄丢弃。
examples:
  fires:
    - 'error: error validating "web.yaml": error validating data: ValidationError(Deployment.spec): missing required field "selector" in io.k8s.api.apps.v1.DeploymentSpec; if you choose to ignore these errors, turn validation off with --validate=false'
    - 'Error from server (BadRequest): error when creating "web.yaml": Deployment in version "v1" cannot be handled as a Deployment: strict decoding error: unknown field "spec.template.containers"'
    - 'The Deployment "web" is invalid: spec.template.spec.containers[0].volumeMounts[0].name: Not found: "data"'
  quiet:
    - 'error: error validating "web.yaml": error validating data: failed to download openapi: Get "https://10.4.0.11:6443/openapi/v2?timeout=32s": dial tcp 10.4.0.11:6443: connect: connection refused'
    - 'Warning: unknown field "spec.colour"'
