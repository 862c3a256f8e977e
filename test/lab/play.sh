# shellcheck shell=bash
# Playing scenarios, on a cluster of the run's own or on one that is kept.

collect() { # collect FOLDER HOST
  put "$2" /root/ksbundle-collect.sh <"$PROJECT/dist/ksbundle-collect.sh"
  on "$2" sh /root/ksbundle-collect.sh --output /root/bundle.tgz --timeout 15 "${collector_options[@]}" 2>"$1/$2.log"
  cp "$STATE/$2/root/bundle.tgz" "$1/$2.tgz"
}

collect_all() { # collect_all FOLDER
  local host job collectors=()
  mkdir -p "$1"
  for host in "${collect_on[@]}"; do
    collect "$1" "$host" &
    collectors+=($!)
  done
  for job in "${collectors[@]}"; do wait "$job"; done
}

# A subshell, so that what one scenario defines is gone for the next.
play() ( # play SCENARIO
  local folder=$RESULTS/$1
  # The collector is thousands of short processes in a row, and on a busy machine each would queue behind the cluster's.
  renice -n -5 -p $BASHPID >/dev/null 2>&1 || :
  collect_on=(master2) collector_options=()
  # shellcheck disable=SC2317 # unless the scenario has its own
  { choose() { :; } && recovered() { :; } && undo() { :; }; }
  # shellcheck source=/dev/null
  . "$LAB/scenarios/$1.sh"
  if [[ -z $resume ]]; then
    rm -rf "$folder" && mkdir -p "$folder"
    ! has_fix "$1" || write_data "$folder"
    inject
    say "  collecting"
    collect_all "$folder"
  fi
  rm -rf "$folder/after"
  if has_fix "$1"; then say "  fixing" && fix "$folder" "$1"; fi
  say "  tidying up"
  undo
  tidy_up
)

# The first scenario sees all the noise of a cluster's start.
start_lab() {
  local host
  install_packages
  say "starting Kubernetes $KUBERNETES on the site $SITE"
  STATE=$(mktemp -d /tmp/ksbundle-lab.XXXXXX)
  trap destroy_hosts EXIT
  start_cluster
  # As every installer does, or tells the operator to.
  for host in "${MASTERS[@]}"; do on "$host" install -D -m 600 /etc/kubernetes/admin.conf /root/.kube/config; done
  healthy_workloads | apply shop
  await_health
}

# Sets STATE and keeper, if a process still keeps a cluster.
find_kept_lab() {
  local state
  [[ -f $RESULTS/kept ]] && read -r keeper state <"$RESULTS/kept" && grep -qs -- --up "/proc/$keeper/cmdline" && STATE=$state
}

keep_lab() {
  ! find_kept_lab || refuse "process $keeper keeps a cluster already"
  start_lab
  mkdir -p "$RESULTS"
  echo "$$ $STATE" >"$RESULTS/kept"
  say "the cluster is up, until Ctrl-C or --down"
  while [[ -f $RESULTS/kept ]]; do sleep 2; done
}

end_kept_lab() {
  find_kept_lab || refuse "no cluster is kept"
  rm "$RESULTS/kept"
  wait_until 120 not test -d "$STATE"
}

on_kept_lab() {
  find_kept_lab || refuse "no cluster is kept: start one with --up"
  on "${host_command[@]}"
}

play_all() {
  local name status is_kept='' played=0
  if find_kept_lab; then is_kept=yes; elif [[ $resume ]]; then refuse "no cluster is kept: start one with --up"; fi
  for name in "${scenarios[@]}"; do
    [[ -d ${STATE-} ]] || start_lab
    say "$name"
    set +e
    (set -e && play "$name")
    status=$?
    set -e
    resume=''
    if ((status)) && [[ $is_kept ]]; then
      say "$name did not run to its end, and the kept cluster is left as it is"
      "$PROJECT/node_modules/.bin/tsx" "$LAB/check.ts" "$RESULTS" "${scenarios[@]:0:played+1}" || :
      exit 1
    elif ((status)); then
      say "$name did not run to its end, so the cluster is replaced"
      destroy_hosts
    fi
    played=$((played + 1))
  done
  say "all are played"
  [[ $is_kept || ! -d $STATE ]] || destroy_hosts
  trap - EXIT
}
