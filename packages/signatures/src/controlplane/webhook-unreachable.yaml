id: controlplane.webhook-unreachable
severity: critical
scope: object
match:
  - any: ["failed calling webhook", "failed calling admission webhook"]
    none: ["x509", "failing open", "tls: "]
    pattern: 'no endpoints available|service \S+ not found|connection refused|no route to host'
    confidence: confirmed
    relayed: true
  - any: ["failed calling webhook", "failed calling admission webhook"]
    none: ["x509", "failing open", "tls: ", "denied the request"]
    relayed: true
captures:
  - 'calling (?:admission )?webhook \W*(?<webhook>[\w.-]+)'
  - 'https://(?<service>[\w-]+)\.(?<serviceNamespace>[\w-]+)\.svc'
needs: [pod-network]
breaks: [pod-creation]
explains: [workload.stuck-terminating, kubesphere.installer-task-failed]
title:
  en: An admission webhook cannot be reached
  zh: 准入 Webhook 无法访问
cause:
  en: >-
    The API server must ask {{webhook|a webhook}} before it accepts certain writes, and gets no answer from {{service|its Service}}, so it refuses them.
    The webhook's pod is down, the add-on was removed without its webhook, or the masters cannot reach the pod network.
  zh: API Server 在接受某些写入前必须调用 {{webhook|Webhook}}，但 {{service|对应的 Service}} 没有响应，写入因此被拒绝。可能是 Webhook 的 Pod 未运行、组件卸载后残留了 Webhook 配置，或 master 无法访问 Pod 网络。
checks:
  - text:
      en: No Service means a leftover; no endpoint, a pod that is not ready; an endpoint and a time-out, the network or a proxy setting on the API server.
      zh: Service 不存在说明是残留配置；没有端点说明 Pod 未就绪；有端点却超时，则是网络或 API Server 的代理设置有问题。
    command: kubectl -n {{serviceNamespace}} get service/{{service}} endpoints/{{service}}
  - text: { en: Find the configuration that holds the webhook., zh: 找到该 Webhook 所属的配置对象。 }
    command: kubectl get validatingwebhookconfigurations,mutatingwebhookconfigurations -o custom-columns='KIND:.kind,NAME:.metadata.name,WEBHOOKS:.webhooks[*].name' | grep -F {{webhook}}
    needs: [webhook]
fixes:
  - text:
      en: Get the webhook's pod running, or open the path from the masters to its port. If the API server has a proxy, its NO_PROXY must hold .svc.
      zh: 恢复 Webhook 的 Pod，或放通 master 到其端口的访问。若 API Server 配置了代理，请将 .svc 加入 NO_PROXY。
  - text:
      en: If the add-on is gone, or the webhook blocks its own pod, save the configuration that holds the webhook and delete it. Its checks are off until it is applied again. The command stops unless exactly one holds it.
      zh: 如果该组件已卸载，或 Webhook 挡住了它自己的 Pod，请备份并删除包含该 Webhook 的配置；重新应用之前，它的校验不再生效。只有恰好一个配置包含该 Webhook 时，命令才会执行。
    command: found=$(kubectl get validatingwebhookconfigurations,mutatingwebhookconfigurations -o jsonpath='{range .items[*]}{.kind}/{.metadata.name} {.webhooks[*].name} {"\n"}{end}' | grep -F ' {{webhook}} ' | cut -d' ' -f1) && saved=webhook-$(date +%s).yaml && kubectl get "$found" -o yaml > "$saved" && kubectl delete -f "$saved"
    risk: disrupts
examples:
  fires:
    - 'Error from server (InternalError): error when creating "site.yaml": Internal error occurred: failed calling webhook "validate.nginx.ingress.kubernetes.io": Post "https://ingress-admission.edge.svc:443/networking/v1/ingresses?timeout=10s": context deadline exceeded'
    - 'Error from server (InternalError): Internal error occurred: failed calling admission webhook "policy.plant.example": Post https://policy.guard.svc:443/check: service "policy" not found'
  quiet:
    - 'W0506 11:12:46.100200       1 dispatcher.go:170] Failed calling webhook, failing open logsidecar.plant.example: failed calling webhook "logsidecar.plant.example": no endpoints available for service "injector"'
    - 'Error from server: admission webhook "policy.plant.example" denied the request: an owner label is required'
