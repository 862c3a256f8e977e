id: controlplane.apiserver-unreachable
severity: critical
scope: cluster
symptomOnly: true
match:
  - all: ["The connection to the server", "was refused"]
    none: ["localhost:8080", "127.0.0.1:8080", "[::1]:8080"]
  - any:
      [
        "Unable to connect to the server",
        "get current server API group list",
        "Kubernetes cluster unreachable",
        "configmaps/cluster-info",
      ]
    pattern: 'connection refused|actively refused|no route to host|i/o timeout|network is unreachable|connection timed out|connectex|handshake timeout|Client\.Timeout|deadline exceeded'
    none:
      [
        "localhost:8080",
        "127.0.0.1:8080",
        "[::1]:8080",
        "dial tcp: lookup",
        "10.96.0.1:443",
        "10.233.0.1:443",
        "10.43.0.1:443",
      ]
  # From 1.30 kubeadm join shows only that its time ran out.
  - all: ["failed to request the cluster-info ConfigMap", "client rate limiter Wait returned an error"]
  # On a master, the kubelet starts before the API server that it runs.
  - any:
      - "6443: connect: connection refused"
      - "6443: getsockopt: connection refused"
      - "6443: connect: no route to host"
      - "6443: getsockopt: no route to host"
      - "6443: connect: network is unreachable"
      - "6443: i/o timeout"
    none: ["webhook", "probe failed", "[reset]", "falling back to"]
    lasting: 1m
  - any:
      ["8443: connect: connection refused", "8443: connect: no route to host", "8443: getsockopt: connection refused"]
    all: ["8443/api"]
    none: ["webhook", "probe failed", ".svc", "failing or missing response"]
    lasting: 1m
  # The kubernetes Service refuses, rather than times out, when no API server is behind it.
  - any:
      [
        "10.96.0.1:443: connect: connection refused",
        "10.233.0.1:443: connect: connection refused",
        "240.96.0.1:443: connect: connection refused",
        "240.233.0.1:443: connect: connection refused",
      ]
    carriers: [log, text]
    lasting: 1m
    confidence: possible
  # k3s and RKE2 begin a join with this request. An agent retries it until its server is up.
  - any: [failed to get CA certs, CA cert validation failed, failed to retrieve configuration from server]
    pattern: '/(?:cacerts|config)\W.*(?:refused|reset by peer|deadline exceeded|timeout|timed out|no route|unreachable|EOF)'
    without: { any: [Running kubelet --, is up and running, Node password rejected, token CA hash does not match] }
captures:
  - "(?<joining>failed to get CA certs|CA cert validation|retrieve configuration from server)"
  - '(?:connection to the server|dial tcp) (?<endpoint>[\w.-]+:\d+)'
  - 'https://(?<joinServer>[\w.-]+:\d+)/cacerts'
needs: [api, kubelet]
explains:
  - controlplane.leader-election-lost
  - node.kubelet-stopped-posting
  - node.not-ready
  - network.cni-not-initialized
resolvedBy: [api, node]
endedBy:
  - any:
      [
        "Successfully registered node",
        "successfully acquired lease",
        "Caches are synced",
        "control-plane has initialized successfully",
        "Successfully established connection with API Server",
        "This node has joined the cluster",
      ]
window: 3m
title:
  en: The API server does not answer
  zh: API Server 没有响应
cause:
  en: >-
    Nothing answers at {{endpoint|the configured address}}. The API server is down whenever etcd is, or a certificate has expired;
    as a static pod, also whenever the kubelet or the container runtime is.
  zh: "{{endpoint|所配置的地址}} 没有任何响应。etcd 故障或证书过期都会使 API Server 停止；以静态 Pod 运行时，kubelet 或容器运行时故障也会如此。"
