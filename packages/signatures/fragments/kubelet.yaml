# k3s and RKE2 run the kubelet inside a unit of their own, whose name differs between servers and agents.
kubelet-unit:
  - { is: kubelet, when: { layout: [kubeadm, binary] } }
  - { is: "'k3s*'", when: { layout: k3s } }
  - { is: "'rke2-*'", when: { layout: rke2 } }

# Its last lines, so many.
kubelet-log:
  - { is: "journalctl -u {{>kubelet-unit}} -n {{1}} --no-pager", when: { layout: [kubeadm, binary, k3s] } }
  - { is: "tail -n {{1}} {{rancherDir}}/agent/logs/kubelet.log", when: { layout: rke2 } }

# RKE2 installs both its units on every host, and only the one that runs may start.
restart-kubelet:
  - { is: "systemctl restart {{>kubelet-unit}}", when: { layout: [kubeadm, binary, k3s] } }
  - { is: "systemctl try-restart {{>kubelet-unit}}", when: { layout: rke2 } }

kubelet-kubeconfig:
  - { is: /etc/kubernetes/kubelet.conf, when: { layout: kubeadm } }
  - { is: /etc/kubernetes/kubelet.kubeconfig, when: { layout: binary } }
  - { is: "{{rancherDir}}/agent/kubelet.kubeconfig", when: { layout: [k3s, rke2] } }

# The files that hold its settings.
kubelet-settings:
  - { is: /var/lib/kubelet/config.yaml /var/lib/kubelet/kubeadm-flags.env, when: { layout: kubeadm } }
  - { is: /var/lib/kubelet/config.yaml /etc/systemd/system/kubelet.service, when: { layout: binary } }
  - { is: "{{>rancher-settings}}", when: { layout: [k3s, rke2] } }

# Rancher writes only to config.yaml.d. The install script of k3s puts flags into the unit; RKE2's unit has none.
rancher-settings:
  - is: $(find /etc/rancher/k3s -path '*/config.yaml*' -type f) /etc/systemd/system/k3s*.service
    when: { layout: k3s }
  - { is: "$(find /etc/rancher/rke2 -path '*/config.yaml*' -type f) /dev/null", when: { layout: rke2 } }

# Where a setting such as maxPods is changed, for a text. k3s and RKE2 take it as a flag, under kubelet-arg.
kubelet-config:
  - { is: /var/lib/kubelet/config.yaml, when: { layout: [kubeadm, binary] } }
  - { is: "/etc/rancher/{{layout}}/config.yaml (kubelet-arg)", when: { layout: [k3s, rke2] } }

kubelet-certificate:
  - { is: /var/lib/kubelet/pki/kubelet-client-current.pem, when: { layout: kubeadm } }
  - { is: /etc/kubernetes/ssl/kubelet.pem, when: { layout: binary } }
  - { is: "{{rancherDir}}/agent/client-kubelet.crt", when: { layout: [k3s, rke2] } }

# Now and at boot. `enable` takes no pattern, so the unit of k3s or RKE2 goes by its file or by the host's role.
enable-kubelet:
  - { is: systemctl enable --now kubelet, when: { layout: [kubeadm, binary] } }
  - { is: systemctl enable --now /etc/systemd/system/k3s*.service, when: { layout: k3s } }
  - { is: systemctl enable --now rke2-server, when: { layout: rke2 }, site: { role: master } }
  - { is: systemctl enable --now rke2-agent, when: { layout: rke2 }, site: { role: worker } }
