# shellcheck shell=bash
# What the lab needs of the machine, and the packages that it installs.

DEBIAN_PACKAGES=(containerd runc containernetworking-plugins busybox-static haproxy keepalived systemd iproute2 iptables
  nftables openssl procps curl conntrack openssh-client libwrap0 libdevmapper1.02.1)

missing_debian_packages() {
  local name
  for name in "${DEBIAN_PACKAGES[@]}"; do
    [[ $(dpkg-query -Wf '${db:Status-Status}' "$name" 2>/dev/null) == installed ]] || echo "$name"
  done
}

has_conda_packages() { [[ -x $KUBERNETES_PACKAGE/bin/kubelet && -x $ETCD_PACKAGE/bin/etcd && -x $COREDNS_PACKAGE/bin/coredns ]]; }

# Prints the first reason why this machine cannot host the lab, if there is one.
obstacle() {
  local controller
  [[ $(uname -s) == Linux && $EUID == 0 ]] || { echo "it needs root on Linux"; return; }
  command -v apt-get >/dev/null || { echo "it needs Debian's packages"; return; }
  unshare --net --mount --pid --fork true 2>/dev/null || { echo "namespaces cannot be made here"; return; }
  for controller in "${CGROUP_CONTROLLERS[@]}"; do
    [[ -w /sys/fs/cgroup/$controller/cgroup.procs && ! -L /sys/fs/cgroup/$controller ]] ||
      { echo "it needs cgroup v1 with a writable /sys/fs/cgroup/$controller of its own"; return; }
  done
  has_conda_packages || command -v micromamba >/dev/null || { echo "micromamba is not installed"; return; }
  [[ -z $(missing_debian_packages) ]] || grep -qs 'exit 101' /usr/sbin/policy-rc.d ||
    echo "apt would start haproxy and containerd on this machine; forbid that in /usr/sbin/policy-rc.d (exit 101)"
}

conda_install() { # conda_install FOLDER PROGRAM PACKAGE...
  [[ -x $1/bin/$2 ]] || micromamba create -qy -p "$1" --override-channels -c conda-forge "${@:3}"
}

# Debian's packages that only the hosts of one site have: each sees this folder's usr laid over the machine's.
unpack_packages() {
  local name folder
  mkdir -p "$UNPACKED/usr"
  for name in "${SITE_PACKAGES[@]}"; do
    [[ ! -d $UNPACKED/usr/share/doc/$name ]] || continue
    folder=$(mktemp -d)
    (cd "$folder" && { apt-get download -qq "$name" || { apt-get update -qq && apt-get download -qq "$name"; }; }) 2>/dev/null
    dpkg-deb -x "$folder"/*.deb "$UNPACKED"
    rm -r "$folder"
  done
}

install_packages() {
  local missing
  mapfile -t missing < <(missing_debian_packages)
  if ((${#missing[@]})); then
    say "installing ${missing[*]}"
    apt-get update -qq
    DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >/dev/null
  fi
  unpack_packages
  conda_install "$KUBERNETES_PACKAGE" kubelet kubernetes-{server,node,client}="$KUBERNETES"
  conda_install "$ETCD_PACKAGE" etcd "etcd=$ETCD"
  conda_install "$COREDNS_PACKAGE" coredns coredns=1.8
}
