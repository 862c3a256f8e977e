id: storage.ceph-unreachable
severity: critical
scope: cluster
match:
  - any:
      - authenticate timed out after
      - authentication error (110)
      - RADOS timed out (error connecting to the cluster)
      - "Error connecting to cluster: TimedOut"
      - "connecting failed: rados: ret=-110"
      - "connecting failed: rados: Connection timed out"
    confidence: confirmed
  - any: ["mount error 110 = Connection timed out", "rbd: map failed: (110)", "rbd: map failed: (101)"]
  - all: ["rbd: couldn't connect to the cluster"]
    without:
      { any: ["(1) Operation not permitted", "(13) Permission denied", handle_auth_bad_method, no monitors specified] }
    confidence: possible
  - all: ["libceph:"]
    pattern: 'libceph: (?:mon\d+ \S+ (?:socket (?:closed|error) \(con state \w*CONNECTING|connect error)|connect \S+:(?:6789|3300) error)'
    atLeast: 3
  # ceph-csi says this while its first call still hangs, which it does when no monitor or OSD answers.
  - all: [operation with the given Volume ID, already exists]
    alongside:
      any: [csi.ceph.com, rook-ceph, csi-rbdplugin, csi-cephfsplugin, csi-rbd-sc]
      carriers: [event, command, text]
    atLeast: 3
    confidence: possible
breaks: [provisioning]
explains: [workload.pod-stuck, kubesphere.minio-install-failed, kubesphere.installer-task-failed]
# The CSI plugin that logs this stays Ready.
resolvedBy: []
title:
  en: The Ceph monitors do not answer
  zh: Ceph 监视器没有响应
cause:
  en: >-
    The Ceph client gets no session with a monitor at the addresses that it was given. The word "authentication"
    misleads here: error 110 is a time-out, and a wrong key is refused at once.
  zh: Ceph 客户端无法按配置的地址与任何监视器（mon）建立会话。报错中的“authentication”容易误导：错误 110 是超时，而密钥错误会被立即拒绝。
checks:
  - text:
      en: On a Ceph host, see that the monitors have a quorum, and note their addresses.
      zh: 在 Ceph 主机上确认监视器已形成多数派，并记下它们的地址。
    command: ceph -s && ceph mon dump
  - text:
      en: Compare them with the monitors in the StorageClass, or in the CSI driver's ConfigMap.
      zh: 与 StorageClass 或 CSI 驱动 ConfigMap 中的 monitors 对照。
    command: kubectl get storageclass -o yaml
fixes:
  - text:
      en: >-
        Correct the addresses, and open TCP 3300, 6789 and 6800-7300 to the nodes and the pod network. Existing
        in-tree volumes keep the old addresses in their own spec.
      zh: 更正地址，并向节点和 Pod 网段开放 TCP 3300、6789 和 6800-7300。已有的内置插件卷仍在各自的 spec 中保留旧地址。
examples:
  fires:
    - |
      2024-05-06 08:10:11.204 7f1c 0 monclient(hunting): authenticate timed out after 300
    - |
      failed to create rbd image: exit status 110, command output: librados: client.kube authentication error (110) Connection timed out
    - |
      rpc error: code = Internal desc = failed to get connection: connecting failed: rados: ret=-110, Connection timed out
    - |
      [errno 110] RADOS timed out (error connecting to the cluster)
    - |
      Warning  ProvisioningFailed  1m (x9 over 6m)  rbd.csi.ceph.com  failed to provision volume with StorageClass "rook-ceph-block": rpc error: code = Aborted desc = an operation with the given Volume ID pvc-41aa already exists
  quiet:
    - |
      librados: client.kube authentication error (1) Operation not permitted
      rbd: couldn't connect to the cluster!
