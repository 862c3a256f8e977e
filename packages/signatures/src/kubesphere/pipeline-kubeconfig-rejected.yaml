id: kubesphere.pipeline-kubeconfig-rejected
severity: warning
scope: object
match:
  - any: ["ApiException: Unauthorized", "ApiException: Forbidden"]
    pattern: "ERROR: ERROR|ProxyException"
  - any: [You must be logged in to the server, the server has asked for the client to provide credentials]
    carriers: [command, text]
    alongside: { any: ["[Pipeline]", script returned exit code], carriers: [command, text] }
captures:
  - 'in the namespace \W*(?<project>[\w-]+)'
resolvedBy: []
endedBy:
  - all: ["Finished: SUCCESS"]
explains: [controlplane.credentials-rejected]
title:
  en: The cluster refuses a pipeline's kubeconfig
  zh: 集群拒绝了流水线使用的 kubeconfig
cause:
  en: >-
    The kubeconfig credential is a copy, made when it was created. Its certificate has run out since, it is another cluster's, or
    its user has no role in the target project.
  zh: kubeconfig 凭证是创建时保存的一份副本。其中的证书可能已经过期、属于其他集群，或者对应的用户在目标项目中没有角色。
checks:
  - text:
      en: Try that kubeconfig by hand.
      zh: 手工测试这份 kubeconfig。
    command: kubectl --kubeconfig {{kubeconfigFile}} -n {{project}} auth can-i create deployments
fixes:
  - text:
      en: Put a current kubeconfig into the credential, of a user who is an operator of the target project.
      zh: 把凭证更新为当前有效的 kubeconfig，其用户须是目标项目的 operator。
examples:
  fires:
    - "hudson.remoting.ProxyException: java.lang.RuntimeException: io.kubernetes.client.openapi.ApiException: Unauthorized"
  quiet:
    - "error: You must be logged in to the server (Unauthorized)"
