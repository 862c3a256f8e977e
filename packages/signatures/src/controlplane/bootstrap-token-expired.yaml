id: controlplane.bootstrap-token-expired
severity: warning
scope: host
match:
  - all: ["could not find a JWS signature in the cluster-info ConfigMap"]
  - all: ["does not yet contain a JWS signature for token ID"]
    confidence: possible
  - all: ["is invalid for this cluster or it has expired"]
    confidence: confirmed
  - all: ["there is no JWS signed token in the cluster-info ConfigMap"]
  - any: ["failed to verify JWS signature of received cluster info"]
  - all: ["cannot create certificate signing request", "Unauthorized"]
  - all: ["unable to fetch the kubeadm-config ConfigMap", "Unauthorized"]
    confidence: possible
  # Before 1.18 the reason is shown only at a higher verbosity.
  - all: ["abort connecting to API servers after timeout"]
    without: { any: ["Failed to request cluster info", "Failed to request cluster-info"] }
    confidence: possible
explains: [node.kubelet-config-missing, node.kubelet-crash-loop]
resolvedBy: [node]
endedBy:
  - any:
      [
        "This node has joined the cluster",
        "Successfully registered node",
        "Cluster info signature and contents are valid",
      ]
title:
  en: The join token has expired or is unknown
  zh: 加入集群的令牌已过期或不存在
cause:
  en: >-
    The API server answers, but does not know the token that the joining node presents. Tokens last 24 hours by default,
    so a join command saved from the install no longer works.
  zh: API Server 可以访问，但不认可新节点使用的令牌。令牌默认 24 小时后失效，安装时保存的 join 命令已不能再用。
checks:
  - text:
      en: On a master, list the tokens. If yours is there and valid, kube-controller-manager, which signs for it, is not running.
      zh: 在 master 上列出令牌。若所用令牌存在且未过期，则是负责签名的 kube-controller-manager 没有运行。
    command: kubeadm token list
fixes:
  - text:
      en: On a master, make a new token, and run the printed command on the joining node.
      zh: 在 master 上生成新令牌，并在待加入的节点上执行输出的命令。
    command: kubeadm token create --print-join-command
  - text:
      en: A joining master also needs a new certificate key, which lasts two hours. Make it on the first master.
      zh: 加入 master 还需要新的 certificate key（有效期两小时），请在第一台 master 上生成。
    command: "{{>upload-certs}}"
examples:
  fires:
    - 'error execution phase preflight: couldn''t validate the identity of the API Server: could not find a JWS signature in the cluster-info ConfigMap for token ID "k3v9qa"'
    - '[discovery] Failed to connect to API Server "172.20.3.11:6443": token id "k3v9qa" is invalid for this cluster or it has expired. Use "kubeadm token create" on the control-plane node to create a new valid token'
  quiet:
    - '[discovery] Cluster info signature and contents are valid and TLS certificate validates against pinned roots, will use API Server "172.20.3.11:6443"'
