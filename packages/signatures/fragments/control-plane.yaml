admin-kubeconfig:
  - { is: /etc/kubernetes/admin.conf, when: { layout: kubeadm } }
  - { is: /root/.kube/config, when: { layout: binary } }
  - { is: "/etc/rancher/{{layout}}/{{layout}}.yaml", when: { layout: [k3s, rke2] } }

# Prints the flags of kube-apiserver, kube-controller-manager or kube-scheduler, whether or not it runs. k3s logs them at its start.
flags-of:
  - { is: "cat /etc/kubernetes/manifests/{{1}}.yaml", when: { layout: kubeadm } }
  - { is: "systemctl cat {{1}}", when: { layout: binary } }
  - { is: "journalctl -u k3s --no-pager | grep 'Running {{1}}' | tail -n 1 | tr ' ' '\\n'", when: { layout: k3s } }
  - { is: "cat {{rancherDir}}/agent/pod-manifests/{{1}}.yaml", when: { layout: rke2 } }

# Where those flags are changed, for a text.
flags-file:
  - { is: "/etc/kubernetes/manifests/{{1}}.yaml", when: { layout: kubeadm } }
  - { is: "/etc/systemd/system/{{1}}.service", when: { layout: binary } }
  - { is: "/etc/rancher/{{layout}}/config.yaml", when: { layout: [k3s, rke2] } }

kubeadm-certs:
  - { is: kubeadm certs, site: { kubernetes: ">=1.20" }, when: { layout: kubeadm } }
  - { is: kubeadm alpha certs, site: { kubernetes: "<1.20" }, when: { layout: kubeadm } }

# KubeKey's etcd is outside the cluster, and only its own file names that etcd's certificates.
upload-certs:
  - is: kubeadm init phase upload-certs --upload-certs --config /etc/kubernetes/kubeadm-config.yaml
    site: { installer: kubekey }
  - { is: kubeadm init phase upload-certs --upload-certs, site: { installer: [kubeadm, sealos] } }
  - { is: kubeadm init phase upload-certs --upload-certs, when: { layout: [binary, k3s, rke2] } }

# The last lines of kube-apiserver or another part of the control plane, without the API.
control-plane-log:
  - { is: "tail -n 30 /var/log/pods/kube-system_{{1}}-*/{{1}}/*.log", when: { layout: [kubeadm, rke2] } }
  - { is: "journalctl -u {{1}} -n 100 --no-pager", when: { layout: binary } }
  - { is: journalctl -u k3s -n 100 --no-pager, when: { layout: k3s } }

recent-etcd-log:
  - { is: journalctl -u etcd --since -2h --no-pager, site: { etcd: unit }, when: { layout: [kubeadm, binary] } }
  - { is: cat /var/log/pods/kube-system_etcd-*/etcd/*.log, site: { etcd: static-pod }, when: { layout: kubeadm } }
  - { is: cat /var/log/pods/kube-system_etcd-*/etcd/*.log, when: { layout: rke2 } }
  - { is: journalctl -u k3s --since -2h --no-pager, when: { layout: k3s } }

server-dry-run:
  - { is: --dry-run=server, unless: { kubernetes: "<1.18" } }
  - { is: --server-dry-run, when: { kubernetes: "<1.18" } }

and-etcd-unit:
  - { is: " etcd", unless: { etcd: [static-pod, embedded] } }
  - { is: "", when: { etcd: [static-pod, embedded] } }
