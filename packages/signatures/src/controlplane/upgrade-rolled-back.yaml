id: controlplane.upgrade-rolled-back
severity: critical
scope: cluster
symptomOnly: true
match:
  - any: [kubeadm has tried to recover everything into the earlier state, rolled the state back to pre-upgrade state]
    confidence: confirmed
needs: [api, kubelet, etcd-member, image]
resolvedBy: []
endedBy:
  - any: ["[upgrade/successful]", "[upgrade] SUCCESS"]
title:
  en: An upgraded component did not come up, and kubeadm went back
  zh: 升级后的组件没有启动，kubeadm 已回滚
cause:
  en: kubeadm could not bring up a component from its new manifest, and tried to put the old one back. Common reasons are an image that the node lacks, a flag that the new version has dropped, and a kubelet that is not running.
  zh: kubeadm 未能用新清单启动某个组件，已尝试恢复旧清单。常见原因有：节点上缺少新镜像、新版本不再支持某个参数，或 kubelet 没有运行。
checks:
  - text:
      en: On that master, see that the old components run again, and read what the kubelet said.
      zh: 在该 master 上确认旧组件已恢复运行，并查看 kubelet 的报错。
    command: "{{>runtime-cli}} ps -a | grep -E 'kube-|etcd'; journalctl -u kubelet -n 500 --no-pager | grep -iE 'error|failed' | tail -n 30"
fixes:
  - text:
      en: See that the master or its registry has every image that `kubeadm config images list` names for the new version.
      zh: 确认该 master 或镜像仓库中已有 `kubeadm config images list` 列出的新版本的全部镜像。
  - text:
      en: Mend what the log names, and run the same upgrade again. Keep /etc/kubernetes/tmp, which holds the old manifests and a copy of etcd's data.
      zh: 按日志排除问题后重新执行同一条升级命令。请保留 /etc/kubernetes/tmp，其中有旧清单和 etcd 数据的副本。
    risk: disrupts
examples:
  fires:
    - "[upgrade/apply] FATAL: couldn't upgrade control plane. kubeadm has tried to recover everything into the earlier state. Errors faced: timed out waiting for the condition"
  quiet:
    - '[upgrade/staticpods] Component "kube-apiserver" upgraded successfully!'
