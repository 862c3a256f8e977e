- text:
    en: If the clock is right, whoever runs {{server|that server}} must renew the certificate that has ended. Renewing the cluster's certificates does not help.
    zh: 若时间无误，需由 {{server|该服务}} 的管理者更新过期的证书。续期集群自身的证书对此无效。
  when: { peer: foreign }
- text:
    en: Renew that Secret and the webhook's caBundle as the add-on prescribes, often by running its chart again. Its pod must then load the new certificate.
    zh: 按该组件的文档更新这个 Secret 和 Webhook 的 caBundle（通常重新执行其 Chart 即可），并让它的 Pod 加载新证书。
  when: { peer: webhook }
- text:
    en: If the clock is right, back up and renew on each master. It needs no network, and keeps the CA and the certificates' names.
    zh: 若时钟正确，在每台 master 上备份并续期。该操作不需要联网，CA 和证书中的名称保持不变。
  command: cp -a /etc/kubernetes /etc/kubernetes.before-$(date +%s) && {{>kubeadm-certs}} renew all
  when: { peer: control-plane }
  risk: disrupts
- text:
    en: Then stop the control plane's containers on each master, one after the other. The kubelet starts them again with the new certificates. etcd reads its own anew by itself.
    zh: 然后逐台 master 停止控制平面的容器，kubelet 会用新证书重新启动它们。etcd 会自动加载新证书，无需重启。
  command: systemctl is-active kubelet && {{>stop-containers kube-(apiserver|controller-manager|scheduler)}}
  when: { peer: control-plane, layout: kubeadm }
  risk: disrupts
- text:
    en: A copy of the administrator's kubeconfig keeps its old certificate. Once a master's are valid, replace each copy with that master's admin.conf.
    zh: 管理员 kubeconfig 的副本里仍是旧证书。master 上的证书有效后，用其 admin.conf 替换各处的副本。
  command: install -D --backup=numbered -m 600 /etc/kubernetes/admin.conf ~/.kube/config
  when: { peer: control-plane, layout: kubeadm }
- text:
    en: If the clock is right, restart the {{layout}} service, on the servers first and one host at a time. At its start it renews the certificates that have ended. Then replace each copy of {{>admin-kubeconfig}}.
    zh: 若时钟正确，逐台重启 {{layout}} 服务，先 server 节点后 agent 节点，它在启动时会续期已过期的证书。然后替换 {{>admin-kubeconfig}} 的各份副本。
  when: { peer: control-plane, layout: [k3s, rke2] }
  risk: disrupts
- text:
    en: If the clock is right, issue what has ended again from the same CA, with the same names, by the tool that first made it. Then restart the units that use it, one master at a time.
    zh: 若时钟正确，用最初签发的工具和同一个 CA 重新签发已过期的证书，名称保持不变。然后逐台 master 重启使用它的服务。
  when: { peer: control-plane, layout: binary }
  risk: disrupts
