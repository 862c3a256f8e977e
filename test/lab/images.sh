# shellcheck shell=bash
# Images of one layer, built from the installed programs and kept in the cache. Hosts see them in /opt/images.

# make_image NAME TAGS PROGRAM...: BusyBox and the programs, in /usr/local/bin. ENTRYPOINT names the one to run.
make_image() {
  local folder program start='"Cmd":["sleep","2147483647"]'
  [[ ! -f $IMAGES/$1.tar ]] || return 0
  mkdir -p "$IMAGES"
  folder=$(mktemp -d -p "$IMAGES")
  mkdir -p "$folder"/root/{bin,etc,tmp,usr/local/bin}
  cp /bin/busybox "$folder/root/bin/"
  for program in $(/bin/busybox --list); do [[ $program == busybox ]] || ln -s busybox "$folder/root/bin/$program"; done
  for program in "${@:3}"; do add_program "$folder/root" "$program"; done
  [[ -z ${ENTRYPOINT-} ]] || start="\"Entrypoint\":[\"$ENTRYPOINT\"]"
  tar -C "$folder/root" -cf "$folder/layer.tar" .
  printf '{"architecture":"%s","os":"linux","config":{"Env":["PATH=/usr/local/bin:/bin"],%s},"rootfs":{"type":"layers","diff_ids":["sha256:%s"]}}' \
    "$(dpkg --print-architecture)" "$start" "$(sha256sum <"$folder/layer.tar" | cut -c1-64)" >"$folder/config.json"
  echo "[{\"Config\":\"config.json\",\"RepoTags\":[\"${2// /\",\"}\"],\"Layers\":[\"layer.tar\"]}]" >"$folder/manifest.json"
  tar -C "$folder" -cf "$folder/image.tar" manifest.json config.json layer.tar
  mv "$folder/image.tar" "$IMAGES/$1.tar"
  rm -r "$folder"
}

add_program() { # add_program ROOT PROGRAM, with its libraries; a plugin keeps its path
  if [[ $2 == *.so ]]; then cp -L --parents "$2" "$1"; else cp -L "$2" "$1/usr/local/bin/"; fi
  # ldd leaves the loader out where a program needs nothing else, so it is asked of sh too.
  { ldd /bin/sh "$2" 2>/dev/null || true; } | grep -v :$ | awk '{ for (i = 1; i <= NF; i++) if ($i ~ /^\//) print $i }' | sort -u |
    xargs cp -L --parents -t "$1"
}

# It also serves as the sandbox.
make_busybox_image() { make_image busybox 'localhost/busybox:lab localhost/pause:lab'; }

version_of_kubernetes() { "$KUBERNETES_PACKAGE/bin/kubeadm" version -o short; }
version_of_etcd() { "$ETCD_PACKAGE/bin/etcd" --version | sed -n 's/^etcd Version: //p'; }

make_kubeadm_images() { # make_kubeadm_images REPOSITORY ETCD_TAG
  local name version
  version=$(version_of_kubernetes)
  make_busybox_image
  for name in kube-{apiserver,controller-manager,scheduler}; do make_image "$name" "$1/$name:$version" "$KUBERNETES_PACKAGE/bin/$name"; done
  make_image kube-proxy "$1/kube-proxy:$version" "$KUBERNETES_PACKAGE/bin/kube-proxy" /usr/sbin/{conntrack,ip{,6}tables{,-save,-restore}} \
    /usr/lib/*/xtables/*.so
  make_image etcd "$1/etcd:$2" "$ETCD_PACKAGE"/bin/etcd{,ctl}
  ENTRYPOINT=coredns make_image coredns "$1/coredns:1.8.4" "$COREDNS_PACKAGE/bin/coredns"
}
