# ------------------------------------------------------------------------------------------------------- the far end

# How this script runs on a host that --hosts has named: `--far-end PART:KILOBYTES`, where the archive may be that large.
# PART is `host`; `logs`, which adds its pods' logs; `scout`, which also tries the API server; or `all`.

choose_far_folder() {
  folder='' most_free=0 output='the bundle'
  for place in "$root/tmp" "$root/var/tmp" "$root/dev/shm"; do
    free=$(free_in "$place")
    if [ -w "$place" ] && [ "$most_free" -lt "$AMPLE_ROOM" ] && [ "${free:-1}" -gt "$most_free" ]; then folder=$place most_free=${free:-1}; fi
  done
  [ -n "$folder" ] || fail 1 'no temporary folder has any room' '没有可用的临时目录'
}

# sshd sends no signal when the connection is lost, but the input ends. The watcher outlives even a killed run, to tidy up.
watch_connection() {
  exec 9<&0 </dev/null
  {
    trap '' HUP TERM
    while read -r _; do :; done
    kill -TERM $$
    while kill -0 $$; do sleep 1; done
    rm -rf "$work"
  } <&9 >/dev/null 2>&1 &
  watcher=$!
  exec 9<&-
}

# An API server without its etcd still tells its version, so one object is asked for too. The lists stay unasked.
scout_api() {
  reach_api
  case $api in none | not-asked) return ;; esac
  api=not-asked
  if ask_api cluster/get/scout.txt kubectl get namespace kube-system -o name; then has_lists=yes; fi
  forget
}

# The work folder goes first, because a connection that has died in silence blocks the sending for long.
send_archive() {
  exec 8<"$work/bundle.tgz"
  rm -rf "$work"
  printf '\n%s\n' "$ARCHIVE_MARK $masked $([ -n "$has_lists" ] && echo lists || echo -) $(echo "$wanted" | tr ' \n' '= ')"
  cat <&8
}
