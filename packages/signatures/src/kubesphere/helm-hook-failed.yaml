id: kubesphere.helm-hook-failed
severity: warning
scope: object
symptomOnly: true
match:
  - any: ["failed pre-install:", "failed post-install:", "pre-upgrade hooks failed:", "post-upgrade hooks failed:"]
    pattern: '(?<hook>(?:pre|post)-(?:install|upgrade))(?: hooks failed)?: (?:\d errors? occurred:\W*(?:[nt]\W*)*)?(?:timed out|job |context deadline|pod \S+ failed|resource |$)'
    none: [...ignoring, ks-minio]
    # That is workload.job-backoff-exceeded.
    without: { all: ["failed: BackoffLimitExceeded"] }
    confidence: confirmed
captures:
  - 'job (?<job>[a-z][\w.-]+) failed'
needs: [pod-start, container]
explains: [kubesphere.installer-task-failed, kubesphere.helm-wait-timeout]
resolvedBy: []
endedBy:
  - any: [Welcome to KubeSphere, has been upgraded. Happy Helming, "STATUS: deployed"]
title:
  en: A Job that the chart runs as a hook did not finish
  zh: Chart 的钩子任务没有完成
cause:
  en: >-
    Helm stopped because the {{hook|hook}} Job {{job|of the chart}} failed or ran out of time. Its pod tells why. Such Jobs use
    images of their own, such as kubectl, which offline registries often lack.
  zh: Chart 的 {{hook|钩子}} 任务 {{job|Job}} 失败或超时，Helm 因此中止，原因要看它的 Pod。这类任务使用单独的镜像（如 kubectl），离线仓库中经常遗漏。
checks:
  - text:
      en: Find the Job's pod.
      zh: 找到该 Job 的 Pod。
    command: kubectl get pods -A -l job-name | grep -v Completed
  - text:
      en: Read its events and its log.
      zh: 查看它的事件和日志。
    command: ns=$(kubectl get jobs -A --field-selector metadata.name={{job}} -o jsonpath='{.items[0].metadata.namespace}') && kubectl -n "$ns" describe pods -l job-name={{job}} && kubectl -n "$ns" logs -l job-name={{job}} --all-containers --tail=50
fixes:
  - text:
      en: Repair what they name, and run Helm again, as `upgrade --install`, since the failed release keeps its name. Do not skip the hooks, since they install CRDs and migrate data.
      zh: 排除其中指出的问题后，用 `upgrade --install` 重新执行 Helm（失败的 Release 仍占用着名称）。不要跳过钩子，它们负责安装 CRD 和迁移数据。
examples:
  fires:
    - "Error: UPGRADE FAILED: pre-upgrade hooks failed: job plant-migrate failed: DeadlineExceeded"
    - |
      Error: INSTALLATION FAILED: failed post-install: 1 error occurred:
      	* timed out waiting for the condition
  quiet:
    - "client.go:540: [debug] Watching for changes to Job ks-core-pre-upgrade with timeout of 5m0s"
