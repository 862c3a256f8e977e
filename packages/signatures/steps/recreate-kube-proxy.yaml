- text:
    en: Recreate the node's kube-proxy pod so that it writes its rules again.
    zh: 重建该节点的 kube-proxy Pod，让它重新写入转发规则。
  command: kubectl -n kube-system delete pod -l k8s-app=kube-proxy --field-selector spec.nodeName={{host}}
  risk: disrupts
  when: { layout: kubeadm }
- text:
    en: Restart the node's kube-proxy so that it writes its rules again.
    zh: 重启该节点的 kube-proxy，让它重新写入转发规则。
  command: systemctl restart kube-proxy
  host: "{{host}}"
  when: { layout: binary }
  risk: disrupts
- text:
    en: Restart the node's {{layout}}, whose kube-proxy then writes its rules again. On a server, this interrupts the control plane there.
    zh: 重启该节点的 {{layout}}，其中的 kube-proxy 会重新写入转发规则。在 server 节点上，这会中断该节点的控制平面。
  command: "{{>restart-kubelet}}"
  host: "{{host}}"
  when: { layout: k3s }
  risk: disrupts
- text:
    en: Stop the node's kube-proxy container. It is started again, and writes its rules anew.
    zh: 停止该节点的 kube-proxy 容器，它会被重新拉起并重新写入转发规则。
  command: "{{>stop-containers kube-proxy}}"
  host: "{{host}}"
  when: { layout: rke2 }
  risk: disrupts
