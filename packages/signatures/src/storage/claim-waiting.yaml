id: storage.claim-waiting
severity: note
scope: object
title:
  en: A claim is Pending, and the input does not show whether it should be
  zh: 有 PVC 处于 Pending，现有输入无法判断是否正常
cause:
  en: That is normal for an unused claim whose class is WaitForFirstConsumer. "kubectl describe pvc {{claim|NAME}}" tells.
  zh: 如果存储类是 WaitForFirstConsumer 且还没有 Pod 使用它，这属于正常现象。可用 `kubectl describe pvc {{claim|NAME}}` 确认。
examples:
  fires:
    - |
      NAME   STATUS    VOLUME   CAPACITY   ACCESS MODES   STORAGECLASS   AGE
      data   Pending                                      fast           3d
  quiet:
    - |
      NAME   STATUS    VOLUME   CAPACITY   ACCESS MODES   STORAGECLASS   AGE
      data   Pending                                      fast           3d

      NAME   PROVISIONER       RECLAIMPOLICY   VOLUMEBINDINGMODE      ALLOWVOLUMEEXPANSION   AGE
      fast   csi.example.com   Delete          WaitForFirstConsumer   false                  90d
