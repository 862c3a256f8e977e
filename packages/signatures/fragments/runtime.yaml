# k3s and RKE2 bring their own containerd, with its own socket and tools.
crictl:
  - { is: crictl, when: { layout: [kubeadm, binary] } }
  - { is: k3s crictl, when: { layout: k3s } }
  - { is: /var/lib/rancher/rke2/bin/crictl -c /var/lib/rancher/rke2/agent/etc/crictl.yaml, when: { layout: rke2 } }

ctr:
  - { is: ctr -n k8s.io, when: { layout: [kubeadm, binary] } }
  - { is: k3s ctr -n k8s.io, when: { layout: k3s } }
  - { is: /var/lib/rancher/rke2/bin/ctr -a /run/k3s/containerd/containerd.sock -n k8s.io, when: { layout: rke2 } }

# For what both spell alike: ps -a, ps -aq, images, info, inspect ID, logs ID, stop ID.
runtime-cli:
  - { is: docker, site: { runtime: docker } }
  - { is: "{{>crictl}}", site: { runtime: [containerd, cri-o] } }

# The ids of the running containers whose name matches the pattern: kube-(apiserver|scheduler).
container-ids:
  - { is: "docker ps -q -f 'name=k8s_{{1}}_'", site: { runtime: docker } }
  - { is: "{{>crictl}} ps -q --name '^{{1}}$'", site: { runtime: [containerd, cri-o] } }

stop-containers:
  - is: "{{>container-ids {{1}}}} | xargs -r {{>runtime-cli}} stop"

# The units that run containers, for a command that only looks and takes several.
runtime-units:
  - { is: docker, when: { runtime: docker } }
  - { is: crio, when: { runtime: cri-o } }
  - { is: containerd, when: { runtime: containerd, layout: [kubeadm, binary] } }
  - { is: "{{>kubelet-unit}}", when: { layout: [k3s, rke2] }, unless: { runtime: [docker, cri-o] } }
  - { is: containerd docker, when: { layout: [kubeadm, binary] }, unless: { runtime: "*" } }

import-images:
  - { is: docker load -i, site: { runtime: docker } }
  - { is: "{{>ctr}} images import", site: { runtime: containerd } }
  - { is: podman load -i, when: { runtime: cri-o } }
