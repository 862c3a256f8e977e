id: storage.multi-attach
severity: critical
scope: object
match:
  - any:
      - Multi-Attach error for volume
      - is already exclusively attached to one node
      - Volume is already used by pod
    confidence: confirmed
  - all: [rbd image, is still being used]
  - all: [AttachVolume.Attach failed]
    any: [currently attached to different node, already attached to, RESOURCE_IN_USE_BY_ANOTHER_RESOURCE, VolumeInUse]
captures:
  - 'for volume \W?(?<volume>[\w.-]+)'
  - 'used by pod\(s\) (?<holder>[\w.-]+)'
breaks: [pod-start]
endedBy:
  - any: [AttachVolume.Attach succeeded, MountVolume.MountDevice succeeded]
    pattern: 'for volume \W?(?<volume>[\w.-]+)'
title:
  en: A ReadWriteOnce volume is still attached elsewhere
  zh: ReadWriteOnce 卷仍挂接在其他节点上
cause:
  en: >-
    The volume {{volume|in question}} can be attached to one node at a time, and {{holder|another pod or node}} still
    holds it. In a rolling update this never ends, as the old pod waits for the new one.
  zh: "{{volume|该卷}} 同一时间只能挂接到一个节点，而 {{holder|另一个 Pod 或节点}} 仍在占用它。滚动更新时旧 Pod 要等新 Pod 就绪才退出，两者会一直互相等待。"
checks:
  - text:
      en: See which node holds the volume.
      zh: 查看卷被哪个节点占用。
    command: kubectl get volumeattachments | grep {{volume}}
  - text:
      en: See which pods use the claim.
      zh: 查看哪些 Pod 在使用该 PVC。
    command: kubectl -n {{namespace}} describe pvc {{claim}} | grep -A 5 -E '^(Used|Mounted) By:'
fixes:
  - text:
      en: Let the pod that holds the volume end first. A Deployment needs the strategy Recreate for that, at the price of a short outage at each update. Several replicas need a ReadWriteMany volume, or a StatefulSet.
      zh: 要让占用该卷的 Pod 先退出。Deployment 需要为此改用 Recreate 策略，代价是每次更新都会短暂中断。多副本则需要 ReadWriteMany 卷或改用 StatefulSet。
  - text:
      en: Set that strategy. During a rollout, this stops the old pod at once.
      zh: 改用该策略。如果正在滚动更新，旧 Pod 会立即停止。
    command: kubectl -n {{namespace}} patch {{workload}} -p '{"spec":{"strategy":{"type":"Recreate","rollingUpdate":null}}}'
    when: { workload: deployment/* }
    risk: disrupts
  - text:
      en: >-
        If the holder is on a dead node, make sure that the node is powered off, since two writers destroy a
        filesystem. Then force the old pod out; the volume is detached about six minutes later.
      zh: 如果占用者在已宕机的节点上，先确认该节点确已断电（两处同时写入会损坏文件系统），再强制删除旧 Pod；约六分钟后卷会被解除挂接。
    command: kubectl get node "$(kubectl -n {{namespace}} get pod {{holder}} -o jsonpath='{.spec.nodeName}')" --no-headers | grep NotReady && kubectl -n {{namespace}} delete pod {{holder}} --force --grace-period=0
    risk: loses-data
examples:
  fires:
    - |
      Warning  FailedAttachVolume  7m  attachdetach-controller  Multi-Attach error for volume "pvc-41aa" Volume is already used by pod(s) ledger-6b7c9d5f4-q2x8z
    - |
      MountVolume.WaitForAttach failed for volume "pvc-41aa" : rbd image kube/ledger is still being used
  quiet:
    - |
      Events:
        Type     Reason                  Age   From                     Message
        ----     ------                  ----  ----                     -------
        Warning  FailedAttachVolume      7m    attachdetach-controller  Multi-Attach error for volume "pvc-41aa" Volume is already exclusively attached to one node and can't be attached to another
        Normal   SuccessfulAttachVolume  6m    attachdetach-controller  AttachVolume.Attach succeeded for volume "pvc-41aa"
