# k3s and RKE2 run the kubelet inside a unit of their own, whose name differs between servers and agents.
kubelet-unit:
  - { is: kubelet, when: { layout: [kubeadm, binary] } }
  - { is: "'k3s*'", when: { layout: k3s } }
  - { is: "'rke2-*'", when: { layout: rke2 } }

# Its last lines, so many.
kubelet-log:
  - { is: "journalctl -u {{>kubelet-unit}} -n {{1}} --no-pager", when: { layout: [kubeadm, binary, k3s] } }
  - { is: "tail -n {{1}} /var/lib/rancher/rke2/agent/logs/kubelet.log", when: { layout: rke2 } }

# RKE2 installs both its units on every host, and only the one that runs may start.
restart-kubelet:
  - { is: "systemctl restart {{>kubelet-unit}}", when: { layout: [kubeadm, binary, k3s] } }
  - { is: "systemctl try-restart {{>kubelet-unit}}", when: { layout: rke2 } }

kubelet-kubeconfig:
  - { is: /etc/kubernetes/kubelet.conf, when: { layout: kubeadm } }
  - { is: /etc/kubernetes/kubelet.kubeconfig, when: { layout: binary } }
  - { is: "/var/lib/rancher/{{layout}}/agent/kubelet.kubeconfig", when: { layout: [k3s, rke2] } }

# The files that hold its settings.
kubelet-settings:
  - { is: /var/lib/kubelet/config.yaml /var/lib/kubelet/kubeadm-flags.env, when: { layout: kubeadm } }
  - { is: /var/lib/kubelet/config.yaml /etc/systemd/system/kubelet.service, when: { layout: binary } }
  - { is: "/etc/rancher/{{layout}}/config.yaml /etc/systemd/system/{{layout}}*.service", when: { layout: [k3s, rke2] } }
