- text:
    en: On the master, see that the manifest is in place. The kubelet's log says if it cannot read it; a copy in the same folder hides it.
    zh: 在 master 上确认清单文件还在。kubelet 读不懂它时会在日志中报错；同一目录下的副本也会把它顶替掉。
  command: ls -l /etc/kubernetes/manifests; journalctl -u kubelet -n 2000 --no-pager | grep -i manifest | tail
  host: "{{host}}"
  when: { runsAs: nothing, layout: kubeadm }
- text:
    en: On the master, see whether its unit exists, and what it last said.
    zh: 在 master 上查看它的服务是否存在，以及最后的日志。
  command: systemctl status kube-controller-manager kube-scheduler --no-pager
  host: "{{host}}"
  when: { runsAs: nothing, layout: binary }
- text:
    en: On the server, see whether it is switched off in the configuration.
    zh: 在 server 节点上查看配置中是否禁用了它。
  command: grep -rs disable {{>rancher-settings}}
  host: "{{host}}"
  when: { runsAs: nothing, layout: [k3s, rke2] }
