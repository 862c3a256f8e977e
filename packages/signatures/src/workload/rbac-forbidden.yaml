id: workload.rbac-forbidden
severity: warning
scope: object
match:
  - any:
      [
        cannot list,
        cannot get,
        cannot watch,
        cannot create,
        cannot update,
        cannot patch,
        cannot delete,
        cannot impersonate,
        attempting to grant RBAC permissions,
      ]
    # An API server that lacks a role which it makes itself has only just started.
    none: [falling back to, "system:basic-user not found"]
    pattern: 'system:serviceaccount:(?<accountNamespace>[\w-]+):(?<account>[\w.-]+)\W* (?:cannot|\(groups)'
    confidence: confirmed
  # The kubelet's own refusal.
  - all: ["Forbidden (user=system:serviceaccount:"]
    pattern: 'system:serviceaccount:(?<accountNamespace>[\w-]+):(?<account>[\w.-]+)'
    confidence: confirmed
captures:
  - 'cannot (?<verb>\w+) (?:resource \W+)?(?<resource>[\w./-]+)'
breaks: [container, provisioning]
explains: [kubesphere.installer-task-failed, kubesphere.tiller-unavailable, network.calico-unauthorized]
# A controller stays Ready while it is refused.
resolvedBy: [restart]
# A refused watch is retried within a minute; at an API server's start, all are refused briefly.
window: 3m
title:
  en: A ServiceAccount lacks an RBAC right
  zh: ServiceAccount 缺少 RBAC 权限
cause:
  en: >-
    The API server knows the ServiceAccount {{account|that the program uses}}, but no role lets it {{verb|use}}
    {{resource|that resource}}. Often the binding names another namespace than the one installed into, or the image is
    newer than its roles.
  zh: API Server 能识别程序使用的 ServiceAccount {{account|身份}}，但没有任何角色允许它对 {{resource|该资源}} 执行 {{verb|相应}} 操作。常见原因是绑定中写的命名空间与实际安装的不一致，或镜像版本比角色定义新。
checks:
  - text:
      en: List what the account may do.
      zh: 列出该账号现有的权限。
    command: kubectl auth can-i --list -n {{accountNamespace}} --as=system:serviceaccount:{{accountNamespace}}:{{account}}
  - text:
      en: Find its bindings, and check the namespace in each.
      zh: 找到它的绑定，并核对其中的命名空间。
    command: kubectl get clusterrolebindings,rolebindings -A -o wide | grep {{account}}
fixes:
  - text:
      en: >-
        Apply the RBAC manifests of the release that runs, with the right namespace, or add just this verb and
        resource to its role. "At the cluster scope" needs a ClusterRoleBinding. If the account is "default", the pod
        probably lacks its serviceAccountName. Do not grant cluster-admin.
      zh: 应用与当前版本配套的 RBAC 清单并写对命名空间，或仅把这一操作和资源加入其角色。报错含“at the cluster scope”时需要 ClusterRoleBinding。如果账号是 default，多半是 Pod 漏写了 serviceAccountName。不要直接授予 cluster-admin。
examples:
  fires:
    - |
      E0304 09:12:01.100000       1 reflector.go:138] Failed to watch *v1.Pod: failed to list *v1.Pod: pods is forbidden: User "system:serviceaccount:books:ledger" cannot list resource "pods" in API group "" at the cluster scope
    - |
      Error: configmaps is forbidden: User "system:serviceaccount:books:default" cannot list configmaps in the namespace "books"
  quiet:
    - |
      E0304 09:12:01.100000       1 reflector.go:138] Failed to watch *v1.Node: nodes is forbidden: User "system:kube-scheduler" cannot list resource "nodes" in API group "" at the cluster scope
    - |
      W0301 10:00:01.100000       1 builder.go:220] unable to get owner reference (falling back to namespace): pods is forbidden: User "system:serviceaccount:depot:operator" cannot list resource "pods" in API group "" in the namespace "depot"
