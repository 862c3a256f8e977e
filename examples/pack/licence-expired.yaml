# yaml-language-server: $schema=../../dist/signature.schema.json
formatVersion: 1
id: billing.licence-expired
severity: critical
scope: object
match:
  - all: ["licence check failed", "expired on"]
    confidence: confirmed
captures:
  - 'expired on (?<date>\d{4}-\d\d-\d\d)'
explains: [workload.crash-loop]
title:
  en: The billing licence has expired
  zh: 计费服务的许可证已过期
cause:
  en: "{{pod|The billing service}} exits at start because its licence ended on {{date|a past date}}."
  zh: 许可证已于 {{date|此前}} 到期，{{pod|计费服务}} 启动后随即退出。
checks:
  - text: { en: Read the end date., zh: 查看到期日期。 }
    command: kubectl -n {{namespace}} logs {{pod}} --previous
fixes:
  - text: { en: Load the renewed licence file., zh: 导入续期后的许可证文件。 }
examples:
  fires:
    - "E0301 08:00:01.000000 1 main.go:40] licence check failed: expired on 2025-02-28"
  quiet:
    - "I0301 08:00:01.000000 1 main.go:44] licence check passed: expires on 2026-02-28"
