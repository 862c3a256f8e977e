id: workload.job-failed
severity: warning
scope: object
symptomOnly: true
title:
  en: Jobs have failed
  zh: Job 执行失败
cause:
  en: "{{name|Each of these Jobs}} ended as Failed and will not try again. Its Failed condition tells a missed deadline from used-up retries."
  zh: "{{name|这些 Job}} 已以 Failed 结束，不会再重试。从它的 Failed 状况可以看出是超过了时限还是用完了重试次数。"
checks:
  - text:
      en: Read the reason. After DeadlineExceeded the pods are deleted, and their logs with them.
      zh: 查看失败原因。若为 DeadlineExceeded，Pod 及其日志都已被删除。
    command: kubectl -n {{namespace}} get job {{name}} -o jsonpath='{.status.conditions}'
fixes:
  - text:
      en: Create the Job again under a new name and follow its log while it runs. Raise activeDeadlineSeconds only if it is slow, not stuck.
      zh: 换一个名称重新创建该 Job，并在运行期间跟踪日志。只有确认它是慢而不是卡住时，才调大 activeDeadlineSeconds。
examples:
  fires:
    - |
      NAME     STATUS   COMPLETIONS   DURATION   AGE
      export   Failed   0/1           3d         3d
  quiet:
    - |
      NAME              STATUS     COMPLETIONS   DURATION   AGE
      export-28594080   Failed     0/1           3d         3d
      export-28595520   Complete   1/1           41s        2d
