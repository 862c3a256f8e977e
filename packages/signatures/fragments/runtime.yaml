# k3s and RKE2 bring their own containerd, with its own socket and tools.
crictl:
  - { is: crictl, when: { layout: [kubeadm, binary] } }
  - { is: k3s crictl, when: { layout: k3s } }
  - { is: "{{rancherDir}}/bin/crictl -c {{rancherDir}}/agent/etc/crictl.yaml", when: { layout: rke2 } }

# Goes before containerd, ctr or runc. Newer kubeasz keeps them in a folder that is not on root's PATH.
runtime-path:
  - { is: "", unless: { installer: kubeasz } }
  - { is: 'env PATH="/opt/kube/bin/containerd-bin:$PATH" ', when: { installer: kubeasz, layout: binary } }

ctr:
  - { is: "{{>runtime-path}}ctr -n k8s.io", when: { layout: [kubeadm, binary] } }
  - { is: k3s ctr -n k8s.io, when: { layout: k3s } }
  - { is: "{{rancherDir}}/bin/ctr -a /run/k3s/containerd/containerd.sock -n k8s.io", when: { layout: rke2 } }

# For what both spell alike: ps -a, ps -aq, images, info, inspect ID, logs ID, stop ID.
runtime-cli:
  - { is: docker, site: { runtime: docker } }
  - { is: "{{>crictl}}", site: { runtime: [containerd, cri-o] } }

# The ids of the running containers whose name matches the pattern: kube-(apiserver|scheduler).
container-ids:
  - { is: "docker ps -q -f 'name=k8s_{{1}}_'", site: { runtime: docker } }
  - { is: "{{>crictl}} ps -q --name '^{{1}}$'", site: { runtime: [containerd, cri-o] } }

# containerd always comes with ctr, and not always with crictl. Like `crictl stop`, it kills at once.
stop-containers:
  - { is: "{{>container-ids {{1}}}} | xargs -r docker stop", site: { runtime: docker } }
  - is: >-
      {{>ctr}} containers ls -q 'labels."io.kubernetes.container.name"~="^{{1}}$"' | grep -Fx "$({{>ctr}} tasks ls -q)"
      | xargs -r -n 1 {{>ctr}} tasks kill -s 9
    site: { runtime: containerd }
  - { is: "{{>container-ids {{1}}}} | xargs -r crictl stop", when: { runtime: cri-o } }

# containerd starts even where its CRI plugin does not load. ctr waits for the socket.
await-cri:
  - is: "sleep 3 && {{>runtime-path}}ctr plugins ls | grep -E 'grpc.v1 +cri .* ok'"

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

prune-images:
  - { is: docker image prune -a, site: { runtime: docker } }
  - { is: "{{>crictl}} rmi --prune", site: { runtime: [containerd, cri-o] } }

inspect-image:
  - { is: docker image inspect, site: { runtime: docker } }
  - { is: "{{>crictl}} inspecti", site: { runtime: [containerd, cri-o] } }

runtime-folder:
  - { is: /var/lib/docker, site: { runtime: docker } }
  - { is: /var/lib/containerd, site: { runtime: containerd }, when: { layout: [kubeadm, binary] } }
  - { is: "{{rancherDir}}/agent/containerd", when: { runtime: containerd, layout: [k3s, rke2] } }
  - { is: /var/lib/containers, when: { runtime: cri-o } }

# Prints containerd's settings.
containerd-settings:
  - { is: "{{>runtime-path}}containerd config dump", when: { layout: [kubeadm, binary] } }
  - { is: "cat {{rancherDir}}/agent/etc/containerd/config.toml", when: { layout: [k3s, rke2] } }

# Its last lines, so many. Docker runs over a containerd.
runtime-log:
  - { is: "journalctl -u containerd -u docker -n {{1}} --no-pager", when: { runtime: docker } }
  - {
      is: "journalctl -u containerd -u docker -n {{1}} --no-pager",
      when: { layout: [kubeadm, binary] },
      unless: { runtime: "*" },
    }
  - { is: "journalctl -u containerd -n {{1}} --no-pager", when: { runtime: containerd, layout: [kubeadm, binary] } }
  - is: "tail -n {{1}} {{rancherDir}}/agent/containerd/containerd.log"
    when: { runtime: containerd, layout: [k3s, rke2] }
  - { is: "journalctl -u crio -n {{1}} --no-pager", when: { runtime: cri-o } }
