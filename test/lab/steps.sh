# shellcheck shell=bash
# What scenarios are written with: changes to the cluster, and conditions to wait for.

apply() { # apply NAMESPACE <MANIFESTS; a new namespace is deleted after the scenario, unless it is `shop`
  if ! kubectl get namespace "$1" >/dev/null 2>&1; then
    kubectl create namespace "$1" >/dev/null
    [[ $1 == shop ]] || kubectl label namespace "$1" lab=scenario >/dev/null
    wait_until 90 kubectl -n "$1" get serviceaccount default
  fi </dev/null
  kubectl -n "$1" apply -f - >/dev/null
}

# The faults of the scenarios that the caller's `# with:` lines name, all at once. Each needs a namespace of its own.
inject_together() {
  local names name job injectors=()
  read -ra names <<<"$(sed -n 's/^# with: //p' "${BASH_SOURCE[1]}" | tr '\n' ' ')"
  for name in "${names[@]}"; do
    # shellcheck source=/dev/null
    (. "$LAB/scenarios/$name.sh" && inject) &
    injectors+=($!)
  done
  for job in "${injectors[@]}"; do wait "$job"; done
}

set_backends() { # set_backends PORT MASTER...
  local host
  for host in "${MASTERS[@]}"; do configure_haproxy "$host" "$@"; done
  on_masters systemctl restart haproxy
}

drop_packets() { on "$1" nft -f - <<<"table inet fault { chain input { type filter hook input priority 0; $2; }; }"; } # HOST RULES
pass_packets() { on "$1" nft delete table inet fault; }

not() { ! "$@"; }
prints() { grep -Eq -- "$1" <<<"$("${@:2}" 2>&1)"; } # prints PATTERN COMMAND...
node_is() { prints "^$2\$" kubectl get node "$1" -o 'jsonpath={.status.conditions[?(@.type=="Ready")].status}'; }
holds_vip() { prints " $VIP/" on "$1" ip -o addr; }
has_logged() { (($(on "$1" journalctl -u "$2" -o cat | grep -Ec -- "$3") >= ${4:-1})); } # has_logged HOST UNIT PATTERN [TIMES]
all_pods_are_ready() {
  kubectl get pods -A --field-selector 'status.phase!=Succeeded' -o 'jsonpath={range .items[*]}ready={.status.conditions[?(@.type=="Ready")].status}{"\n"}{end}' |
    awk '$0 != "ready=True" { unready = 1 } END { exit unready || !NR }'
}

await_steady() { wait_until 60 prints 'running.*; ([1-5][1-9]s|.*min.*) ago' on "$1" systemctl status "$2"; } # await_steady HOST UNIT
await_event() { wait_until 180 prints "$2" kubectl -n "$1" get events; } # await_event NAMESPACE PATTERN
await_pod() { wait_until 180 prints "$2" kubectl -n "$1" get pods; }     # await_pod NAMESPACE PATTERN

# A pod is not called stuck until it is two minutes old, or has restarted three times.
await_old_pod() { wait_until 200 prints ' (2m[1-5][0-9]s|[3-9]m[0-9s]*)$' kubectl -n "$1" get pods; }
await_crashes() { await_pod "$1" ' (CrashLoopBackOff|Error) +[3-9] '; }

# It only waits, so it can judge a fix.
await_health() {
  local host
  wait_until 120 etcdctl endpoint health
  for host in "${MASTERS[@]}"; do wait_until 180 api_is_ready "$host"; done
  if ((${#MASTERS[@]} > 1)); then
    wait_until 60 holds_vip master1
    wait_until 60 not holds_vip master2
  fi
  for host in $(kubectl get nodes -o name); do wait_until 180 node_is "${host#node/}" True; done
  wait_until 180 all_pods_are_ready
}

tidy_up() {
  local host
  wait_until 240 kubectl delete namespace -l lab=scenario --timeout=60s
  # After its node was away, 1.18 can leave a running pod without its Ready condition until the kubelet restarts.
  [[ $KUBERNETES != 1.18 ]] || wait_until 60 all_pods_are_ready || for host in "${NODES[@]}"; do on "$host" systemctl restart kubelet; done
  await_health
  forget_history
}

# Makes the next scenario independent of the last.
forget_history() {
  local host
  etcdctl del --prefix /registry/events/ >/dev/null
  for host in "${MASTERS[@]}" "${NODES[@]}"; do
    on "$host" sh -c 'journalctl --rotate && rm -f /var/log/journal/*/*@*.journal'
    on "$host" find /var/log -path '/var/log/pods/kube-system_*' -name '*.log' -exec truncate -c -s 0 {} +
  done
}

# A new pod runs only if a controller manager, a scheduler and a kubelet all work.
await_controllers() {
  wait_until 180 kubectl get nodes
  wait_until 240 apply_probe
  await_pod probe ' Running '
}
apply_probe() { deployment probe "$IDLE" | apply probe; }
