- text:
    en: Move the pods off the node, if other nodes have room; uncordon it when the work is done. The drain stops at pods with an emptyDir. Add --delete-emptydir-data (--delete-local-data before 1.20) only if that data may be lost.
    zh: 其他节点有余量时，先排空该节点，处理完后再 uncordon。遇到使用 emptyDir 的 Pod 时 drain 会中止；只有这些数据可以丢弃，才加上 --delete-emptydir-data（1.20 之前为 --delete-local-data）。
  command: kubectl drain {{host}} --ignore-daemonsets
  risk: disrupts
  unless: { kubernetes: "*" }
- text:
    en: Move the pods off the node, if other nodes have room; uncordon it when the work is done. The drain stops at pods with an emptyDir. Add --delete-emptydir-data only if that data may be lost.
    zh: 其他节点有余量时，先排空该节点，处理完后再 uncordon。遇到使用 emptyDir 的 Pod 时 drain 会中止；只有这些数据可以丢弃，才加上 --delete-emptydir-data。
  command: kubectl drain {{host}} --ignore-daemonsets
  risk: disrupts
  when: { kubernetes: ">=1.20" }
- text:
    en: Move the pods off the node, if other nodes have room; uncordon it when the work is done. The drain stops at pods with an emptyDir. Add --delete-local-data only if that data may be lost.
    zh: 其他节点有余量时，先排空该节点，处理完后再 uncordon。遇到使用 emptyDir 的 Pod 时 drain 会中止；只有这些数据可以丢弃，才加上 --delete-local-data。
  command: kubectl drain {{host}} --ignore-daemonsets
  risk: disrupts
  when: { kubernetes: "<1.20" }
