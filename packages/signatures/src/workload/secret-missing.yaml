id: workload.secret-missing
severity: critical
scope: object
match:
  - any:
      [
        SetUp failed for volume,
        Unable to mount volumes,
        FailedMount,
        CreateContainerConfigError,
        Couldn't get secret,
        "Failed: Error:",
        "Failed Error:",
        "kubelet Error:",
      ]
    all: [secret, not found]
    pattern: 'secrets? \W*(?<secret>[\w.-]+)\W* not found'
    confidence: confirmed
  # The singular is the kubelet's; kubectl and Helm say "secrets".
  - any: ["Error: secret", "message: secret"]
    all: [not found]
    none: [pull secret]
    pattern: 'secret \W*(?<secret>[\w.-]+)\W* not found'
  # The Prometheus operator names a volume after what it mounts.
  - all: ["unmounted volumes=[secret-"]
    pattern: 'unmounted volumes=\[secret-(?<secret>[\w.-]+)\]'
    none: ["[secret-volume]", "[secret-vol]"]
    without: { all: [SetUp failed for volume] }
    confidence: possible
breaks: [pod-start]
title:
  en: A pod refers to a Secret that does not exist
  zh: Pod 引用的 Secret 不存在
cause:
  en: >-
    The namespace of {{pod|the pod}} has no Secret {{secret|of the name that it uses}}, so the kubelet does not start
    it. Certificates for webhooks are often made by a Job or by cert-manager, which may have failed first.
  zh: "{{pod|该 Pod}} 所在的命名空间中没有它引用的 Secret {{secret|对象}}，kubelet 因此不会启动它。Webhook 的证书通常由 Job 或 cert-manager 生成，可能是它们先失败了。"
checks:
  - text:
      en: Look for it in other namespaces; a pod can use only those of its own.
      zh: 查找它是否在其他命名空间；Pod 只能使用本命名空间的 Secret。
    command: kubectl get secrets -A | grep {{secret}}
  - text:
      en: See whether a Job that should make it has completed.
      zh: 查看本应生成它的 Job 是否已完成。
    command: kubectl -n {{namespace}} get jobs
fixes:
  - text:
      en: If {{meant}} was meant, correct the name in {{workload|the pod's manifest}}.
      zh: 如果本意是 {{meant}}，请在 {{workload|Pod 的清单}} 中更正名称。
    needs: [meant]
  - text:
      en: Repair what should make it, or create it with the keys that the pod reads. The pod then starts by itself.
      zh: 修复负责生成它的组件，或按 Pod 所需的键手工创建，之后 Pod 会自动启动。
    command: kubectl -n {{namespace}} create secret generic {{secret}} --from-file="{{secretKey}}=${FILE:?}"
    unless: { secret: "*-token-*" }
  - text:
      en: "If it is a ServiceAccount's token, do not make it by hand: a new pod gets the account's current one. Otherwise create it with the keys that the pod reads."
      zh: 如果它是 ServiceAccount 的令牌，不要手工创建，新建的 Pod 会使用该账号当前的令牌；否则请按 Pod 所需的键创建。
    when: { secret: "*-token-*" }
  - text:
      en: For a token, delete the pod, so that its controller makes a new one.
      zh: 如果是令牌，请删除 Pod，让控制器重建。
    command: kubectl -n {{namespace}} delete pod {{pod}}
    needs: [pod, workload]
    when: { secret: "*-token-*" }
    risk: disrupts
examples:
  fires:
    - |
      Warning  FailedMount  9s (x8 over 1m)  kubelet  MountVolume.SetUp failed for volume "tls" : secret "ledger-tls" not found
    - |
      MountVolume.SetUp failed for volume "tls" : secrets "ledger-tls" not found
    - |
      Error: secret "ledger-db" not found
    - |
      Unable to attach or mount volumes: unmounted volumes=[secret-scrape-targets], unattached volumes=[config secret-scrape-targets]: timed out waiting for the condition
  quiet:
    - |
      W0304 09:12:01.100000     902 kubelet_pods.go:858] Unable to retrieve pull secret books/registry for books/ledger-0 due to secret "registry" not found.  The image pull may not succeed.
    - |
      Error from server (NotFound): secrets "ledger-db" not found
