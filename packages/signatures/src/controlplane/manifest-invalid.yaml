id: controlplane.manifest-invalid
severity: critical
scope: host
match:
  - all: ["couldn't parse as pod", /manifests/]
    none: [&empty "is missing in 'null'"]
    confidence: confirmed
  # The kubelet also reads a file that cp has only just created. One that stays empty is logged every 20 seconds.
  - all: ["couldn't parse as pod", /manifests/, *empty]
    lasting: 15s
    confidence: confirmed
  - any: [Could not process manifest file, "Can't process manifest file"]
    pattern: invalid pod
    confidence: confirmed
captures:
  - '(?<file>/[\w./-]+/manifests/[\w.-]*\w)'
explains:
  [
    controlplane.init-timed-out,
    controlplane.scheduler-down,
    controlplane.controller-manager-down,
    controlplane.apiserver-unreachable,
  ]
resolvedBy: []
window: 2m
title:
  en: The kubelet cannot read a static pod's manifest
  zh: kubelet 无法解析静态 Pod 的清单
cause:
  en: "{{file|A file in the manifests folder}} on {{host|the node}} is not a valid pod, so the kubelet does not run it. After an edit by hand, the reason is usually a tab or wrong indentation."
  zh: "{{host|该节点}} 上的 {{file|某个清单文件}} 不是合法的 Pod，kubelet 不会运行它。手动修改后出现此问题，多半是混入了 Tab 或缩进有误。"
checks:
  - text:
      en: Read the file at the line that the error names. Tabs show as ^I.
      zh: 查看报错所指的那一行，Tab 会显示为 ^I。
    command: cat -nT {{file}}
    host: "{{host}}"
fixes:
  - text:
      en: Correct the file, and the kubelet starts the pod within seconds. Keep backups and other files outside that folder.
      zh: 改正后 kubelet 会在数秒内启动该 Pod。备份和其他文件不要放在该目录中。
examples:
  fires:
    - 'Mar 04 09:00:01 oak-1 kubelet[911]: E0304 09:00:01.000000 911 run.go:74] "Could not process manifest file" err="/etc/kubernetes/manifests/kube-apiserver.yaml: couldn''t parse as pod(yaml: line 21: found a tab character that violates indentation), please check config file" path="/etc/kubernetes/manifests/kube-apiserver.yaml"'
  quiet:
    - 'Mar 04 09:00:01 oak-1 kubelet[911]: E0304 09:00:01.000000 911 run.go:74] "Unable to read config path" err="path does not exist, ignoring" path="/etc/kubernetes/manifests"'
