id: network.service-port-mismatch
severity: warning
scope: object
explains: [network.service-no-endpoints, app.database-unreachable]
breaks: [container]
title:
  en: A Service forwards to a port that its pods do not serve
  zh: Service 转发到了 Pod 并未监听的端口
cause:
  en: The pods are ready, and nothing answers at the Service's targetPort, so connections through the Service fail.
  zh: Pod 已就绪，但 Service 的 targetPort 上没有程序应答，因此经由 Service 的连接都会失败。
checks:
  - text:
      en: Read TargetPort and Endpoints, and compare them with the port that the program says it listens on.
      zh: 查看 TargetPort 和 Endpoints，并与程序日志中的监听端口对照。
    command: kubectl -n {{namespace}} describe service {{name}} | grep -E 'Port:|Endpoints:'
fixes:
  - text:
      en: Point the Service at the port that the pods serve, and correct the manifest or chart too.
      zh: 把 Service 指向 Pod 实际监听的端口，并同步修改清单或 Chart。
    command: >-
      kubectl -n {{namespace}} patch service {{name}} --type=json
      -p '[{"op":"add","path":"/spec/ports/{{index}}/targetPort","value":{{servedPort}}}]'
examples:
  fires:
    - |
      {"apiVersion": "v1", "kind": "List", "items": [
        {"apiVersion": "v1", "kind": "Service", "metadata": {"name": "ledger", "namespace": "books"},
         "spec": {"selector": {"app": "ledger"}, "ports": [{"port": 80, "targetPort": 8000}]}},
        {"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "ledger-0", "namespace": "books", "labels": {"app": "ledger"}},
         "spec": {"containers": [{"name": "api", "ports": [{"containerPort": 8080}], "readinessProbe": {"tcpSocket": {"port": 8080}}}]},
         "status": {"phase": "Running", "containerStatuses": [{"name": "api", "ready": true}]}}]}
    - |
      {"apiVersion": "v1", "kind": "List", "items": [
        {"apiVersion": "v1", "kind": "Service", "metadata": {"name": "ledger", "namespace": "books"},
         "spec": {"selector": {"app": "ledger"}, "ports": [{"port": 80, "targetPort": "http"}]}},
        {"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "ledger-0", "namespace": "books", "labels": {"app": "ledger"}},
         "spec": {"containers": [{"name": "api", "ports": [{"containerPort": 8080}], "readinessProbe": {"tcpSocket": {"port": 8080}}}]},
         "status": {"phase": "Running", "containerStatuses": [{"name": "api", "ready": true}]}}]}
  quiet:
    - |
      {"apiVersion": "v1", "kind": "List", "items": [
        {"apiVersion": "v1", "kind": "Service", "metadata": {"name": "ledger", "namespace": "books"},
         "spec": {"selector": {"app": "ledger"}, "ports": [{"port": 80, "targetPort": 8000}]}},
        {"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "ledger-0", "namespace": "books", "labels": {"app": "ledger"}},
         "spec": {"containers": [{"name": "api", "ports": [{"containerPort": 80}]}]},
         "status": {"phase": "Running", "containerStatuses": [{"name": "api", "ready": true}]}}]}
