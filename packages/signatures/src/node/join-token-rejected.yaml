id: node.join-token-rejected
severity: critical
scope: host
match:
  - any: [token CA hash does not match the Cluster CA certificate hash, invalid token CA hash length]
    confidence: confirmed
  - any: [/v1-k3s/, /v1-rke2/]
    pattern: '/v1-(?:k3s|rke2)/(?:config|server-bootstrap|readyz)\W+401 Unauthorized'
    confidence: confirmed
  - any: ["failed to retrieve configuration from server: not authorized", "token is not valid: https://"]
    none: [dial tcp, deadline exceeded, connection reset, "503 Service"]
  - any: [failed to normalize server token, "failed to normalize token; must be in format K10"]
    confidence: confirmed
  - all: ["--token is required"]
    from: [k3s, rke2]
    alongside: { any: [Starting k3s, Starting rke2, k3s-agent, rke2-agent] }
breaks: [kubelet]
explains: [controlplane.unit-failed, controlplane.apiserver-unreachable]
resolvedBy: [node]
endedBy:
  - any: [Running kubelet --, is up and running]
window: 3m
title:
  en: A k3s or RKE2 node has no valid token for its cluster
  zh: k3s 或 RKE2 节点没有该集群的有效 token
cause:
  en: The token on {{host|the joining node}} is missing, cut short or from another cluster. A server that is installed anew gets a new token and CA.
  zh: "{{host|待加入节点}} 上的 token 缺失、不完整，或属于另一个集群。server 重新安装后，token 和 CA 都会改变。"
checks:
  - text:
      en: On a running server, find the file that holds the token. Keep its contents out of tickets and chats.
      zh: 在运行中的 server 节点上找到保存 token 的文件。不要把文件内容贴到工单或聊天中。
    command: ls -lL {{rancherDir|/var/lib/rancher/*}}/server/node-token
fixes:
  - text:
      en: Set token in the node's config.yaml to the whole of that file, and start the service again. The install script keeps K3S_TOKEN in the unit's .env file under /etc/systemd/system, so correct it there too.
      zh: 把该节点 config.yaml 中的 token 设为该文件的完整内容，再启动服务。安装脚本会把 K3S_TOKEN 写入 /etc/systemd/system 下该服务的 .env 文件，那里也要一并修改。
examples:
  fires:
    - 'time="2025-03-04T09:00:01Z" level=error msg="token CA hash does not match the Cluster CA certificate hash: 1f0a != 9c2e"'
    - 'time="2025-03-04T09:00:01Z" level=info msg="Waiting to retrieve agent configuration; server is not ready: failed to retrieve configuration from server: https://127.0.0.1:6444/v1-k3s/config: 401 Unauthorized"'
    - 'time="2025-03-04T09:00:01Z" level=fatal msg="starting kubernetes: preparing server: https://10.4.0.11:9345/v1-rke2/server-bootstrap: 401 Unauthorized"'
    - |
      time="2025-03-04T09:00:01Z" level=info msg="Starting k3s agent v1.28.9+k3s1"
      time="2025-03-04T09:00:01Z" level=fatal msg="--token is required"
  quiet:
    - time="2025-03-04T09:00:01Z" level=warning msg="Cluster CA certificate is not trusted by the host CA bundle, but the token does not include a CA hash. Use the full token from the server's node-token file to enable Cluster CA validation."
    - 'time="2025-03-04T09:00:01Z" level=info msg="Waiting to retrieve kube-proxy configuration; server is not ready: https://127.0.0.1:9345/v1-rke2/readyz: 500 Internal Server Error"'
