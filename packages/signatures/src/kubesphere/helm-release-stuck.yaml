id: kubesphere.helm-release-stuck
severity: critical
scope: object
match:
  - any:
      - has no deployed releases
      - another operation (install/upgrade/rollback) is in progress
      - cannot re-use a name that is still in use
      - cannot reuse a name that is still in use
      - "FAILED: release: already exists"
    none: [...ignoring]
    confidence: confirmed
  - all: [a release named]
    any: [already exists, is in use, cannot re-use a name]
    none: [...ignoring]
  # The job of a hook outlives the release that failed.
  - all: [jobs.batch, already exists]
    pattern: "make-bucket-job|Hook (?:pre|post)-|(?:pre|post)-(?:install|upgrade)"
    carriers: [command, text]
captures:
  - '(?<release>[a-z][\w.-]*)\W* has no deployed releases'
  - 'a release named \W*(?<release>[a-z][\w.-]*)'
explains: [kubesphere.extension-failed, kubesphere.installer-task-failed, kubesphere.minio-install-failed]
resolvedBy: []
endedBy:
  - any: [Welcome to KubeSphere, has been upgraded. Happy Helming]
title:
  en: A Helm release from an earlier run is in the way
  zh: 上次遗留的 Helm Release 阻碍了安装
cause:
  en: >-
    An earlier run left {{release|a release}} failed, pending or half deleted. Helm will neither install over it nor upgrade it, so every
    new run stops at the same place.
  zh: >-
    之前的一次运行使 {{release|某个 Release}} 停留在失败、挂起或未删净的状态。Helm 既不能覆盖安装也不能升级它，所以每次重试都会卡在同一处。
checks:
  - text:
      en: Find the release that is not deployed, and make sure that no Helm is still working on it. With Helm 2, leave out -A.
      zh: 找出状态不是 deployed 的 Release，并确认没有 Helm 进程仍在操作它。Helm 2 请去掉 -A。
    command: helm list -a -A
  - text:
      en: See whether it ever had a good revision, and why it failed.
      zh: 查看它是否有过成功的版本，以及当初失败的原因。
    command: helm -n {{releaseNamespace}} history {{release}}
fixes:
  - text:
      en: "If the release is deployed, or Helm is still at work on it, leave it: wait, then install with upgrade --install or under another name. Otherwise repair what made it fail before you clear it."
      zh: 如果该 Release 是 deployed，或 Helm 仍在操作它，请不要动它：等它结束，再改用 upgrade --install 或换个名称安装。否则先排除当初失败的原因，再做清理。
  - text:
      en: If it had a good revision, roll back to the last of those. The command stops if there is none.
      zh: 如果曾有成功的版本，请回滚到其中最新的一个；没有时命令会中止。
    command: good=$(helm -n {{releaseNamespace}} history {{release}} | awk -F'\t' '$3 ~ /deployed|superseded/ {print $1 + 0}' | tail -n 1) && test -n "$good" && helm -n {{releaseNamespace}} rollback {{release}} "$good"
    risk: disrupts
  - text:
      en: If not, back up any data in its claims, and remove it with its leftover Jobs (Helm 2 has `helm del --purge`). This stops if a revision was ever deployed.
      zh: 如果没有，先备份其 PVC 中的数据，再删除该 Release 及残留的 Job（Helm 2 使用 `helm del --purge`）。只要有版本曾部署成功，以下命令就会中止。
    command: "! helm -n {{releaseNamespace}} history {{release}} | grep -wE 'deployed|superseded' && helm -n {{releaseNamespace}} get values {{release}} >> {{release}}-values.yaml && helm -n {{releaseNamespace}} uninstall {{release}}"
    unless:
      releaseNamespace: &platform [kube-*, calico-*, tigera-operator, longhorn-system, openebs, rook-ceph]
    risk: loses-data
  - text:
      en: Do not uninstall it. A release in {{releaseNamespace}} can carry the cluster's network, DNS or storage, even if Helm never called it deployed.
      zh: 请勿卸载它。{{releaseNamespace}} 中的 Release 可能正承载着集群的网络、DNS 或存储，即使 Helm 从未将它标记为 deployed。
    when: { releaseNamespace: *platform }
  - use: rerun-installer
examples:
  fires:
    - |
      TASK [common : KubeSphere | Deploying openldap] ********
      fatal: [localhost]: FAILED! => {"rc": 1, "stderr": "Error: UPGRADE FAILED: \"ks-openldap\" has no deployed releases"}
    - "Error: UPGRADE FAILED: another operation (install/upgrade/rollback) is in progress"
    - "Error: a release named ks-minio already exists."
  quiet:
    - 'Release "ks-openldap" does not exist. Installing it now.'
