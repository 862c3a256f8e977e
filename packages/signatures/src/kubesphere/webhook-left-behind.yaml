id: kubesphere.webhook-left-behind
severity: critical
scope: object
match:
  - all: [failed calling webhook]
    any:
      [validating-cluster.kubesphere.io, validating-network.kubesphere.io, storageclass-accessor.storage.kubesphere.io]
    pattern: "signed by unknown authority|could not find the requested resource"
    none: [failing open]
captures:
  - 'failed calling webhook \W*(?<webhook>[\w.-]+)'
explains:
  - cert.unknown-authority
  - controlplane.webhook-unreachable
  - kubesphere.user-webhook-failing
  - kubesphere.member-cluster-not-ready
  - kubesphere.installer-task-failed
resolvedBy: []
title:
  en: A webhook of an earlier KubeSphere installation is still registered
  zh: 以前安装的 KubeSphere 留下了 Webhook 配置
cause:
  en: >-
    {{webhook|The webhook}} belongs to KubeSphere 3, and does not fit the certificate or the paths of the ks-controller-manager
    that runs now. The API server refuses every change that it guards; in KubeSphere 4 the host cluster then never becomes ready.
  zh: "{{webhook|该 Webhook}} 属于 KubeSphere 3，与当前运行的 ks-controller-manager 的证书或路径不匹配。API Server 会拒绝它所校验的全部修改；在 KubeSphere 4 中，主集群会因此一直无法就绪。"
checks:
  - text:
      en: Compare the ages. A leftover is older than the ks-core release.
      zh: 对比创建时间，残留的配置会早于 ks-core 这个 Release。
    command: kubectl get validatingwebhookconfigurations | grep kubesphere; helm -n kubesphere-system list
fixes:
  - text:
      en: If the component that serves the webhook is still wanted, get it running again.
      zh: 如果仍需要提供该 webhook 的组件，请先让它恢复运行。
  - text:
      en: If it is a leftover, save that configuration and delete it. The controller tries again by itself.
      zh: 如果确是残留，请备份后删除该配置，控制器会自动重试。
    command: found=$(kubectl get validatingwebhookconfigurations -o jsonpath='{range .items[*]}{.metadata.name} {.webhooks[*].name} {"\n"}{end}' | grep -F ' {{webhook}} ' | cut -d' ' -f1) && kubectl get validatingwebhookconfiguration "$found" -o yaml > "webhook-$found.yaml" && kubectl delete validatingwebhookconfiguration "$found"
    risk: disrupts
examples:
  fires:
    - 'E0506 11:12:46.100200       1 controller.go:329] "Reconciler error" err="failed to add finalizer for cluster plant: Internal error occurred: failed calling webhook \"validating-cluster.kubesphere.io\": failed to call webhook: Post \"https://ks-controller-manager.kubesphere-system.svc:443/validate\": tls: failed to verify certificate: x509: certificate signed by unknown authority"'
  quiet:
    - 'Internal error occurred: failed calling webhook "validating-cluster.kubesphere.io": no endpoints available for service "ks-controller-manager"'
