admin-kubeconfig:
  - { is: /etc/kubernetes/admin.conf, when: { layout: kubeadm } }
  - { is: /root/.kube/config, when: { layout: binary } }
  - { is: "/etc/rancher/{{layout}}/{{layout}}.yaml", when: { layout: [k3s, rke2] } }

# Prints the flags of kube-apiserver, kube-controller-manager or kube-scheduler, whether or not it runs. k3s logs them at its start.
flags-of:
  - { is: "cat /etc/kubernetes/manifests/{{1}}.yaml", when: { layout: kubeadm } }
  - { is: "systemctl cat {{1}}", when: { layout: binary } }
  - { is: "journalctl -u k3s --no-pager | grep 'Running {{1}}' | tail -n 1 | tr ' ' '\\n'", when: { layout: k3s } }
  - { is: "cat /var/lib/rancher/rke2/agent/pod-manifests/{{1}}.yaml", when: { layout: rke2 } }

# Where those flags are changed, for a text.
flags-file:
  - { is: "/etc/kubernetes/manifests/{{1}}.yaml", when: { layout: kubeadm } }
  - { is: "/etc/systemd/system/{{1}}.service", when: { layout: binary } }
  - { is: "/etc/rancher/{{layout}}/config.yaml", when: { layout: [k3s, rke2] } }

kubeadm-certs:
  - { is: kubeadm certs, site: { kubernetes: ">=1.20" }, when: { layout: kubeadm } }
  - { is: kubeadm alpha certs, site: { kubernetes: "<1.20" }, when: { layout: kubeadm } }
