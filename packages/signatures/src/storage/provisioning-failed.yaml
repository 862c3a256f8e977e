id: storage.provisioning-failed
severity: warning
scope: object
symptomOnly: true
match:
  - all: [failed to provision volume with StorageClass]
  - all: [External provisioner is provisioning volume]
    carriers: [event]
    atLeast: 3
    lasting: 2m
  # The scheduler has chosen a node, and waited in vain for the volume.
  - any:
      ["Failed to bind volumes: timed out", "binding volumes: timed out", "binding volumes: context deadline exceeded"]
captures:
  - 'with StorageClass \W?(?<class>[\w.-]+)'
  - 'persistentvolumeclaim/(?<claim>[\w.-]+)'
needs: [provisioning]
breaks: [pod-start]
explains: [storage.claim-unbound, storage.provisioner-not-running]
endedBy:
  - all: [Successfully provisioned volume]
title:
  en: A provisioner fails to create a volume
  zh: provisioner 创建卷失败
cause:
  en: >-
    The provisioner of {{class|the claim's class}} runs and has taken up {{claim|the claim}}, but each attempt fails.
    The end of the quoted message is the storage system's own answer.
  zh: "{{class|该存储类}} 的 provisioner 在运行，也已接手 {{claim|该 PVC}}，但每次尝试都失败。所引消息的末尾是存储系统给出的原因。"
checks:
  - text:
      en: Read the earliest failure; later ones often say only that an operation is already under way.
      zh: 查看最早的一次失败；之后的报错往往只是说已有操作在进行。
    command: kubectl -n {{namespace}} describe pvc {{claim}} | grep -A 20 '^Events:'
  - text:
      en: Check the addresses, pool and Secret in the class's parameters against the storage system.
      zh: 对照存储系统，核对存储类参数中的地址、存储池和 Secret。
    command: kubectl get storageclass {{class}} -o yaml
fixes:
  - text:
      en: >-
        Repair the storage system, or create the class again with the right parameters, which cannot be edited. The
        provisioner retries by itself.
      zh: 修复存储系统，或用正确的参数重建存储类（参数不可修改）。provisioner 会自动重试。
examples:
  fires:
    - 'Warning  FailedScheduling  3m  default-scheduler  running PreBind plugin "VolumeBinding": binding volumes: timed out waiting for the condition'
    - |
      Warning  ProvisioningFailed  8s (x9 over 4m)  rbd.csi.ceph.com  failed to provision volume with StorageClass "block": rpc error: code = Internal desc = failed to create rbd image: rbd: ret=-22, Invalid argument
  quiet:
    - |
      Normal  Provisioning  2s  rbd.csi.ceph.com  External provisioner is provisioning volume for claim "books/ledger-data"
