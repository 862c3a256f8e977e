# shellcheck shell=bash
# Hosts made of Linux namespaces, each with systemd as pid 1. None has a default route or a link to the machine's network.

NET=10.77.0
MASTERS=(master1 master2 master3)
NODES=(node1 node2)
HOST_PATH=/opt/kubernetes/bin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin
CGROUP_CONTROLLERS=(cpu cpuacct cpuset memory devices freezer blkio pids systemd unified)

say() { printf '[%4ds] %s\n' $SECONDS "$*" >&2; }

address_of() { case $1 in switch) echo $NET.1 ;; master*) echo "$NET.1${1: -1}" ;; node*) echo "$NET.2${1: -1}" ;; esac; }
pid_of() { cat "$STATE/$1/pid"; }
is_running() { [[ -s $STATE/$1/pid ]] && grep -qs "/${STATE##*/}/$1" "/proc/$(pid_of "$1")/cgroup"; }

on() { # on HOST COMMAND...; the environment is emptied so that no proxy setting gets in
  is_running "$1" || { say "$1 is not running"; return 1; }
  (
    # It has the host's share of the processors, whatever else keeps the caller busy.
    echo $BASHPID >"$(head -n 1 "$STATE/cgroups")/$1/cgroup.procs"
    exec nsenter -t "$(pid_of "$1")" -a env -i PATH="$HOST_PATH" HOME=/root LANG=C.UTF-8 "${@:2}"
  )
}

on_masters() {
  local host
  for host in "${MASTERS[@]}"; do on "$host" "$@"; done
}

put() { on "$1" install -D -m 644 /proc/self/fd/0 "$2" < <(cat); } # put HOST PATH <CONTENT

wait_until() { # wait_until SECONDS COMMAND...
  local start=$SECONDS end=$((SECONDS + $1))
  until "${@:2}" >/dev/null 2>&1; do
    ((SECONDS < end)) || { say "gave up waiting for: ${*:2}"; return 1; }
    sleep $((SECONDS - start < 10 ? 1 : 3)) # most tries start a kubectl
  done
}

# A host's cgroups lie below the caller's own, so that the caller's limits still hold.
make_cgroups() { # make_cgroups HOST; prints them
  local controller own folder setting
  for controller in "${CGROUP_CONTROLLERS[@]}"; do
    own=$(awk -F: -v c="$controller" '$2 == c || $2 == "name=" c || ($2 == "" && c == "unified") { print $3 }' /proc/self/cgroup)
    folder=/sys/fs/cgroup/$controller${own%/}/${STATE##*/}
    mkdir -p "$folder/$1"
    echo "$folder" >>"$STATE/cgroups"
    # A cluster weighs as three of the machine's other jobs, or these would starve it.
    [[ $controller != cpu ]] || echo 3072 >"$folder/cpu.shares"
    [[ $controller != cpuset ]] || for setting in cpuset.cpus cpuset.mems; do
      tee "$folder/$setting" "$folder/$1/$setting" <"$folder/../$setting" >/dev/null
    done
    echo "$folder/$1"
  done
}

boot() { # boot HOST; it ends with this shell at the latest
  local host=$1 cgroups folder node
  mkdir -p "$STATE/$host"
  mapfile -t cgroups < <(make_cgroups "$host")
  (
    for folder in "${cgroups[@]}"; do echo $BASHPID >"$folder/cgroup.procs"; done
    export STATE KUBERNETES_PACKAGE ETCD_PACKAGE COREDNS_PACKAGE IMAGES UNPACKED
    exec setsid setpriv --pdeathsig KILL unshare --net --mount --pid --uts --ipc --cgroup --fork --kill-child --mount-proc \
      bash "$LAB/host-init.sh" "$host" "${CGROUP_CONTROLLERS[@]}"
  ) </dev/null >"$STATE/$host/init.log" 2>&1 &
  disown
  wait_until 20 pgrep -P $!
  pgrep -P $! >"$STATE/$host/pid"
  wait_until 60 on "$host" systemctl is-active lab.target || { cat "$STATE/$host/init.log" >&2; return 1; }

  if [[ $host == switch ]]; then
    on switch sh -c 'ip link add eth0 type bridge && sysctl -qew net.bridge.bridge-nf-call-iptables=0'
  else
    nsenter -t "$(pid_of switch)" -n sh -c "ip link add $host type veth peer eth0 netns $(pid_of "$host") && ip link set $host master eth0 up"
  fi
  on "$host" sh -ec "ip link set lo up; ip addr add $(address_of "$host")/24 dev eth0; ip link set eth0 up; journalctl --flush"
  for node in "${MASTERS[@]}" "${NODES[@]}"; do
    [[ $node == "$host" ]] || on "$host" ip route add "$(pod_subnet_of "$node")" via "$(address_of "$node")"
  done
  echo "nameserver $NET.1" | put "$host" /etc/resolv.conf
  for node in "${MASTERS[@]}" "${NODES[@]}"; do echo "$(address_of "$node") $node"; done |
    cat <(echo 127.0.0.1 localhost) - | put "$host" /etc/hosts
}

start_service() { # start_service HOST NAME DESCRIPTION COMMAND...; its environment is in /etc/NAME.env
  put "$1" "/etc/lab-units/$2.service" <<END
[Unit]
Description=$3
DefaultDependencies=no
[Service]
Environment=PATH=$HOST_PATH
EnvironmentFile=-/etc/$2.env
ExecStart=${*:4}
Restart=always
RestartSec=5
TimeoutStopSec=10
Delegate=yes
KillMode=$([[ $2 == containerd || $2 == docker ]] && echo process || echo control-group)
END
  on "$1" systemctl start "$2"
}

# Killing pid 1 of a pid namespace ends all that is in it; its mounts and links go with it.
destroy_hosts() {
  local host folder
  for host in "${NODES[@]}" "${MASTERS[@]}" switch; do
    if is_running "$host"; then kill -KILL "$(pid_of "$host")"; fi
  done
  [[ ! -f $STATE/cgroups ]] || sort -u "$STATE/cgroups" | while read -r folder; do
    wait_until 60 find "$folder" -depth -type d -delete
  done
  rm -rf --one-file-system "$STATE"
}
