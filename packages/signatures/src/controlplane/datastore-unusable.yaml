id: controlplane.datastore-unusable
severity: critical
scope: host
match:
  - all: ["creating storage endpoint:"]
    any: [building kine, failed to create driver, starting kine backend]
    none: [no space left, read-only file system]
captures:
  - 'dial tcp (?<databaseHost>[\w.-]+):(?<databasePort>\d+)'
breaks: [api, node-api]
explains: [controlplane.unit-failed, app.database-unreachable, app.database-auth-failed]
resolvedBy: [restart]
endedBy:
  - any: [is up and running, Kine available at]
title:
  en: k3s cannot open its SQL datastore
  zh: k3s 无法打开 SQL 数据存储
cause:
  en: k3s on {{host|the server}} exits because it cannot use the database of datastore-endpoint, or without that setting its own SQLite file. The end of the message is the database's reason.
  zh: "{{host|server}} 上的 k3s 无法使用 datastore-endpoint 指定的数据库（未设置时为自带的 SQLite 文件），因此退出。报错的末尾是数据库给出的原因。"
checks:
  - text:
      en: For an external database, try its port from the server.
      zh: 使用外部数据库时，在 server 上测试它的端口。
    command: nc -zv -w 3 {{databaseHost}} {{databasePort}}
    host: "{{host}}"
fixes:
  - text:
      en: Bring the database up, or correct the address and account in datastore-endpoint.
      zh: 恢复数据库，或改正 datastore-endpoint 中的地址和账号。
  - text:
      en: If SQLite calls its file malformed, stop k3s, copy {{rancherDir|/var/lib/rancher/k3s}}/server/db elsewhere, and restore that folder from a backup, with the token of that time. Changes since the backup are lost.
      zh: 如果 SQLite 报告文件损坏，请停止 k3s，把 {{rancherDir|/var/lib/rancher/k3s}}/server/db 复制到别处，再从备份恢复该目录，并使用备份时的 token。备份之后的改动会丢失。
    risk: loses-data
examples:
  fires:
    - 'time="2025-03-04T09:00:01Z" level=fatal msg="starting kubernetes: preparing server: creating storage endpoint: building kine: dial tcp 10.4.0.30:3306: connect: connection refused"'
  quiet:
    - time="2025-03-04T09:00:01Z" level=info msg="Kine available at unix://kine.sock"
