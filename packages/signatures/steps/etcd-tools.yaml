# The signature gives the host.
- text: &text
    en: This host has no etcdctl, so copy it out of etcd's image.
    zh: 该主机上没有 etcdctl，先从 etcd 镜像中复制一份。
  command: >-
    image=$(ctr -n k8s.io images ls -q | grep -m 1 -F "$(awk '$1 == "image:" { print $2 }' /etc/kubernetes/manifests/etcd.yaml)") && files=$(mktemp -d)
    && ctr -n k8s.io images mount "$image" "$files" && install -D -t /root/etcd-tools "$files"/usr/local/bin/etcd[cu]tl && ctr -n k8s.io images unmount "$files"
  when: { etcdSetup: manifest }
  site: { runtime: containerd }
- text: *text
  command: >-
    docker cp -L "$(docker ps -alq -f name=k8s_etcd_etcd-)":/usr/local/bin/. /root/etcd-tools
  when: { etcdSetup: manifest }
  site: { runtime: docker }
- text: *text
  command: >-
    install -D -t /root/etcd-tools "$(podman image mount "$(awk '$1 == "image:" { print $2 }' /etc/kubernetes/manifests/etcd.yaml)")"/usr/local/bin/etcd[cu]tl
  when: { etcdSetup: manifest, runtime: cri-o }
