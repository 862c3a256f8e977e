- text:
    en: Put its manifest back into /etc/kubernetes/manifests, or mend it, and the kubelet starts it. Keep backups outside that folder.
    zh: 把它的清单文件放回 /etc/kubernetes/manifests 或改正其内容，kubelet 会自动启动它。备份文件不要放在该目录内。
  when: { runsAs: nothing, layout: kubeadm }
- text:
    en: Restore its unit or its setting from a master on which it works.
    zh: 参照正常的 master，恢复它的服务或配置。
  when: { runsAs: nothing, layout: [binary, k3s, rke2] }
