id: controlplane.kubeconfig-missing
severity: warning
scope: object
match:
  - any:
      [
        "The connection to the server localhost:8080 was refused",
        "The connection to the server 127.0.0.1:8080 was refused",
      ]
    confidence: confirmed
  - any: ["localhost:8080/api", "localhost:8080/version", "localhost:8080/openapi"]
    pattern: 'localhost:8080/(?:api|apis|version|openapi/v\d|api/v1/(?:namespaces|nodes|pods)\S*|apis/\S+)(?:\?\S*)?\W*: dial tcp'
  - any:
      [
        "Unable to connect to the server: dial tcp [::1]:8080",
        "Unable to connect to the server: dial tcp 127.0.0.1:8080",
      ]
  - all: ["Unable to connect to the server", "lookup localhost"]
  - any: ["invalid configuration: no configuration has been provided", "Missing or incomplete configuration info"]
    carriers: [command, text]
  - all: ["error loading config file"]
    pattern: '(?:kube/config|admin\.conf|k3s\.yaml).*permission denied'
explains: [kubesphere.installer-task-failed, controlplane.apiserver-unreachable]
resolvedBy: []
title:
  en: kubectl has no kubeconfig
  zh: kubectl 没有可用的 kubeconfig
cause:
  en: >-
    This user has no usable kubeconfig, so the client falls back to localhost:8080, where nothing listens. That is usual on a worker,
    under sudo or in a new account, and says nothing about the cluster's health.
  zh: 当前用户没有可用的 kubeconfig，客户端只好访问默认的 localhost:8080，而那里并没有服务。在工作节点上、使用 sudo 或切换用户后很常见，与集群是否健康无关。
checks:
  - text:
      en: On a master, try the administrator's kubeconfig. If that file is absent too, the install did not finish on this host.
      zh: 在 master 上改用管理员的 kubeconfig。若该文件也不存在，说明本机的安装没有完成。
    command: sudo kubectl --kubeconfig {{>admin-kubeconfig}} get nodes
fixes:
  - text:
      en: On a master, give this user a copy. It grants full control of the cluster.
      zh: 在 master 上为当前用户复制一份。该文件拥有集群的全部权限。
    command: mkdir -p ~/.kube && sudo install --backup=numbered -m 600 -o $(id -u) {{>admin-kubeconfig}} ~/.kube/config
examples:
  fires:
    - "The connection to the server localhost:8080 was refused - did you specify the right host or port?"
    - 'Error: Kubernetes cluster unreachable: Get "http://localhost:8080/version": dial tcp [::1]:8080: connect: connection refused'
    - 'E0506 11:12:46.100200    4410 memcache.go:265] couldn''t get current server API group list: Get "http://localhost:8080/api?timeout=32s": dial tcp 127.0.0.1:8080: connect: connection refused'
  quiet:
    - 'Get "http://localhost:8080/api/orders": dial tcp 127.0.0.1:8080: connect: connection refused'