checks:
  - text:
      en: >-
        From the joining node, ask the server of its config.yaml or K3S_URL: k3s listens on 6443, and RKE2 on 9345. 127.0.0.1:6444 in the log is only
        the node's own relay to it.
      zh: 在待加入的节点上访问 config.yaml 或 K3S_URL 指定的 server：k3s 使用 6443 端口，RKE2 使用 9345 端口。日志中的 127.0.0.1:6444 只是节点本地的转发端口。
    command: curl -ksS -m 5 --noproxy '*' https://{{joinServer}}/ping
    needs: [joining]
  - text:
      en: On a master, see whether what the API server needs is running. A kubelet that keeps restarting says why in its last lines.
      zh: 在 master 上检查 API Server 所依赖的服务。若 kubelet 反复重启，日志末尾会给出原因。
    command: systemctl is-active {{>kubelet-unit}} {{>runtime-units}}{{>and-etcd-unit}}; {{>kubelet-log 50}}
    unless: { joining: "*" }
    when: { layout: [kubeadm, binary] }
  - text:
      en: On a master, see whether what the API server needs is running. A kubelet that keeps restarting says why in its last lines.
      zh: 在 master 上检查 API Server 所依赖的服务。若 kubelet 反复重启，日志末尾会给出原因。
    command: systemctl is-active {{>kubelet-unit}}; journalctl -u {{>kubelet-unit}} -n 50 --no-pager
    when: { layout: [k3s, rke2] }
    unless: { joining: "*" }
  - text: { en: Read the API server's last words., zh: 查看 API Server 退出前的日志。 }
    command: "{{>control-plane-log kube-apiserver}}"
    unless: { runsAs: unit, joining: "*" }
    when: { layout: [kubeadm, binary, rke2] }
  - text: { en: Read the last words of the API server's unit., zh: 查看 kube-apiserver 服务退出前的日志。 }
    command: journalctl -u kube-apiserver -n 100 --no-pager
    when: { runsAs: unit }
  - text:
      en: If it answers locally, the fault is in the balancer, the virtual IP, a firewall or the kubeconfig's address.
      zh: 若本机访问有响应，问题就在负载均衡器、虚拟 IP、防火墙或 kubeconfig 中的地址。
    command: curl -ksS -m 5 --noproxy '*' https://127.0.0.1:6443/healthz
fixes:
  - text:
      en: Correct that address, open its port on the server's firewall, or list it in the service's NO_PROXY. If the server is down, read its journal.
      zh: 改正该地址、在 server 的防火墙上放行端口，或把它加入服务的 NO_PROXY。如果 server 没有运行，请查看它的日志。
    needs: [joining]
  - text:
      en: On the masters, start whichever service is stopped, and enable it for the next boot. Do not run `kubeadm reset`, which erases a local etcd's data.
      zh: 在 master 上启动已停止的服务并设为开机自启。不要执行 `kubeadm reset`，它会清除本机 etcd 的数据。
    command: systemctl enable --now kubelet
    unless: { runsAs: unit, joining: "*" }
    when: { layout: kubeadm }
  - text:
      en: On the masters, start whichever service is stopped, and enable it for the next boot.
      zh: 在各 master 上启动已停止的服务，并设为开机自启。
    command: systemctl enable --now kube-apiserver
    when: { layout: binary }
    unless: { runsAs: unit, joining: "*" }
  - text:
      en: On the masters, start whichever service is stopped, and enable it for the next boot.
      zh: 在各 master 上启动已停止的服务，并设为开机自启。
    command: systemctl enable --now k3s
    when: { layout: k3s }
    unless: { runsAs: unit, joining: "*" }
  - text:
      en: On the masters, start whichever service is stopped, and enable it for the next boot.
      zh: 在各 master 上启动已停止的服务，并设为开机自启。
    command: systemctl enable --now rke2-server
    when: { layout: rke2 }
    unless: { runsAs: unit, joining: "*" }
  - text:
      en: On that master, correct what its log names, if anything. Then start it, and enable it at boot.
      zh: 在该 master 上，如果日志中有报错，先排除；然后启动它，并设为开机自启。
    command: systemctl enable --now kube-apiserver
    when: { runsAs: unit }
examples:
  fires:
    - "error execution phase preflight: couldn't validate the identity of the API Server: failed to request the cluster-info ConfigMap: client rate limiter Wait returned an error: context deadline exceeded"
    - "The connection to the server lb.kubesphere.local:6443 was refused - did you specify the right host or port?"
    - "Unable to connect to the server: dial tcp 172.20.3.100:6443: connect: no route to host"
    - |
      E0506 11:12:46.100200    2210 reflector.go:178] Failed to list *v1.Node: Get https://172.20.3.11:6443/api/v1/nodes?limit=500: dial tcp 172.20.3.11:6443: connect: connection refused
      E0506 11:12:47.100200    2210 reflector.go:178] Failed to list *v1.Pod: Get https://172.20.3.11:6443/api/v1/pods?limit=500: dial tcp 172.20.3.11:6443: connect: connection refused
    - |
      E0506 11:12:46.100200       1 reflector.go:127] failed to list *v1.Pod: Get "https://172.20.3.1
      00:8443/api/v1/pods?limit=500": dial tcp 172.20.3.100:8443: connect: connecti
      on refused
    - 'level=error msg="failed to get CA certs: Get \"https://127.0.0.1:6444/cacerts\": read tcp 127.0.0.1:40112->127.0.0.1:6444: read: connection reset by peer"'
  quiet:
    - |
      Mar 04 09:00:01 oak-2 k3s[811]: time="2025-03-04T09:00:01Z" level=error msg="failed to get CA certs: Get \"https://127.0.0.1:6444/cacerts\": EOF"
      Mar 04 09:00:21 oak-2 k3s[811]: time="2025-03-04T09:00:21Z" level=info msg="Running kubelet --address=0.0.0.0"
    - "The connection to the server localhost:8080 was refused - did you specify the right host or port?"
    - |
      E0506 11:12:46.100200    2210 reflector.go:178] Failed to list *v1.Node: Get https://172.20.3.11:6443/api/v1/nodes?limit=500: dial tcp 172.20.3.11:6443: connect: connection refused
      E0506 11:12:47.100200    2210 reflector.go:178] Failed to list *v1.Pod: Get https://172.20.3.11:6443/api/v1/pods?limit=500: dial tcp 172.20.3.11:6443: connect: connection refused
      I0506 11:12:55.100200    2210 kubelet_node_status.go:73] Successfully registered node cp-a
