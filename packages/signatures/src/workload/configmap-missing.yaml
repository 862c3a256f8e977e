id: workload.configmap-missing
severity: critical
scope: object
match:
  - all: [configmap, not found]
    any:
      [
        SetUp failed for volume,
        Unable to mount volumes,
        FailedMount,
        CreateContainerConfigError,
        Couldn't get configMap,
        "Failed: Error:",
        "Failed Error:",
        "kubelet Error:",
      ]
    none: [kube-root-ca.crt]
    pattern: &missing 'configmaps? \W*(?<configmap>[\w.-]+)\W* not found'
    confidence: confirmed
  # The first pods of a new cluster or namespace come a moment before the controller has written this one.
  - all: [configmap, kube-root-ca.crt, not found]
    any: [SetUp failed for volume, Unable to mount volumes, FailedMount]
    pattern: *missing
    lasting: 30s
    confidence: confirmed
  # The singular is the kubelet's; kubectl, Helm and kubeadm say "configmaps".
  - all: [configmap, not found]
    any: ["Error: configmap", "message: configmap"]
    pattern: 'configmap \W*(?<configmap>[\w.-]+)\W* not found'
  # The Prometheus operator names a volume after what it mounts.
  - all: ["unmounted volumes=[configmap-"]
    pattern: 'unmounted volumes=\[configmap-(?<configmap>[\w.-]+)\]'
    none: ["[configmap-volume]", "[configmap-vol]"]
    without: { all: [SetUp failed for volume] }
    confidence: possible
breaks: [pod-start]
title:
  en: A pod refers to a ConfigMap that does not exist
  zh: Pod 引用的 ConfigMap 不存在
cause:
  en: >-
    The namespace of {{pod|the pod}} has no ConfigMap {{configmap|of the name that it uses}}, so the kubelet cannot
    prepare its volume or environment. A ConfigMap in another namespace cannot be used.
  zh: "{{pod|该 Pod}} 所在的命名空间中没有它引用的 ConfigMap {{configmap|对象}}，kubelet 无法准备相应的卷或环境变量。其他命名空间中的 ConfigMap 无法被引用。"
checks:
  - text:
      en: Look for it in other namespaces, or with a generated suffix.
      zh: 查找它是否在其他命名空间，或名称带有自动生成的后缀。
    command: kubectl get configmaps -A | grep {{configmap}}
fixes:
  - text:
      en: If {{meant}} was meant, correct the name in {{workload|the pod's manifest}}.
      zh: 如果本意是 {{meant}}，请在 {{workload|Pod 的清单}} 中更正名称。
    needs: [meant]
  - text:
      en: >-
        Apply the manifest or chart that should have made it, or create it from its files. The pod then starts by
        itself. kube-root-ca.crt is the exception: kube-controller-manager writes it, so look there.
      zh: 重新应用本应创建它的清单或 Chart，或从配置文件创建。之后 Pod 会自动启动。kube-root-ca.crt 例外：它由 kube-controller-manager 生成，应检查该组件。
  - text:
      en: "To create it from a file:"
      zh: 从配置文件创建：
    command: kubectl -n {{namespace}} create configmap {{configmap}} --from-file="${FILE:?}"
    unless: { configmap: kube-root-ca.crt }
examples:
  fires:
    - |
      Warning  FailedMount  9s (x8 over 1m)  kubelet  MountVolume.SetUp failed for volume "settings" : configmap "ledger-settings" not found
    - |
      MountVolume.SetUp failed for volume "settings" : configmaps "ledger-settings" not found
    - |
      Error: configmap "ledger-settings" not found
    - |
      Unable to attach or mount volumes: unmounted volumes=[configmap-scrape-targets], unattached volumes=[config configmap-scrape-targets]: timed out waiting for the condition
  quiet:
    - |
      MountVolume.SetUp failed for volume "settings" : failed to sync configmap cache: timed out waiting for the condition
    - |
      Error from server (NotFound): configmaps "ledger-settings" not found
