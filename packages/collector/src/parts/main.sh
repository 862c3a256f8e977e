# -------------------------------------------------------------------------------------------------------------- main

prepare() {
  umask 077
  root=${KSBUNDLE_ROOT-} # the tests' stand-in for /
  PATH=$PATH:$root/usr/local/bin:$root/usr/local/sbin:$root/usr/bin:$root/usr/sbin:$root/bin:$root/sbin
  export PATH LC_ALL=C PAGER=cat SYSTEMD_PAGER=cat SYSTEMD_COLORS=0 NO_COLOR=1 HOME="${HOME:-/root}"
  unset CDPATH TAR_OPTIONS GREP_OPTIONS POSIXLY_CORRECT
  for program in awk sed grep tar gzip; do
    command -v "$program" >/dev/null || fail 1 "$program is needed, and is not installed" "需要 ${program}，但本机未安装"
  done
  find_data_dir
  PATH=$PATH:$root${data_dir:-/var/lib/rancher/rke2}/bin:$root/opt/kube/bin # RKE2 and kubeasz

  TAB=$(printf '\t') NL='
'
  ending=complete api=not-asked server='' tried_backends='' held_back='' file='' filter='' timer='' hanging_program='' hangs=0
  entries='' chosen_pods='' log_count=0 job_count=0 failed_lists=0 whole_lists='' withheld_logs=0 log_lines=$JOURNAL_LINES
  unread_pods='' etcd_config='' has_lists='' others='' visited='' masked_elsewhere=0 watcher=''
  read_clock
  first_second=$seconds last_second=$((seconds + deadline))
  host=$(invoke uname -n | tr -cd 'A-Za-z0-9._-')
  top=ksbundle-${host:=unknown}-$(date +%Y%m%d-%H%M%S)
  user=$(invoke id -u)
  if [ "${user:=unknown}" = 0 ]; then is_root=true; else is_root=false; fi
}

interrupt() {
  trap '' INT TERM HUP QUIT
  ending=interrupted
  [ -z "$timer" ] || kill -KILL "$timer" 2>/dev/null
}

collect_cluster() {
  reach_api
  [ "$api" != not-asked ] || return 0
  collect_cluster_state
  each_line collect_namespace "$(echo "$namespaces" | tr ' ' '\n')"
  collect_descriptions
  collect_pod_logs
  if ended_as cluster/get/nodes.txt ok && ended_as cluster/get/pods.txt ok; then has_lists=yes; fi
}

collect() {
  find_kubeconfig
  collect_host_facts
  collect_units
  collect_previous_boot
  collect_runtime
  collect_api_path
  collect_etcd
  log_lines=$POD_LOG_LINES
  case $part in all) collect_cluster ;; scout) scout_api ;; esac
  if [ -n "$held_back" ] || [ "$hangs" -ge 3 ] || [ "$part" = logs ] || [ "$part" = scout ] || is_unready_node; then
    held_back='' && collect_local_logs all
  elif [ -n "$unread_pods" ]; then collect_local_logs
  fi
  # The analysis takes this for "now", so the wait for other hosts does not count.
  read_clock
  collected_at=$now
}

main() {
  read_options "$@"
  prepare
  [ -z "$hosts" ] || prepare_ssh
  if [ -n "$most_archive" ]; then choose_far_folder; else check_output; fi
  plan_room
  trap interrupt INT TERM HUP QUIT
  trap : PIPE
  trap '' XFSZ
  make_work_folder
  [ -z "$most_archive" ] || watch_connection
  hold_room
  place_cache

  collect
  collect_other_hosts

  trap '' INT TERM HUP QUIT
  pack
  if [ -n "$most_archive" ]; then send_archive; else deliver && summarize; fi
}
