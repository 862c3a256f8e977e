id: node.proxy-in-the-way
severity: critical
scope: host
match:
  - all: ["proxyconnect tcp"]
    pattern: 'https://(?:[\w.-]+:6443|(?:10|240)\.(?:96|233|43)\.0\.1:443|[\w.-]+\.svc[\w.]*:\d+|[\d.]+:10250)|Unable to connect to the server'
    confidence: confirmed
  - # Go gives a proxy's refusal of a tunnel as its bare status text.
    any:
      [
        "Unable to connect to the server: Forbidden",
        "Unable to connect to the server: Service Unavailable",
        "Unable to connect to the server: Bad Gateway",
        "Unable to connect to the server: Gateway Time",
        "Unable to connect to the server: Proxy Authentication Required",
      ]
  - all: [":6443/api"]
    any: [Forbidden, Service Unavailable, Gateway, Proxy Authentication]
    pattern: ':6443/api\S*: (?:Forbidden|Service Unavailable|Bad Gateway|Gateway Time-?out|Proxy Authentication Required)\W*$'
explains:
  [
    controlplane.apiserver-unreachable,
    controlplane.webhook-unreachable,
    controlplane.init-timed-out,
    workload.crash-loop,
  ]
title:
  en: Calls inside the cluster go to an HTTP proxy
  zh: 集群内部的请求被发给了 HTTP 代理
cause:
  en: A program on {{host|the host}} has a proxy set, and its exceptions do not cover the cluster's own addresses. kubeadm copies the shell's proxy settings into the control plane's manifests.
  zh: "{{host|该主机}} 上的程序设置了代理，但例外列表没有包含集群自己的地址。kubeadm 会把当前 shell 的代理设置写入控制平面的清单。"
checks:
  - text:
      en: Find where it is set.
      zh: 查找代理是在哪里设置的。
    command: "{ env | grep -i _proxy; systemctl show -p Environment kubelet {{>runtime-units}}; grep -riA1 _proxy /etc/kubernetes/manifests; } | sed -E 's#[^ =]+@#(hidden)@#g'"
    host: "{{host}}"
    when: { layout: kubeadm }
  - text:
      en: Find where it is set.
      zh: 查找代理是在哪里设置的。
    command: "{ env | grep -i _proxy; grep -rsi _proxy /etc/systemd/system /etc/default /etc/sysconfig; } | sed -E 's#[^ =]+@#(hidden)@#g'"
    host: "{{host}}"
    unless: { layout: kubeadm }
fixes:
  - text:
      en: Remove the proxy there, or add to no_proxy the nodes' addresses, the API endpoint, the pod and Service ranges, .svc and .cluster.local. A service or static pod takes that at its next start.
      zh: 去掉该处的代理，或在 no_proxy 中加入节点地址、API 地址、Pod 和 Service 网段、.svc 和 .cluster.local。系统服务和静态 Pod 需重启后生效。
examples:
  fires:
    - "Unable to connect to the server: proxyconnect tcp: dial tcp 10.9.0.250:3128: connect: connection refused"
    - "Unable to connect to the server: Forbidden"
  quiet:
    - '[WARNING HTTPProxy]: Connection to "https://10.9.0.1" uses proxy "http://10.9.0.250:3128". If that is not intended, adjust your proxy settings'
