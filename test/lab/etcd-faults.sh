# shellcheck shell=bash
# What the etcd scenarios do to a member, whether it is a unit or a static pod.

ETCD_MANIFEST=/etc/kubernetes/manifests/etcd.yaml

is_stacked() { on "$1" test -d "$PKI/etcd"; }
etcd_runs() { on "$1" pgrep -x etcd; }

etcd_has_logged() { # etcd_has_logged HOST PATTERN [TIMES]
  is_stacked "$1" || { has_logged "$1" etcd "${@:2}"; return; }
  (($(on "$1" sh -c 'cat /var/log/pods/kube-system_etcd-*/etcd/*.log' | grep -Ec -- "$2") >= ${3:-1}))
}

stop_member() {
  if is_stacked "$1"; then on "$1" mv $ETCD_MANIFEST /root/; else on "$1" systemctl stop etcd; fi
  wait_until 90 not etcd_runs "$1"
}

# A power cut: the database loses its first pages while the process is frozen, and the member then dies at each start.
damage_member() {
  # shellcheck disable=SC2016 # for the host's shell
  on "$1" sh -ec 'pid=$(pgrep -x etcd); kill -STOP $pid; dd if=/dev/zero of=/var/lib/etcd/member/snap/db bs=4096 count=2 conv=notrunc status=none; kill -KILL $pid'
}
await_damage() { wait_until 120 etcd_has_logged "$1" 'invalid database'; }

# A stacked master's kubelet reports through its own API server, which knows only its own member.
await_silent_kubelet() { ! is_stacked "$1" || wait_until 300 node_is "$1" Unknown; }

member_id_of() { etcdctl member list | grep -F "//$(address_of "$1"):2380" | cut -d, -f1; }
has_three_voters() { [[ $(etcdctl member list | grep ', started, ' | grep -vc 'true$') == 3 ]]; }

# An API server that died with its member waits out the kubelet's back-off, of up to five minutes.
await_members() {
  local host
  has_three_voters
  for host in "${MASTERS[@]}"; do wait_until 420 api_is_ready "$host"; done
}
