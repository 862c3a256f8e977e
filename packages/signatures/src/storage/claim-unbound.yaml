id: storage.claim-unbound
severity: warning
scope: object
symptomOnly: true
needs: [provisioning]
title:
  en: Claims have no volume
  zh: PVC 没有绑定到存储卷
cause:
  en: "{{claim|Each of these claims}} is Pending although its class binds at once, or is Lost because its volume was deleted. No pod can use it."
  zh: "{{claim|这些 PVC}} 所用的存储类本应立即绑定，却仍处于 Pending；或因 PV 被删除而处于 Lost。任何 Pod 都无法使用它。"
checks:
  - text:
      en: The claim's events name the provisioner and its last error.
      zh: PVC 的事件会给出负责供应的 provisioner 及其最近一次报错。
    command: kubectl -n {{namespace}} describe pvc {{claim}} | grep -A 20 '^Events:'
fixes:
  - text:
      en: For a Pending claim, repair the provisioner that the events name. For a Lost one, create a volume of the old name that points at the same storage, and the claim binds again; do not delete the claim.
      zh: Pending 的 PVC 请修复事件中指出的 provisioner。Lost 的 PVC 请按原名称重建指向同一份存储的 PV，它会重新绑定；不要删除 PVC。
examples:
  fires:
    - |
      NAME   STATUS    VOLUME   CAPACITY   ACCESS MODES   STORAGECLASS   AGE
      data   Pending                                      fast           3d

      NAME   PROVISIONER       RECLAIMPOLICY   VOLUMEBINDINGMODE      ALLOWVOLUMEEXPANSION   AGE
      fast   csi.example.com   Delete          Immediate              false                  90d
    - |
      NAME   STATUS   VOLUME   CAPACITY   ACCESS MODES   STORAGECLASS   AGE
      data   Lost     pv-7     0                         fast           3d
  quiet:
    - |
      NAME   STATUS    VOLUME   CAPACITY   ACCESS MODES   STORAGECLASS   AGE
      data   Pending                                      fast           3d

      NAME   PROVISIONER       RECLAIMPOLICY   VOLUMEBINDINGMODE      ALLOWVOLUMEEXPANSION   AGE
      fast   csi.example.com   Delete          WaitForFirstConsumer   false                  90d
