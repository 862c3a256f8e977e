id: kubesphere.helm-values-invalid
severity: critical
scope: object
match:
  - any:
      - meet the specifications of the schema(s)
      - failed parsing --set data
      - cannot load values.yaml
      - execution error at (
      - YAML parse error on
    none: [...ignoring]
    confidence: confirmed
  - all: [/templates/, executing]
    any: [nil pointer evaluating, wrong type for value, evaluate field, "error calling "]
    none: [...ignoring]
  - all: [failed to parse, error converting YAML to JSON]
    pattern: 'Error: (?:\w+ FAILED: )?failed to parse \S+\.ya?ml: error converting'
    confidence: confirmed
  - all: [failed to unmarshal extension config]
    confidence: confirmed
captures:
  - 'at <\$?\.Values\.(?<value>[\w.]+)'
  - 'helm\S* (?:upgrade --install|install|upgrade) [a-z][\w.-]* (?<chart>[\w./][\w./:-]*)'
  - 'helm\S* .* -f (?<valuesFile>[\w./-]+)'
explains: [kubesphere.installer-task-failed, kubesphere.extension-failed]
resolvedBy: []
endedBy:
  - any: [Welcome to KubeSphere, has been upgraded. Happy Helming, "STATUS: deployed"]
title:
  en: The chart cannot be rendered with these values
  zh: Chart 无法用当前的 values 渲染
cause:
  en: >-
    Helm stopped before it changed anything, because {{value|a value}} is missing, has the wrong type or is badly indented.
    Values that were written for another version of the chart do this, also by way of --reuse-values.
  zh: "{{value|某个配置项}} 缺失、类型不对或缩进有误，Helm 在改动任何对象之前就中止了。沿用为其他 Chart 版本编写的 values（包括使用 --reuse-values）常会导致此问题。"
checks:
  - text:
      en: Compare your values with the chart's own, and render them without installing.
      zh: 对照 Chart 自带的 values，并只渲染、不安装。
    command: helm show values {{chart}}; helm template {{chart}} -f {{valuesFile}} >/dev/null
fixes:
  - text:
      en: Correct the value that the error names, and keep in your file only what you change. For an extension, that file is its configuration in the console.
      zh: 改正报错所指的配置项，自己的文件中只保留需要修改的部分。对扩展组件而言，就是控制台中的扩展组件配置。
examples:
  fires:
    - 'Error: UPGRADE FAILED: template: plant-web/templates/service.yaml:8:18: executing "plant-web/templates/service.yaml" at <.Values.service.type>: nil pointer evaluating interface {}.type'
    - "Error: values don't meet the specifications of the schema(s) in the following chart(s):"
  quiet:
    - "coalesce.go:286: warning: cannot overwrite table with non table for plant-web.resources (map[])"
