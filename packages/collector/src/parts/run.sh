# ------------------------------------------------------------------------------------------------- running a command

# Sets $located to a program's path. Some shells would rather run an applet of their own.
locate() {
  unsearched=$PATH:
  while [ -n "$unsearched" ]; do
    located=${unsearched%%:*}/$1 unsearched=${unsearched#*:}
    if [ -f "$located" ] && [ -x "$located" ]; then return 0; fi
  done
  return 1
}

# Runs a program, or one of this script's steps, whose names begin with `list_`.
invoke() {
  case $1 in
    list_*) "$@"; return ;;
    kubectl)
      # So that the API server, too, gives up a call that nobody waits for.
      case $* in *--request-timeout=*) ;; *) set -- "$@" --request-timeout=$((limit + 1))s ;; esac
      set -- "$@" --cache-dir="${cache:-/dev/null}" ${kubeconfig:+"--kubeconfig=$kubeconfig"} ${server:+"--server=$server"} ;;
  esac
  locate "$1" || return 127
  shift
  "$located" "$@"
}

read_clock() { # twice, if Ctrl-C hits the first date
  now=$(date "$CLOCK_FORMAT") || now=$(date "$CLOCK_FORMAT")
  seconds=${now% *} now=${now#* }
}

kill_tree() {
  family=$({ ps -A -o pid= -o ppid= || cat /proc/[0-9]*/stat | sed 's/ (.*) . / /'; } 2>/dev/null | awk -v top="$1" '
    function descend(pid,    child) { print pid; for (child in parent) if (parent[child] == pid) descend(child) }
    { parent[$1] = $2 }
    END { descend(top) }')
  # shellcheck disable=SC2086 # a list of numbers
  kill -KILL "$1" $family 2>/dev/null
}

# Most commands print on one stream only, and starting the masking costs more than most of them do.
unless_empty() { # unless_empty FUNCTION
  if IFS= read -r first_line; then first_line=$first_line$NL; elif [ -z "$first_line" ]; then return 0; fi
  { printf '%s' "$first_line"; cat; } | mask | "$1"
}

store_errors() { tail -c $((most_bytes < 100000 ? most_bytes : 100000)) >"$bundle/$file.stderr"; }
store_output() { if [ -n "$filter" ]; then $filter | $keep; else $keep; fi >"$bundle/$file"; }

# A job tells how it went by empty files, which a full disk can mostly still make. `true`, unlike `:`, survives a failure.
capture() {
  {
    {
      invoke "$@" </dev/null 2>&3 >&4 3>&- 4>&- &
      echo $! >"$job.pid"
      wait $!
      echo $? >"$job.exit" || true >"$job.lost"
    } 3>&1 | unless_empty store_errors 4>&- || true >"$job.lost"
  } 4>&1 | unless_empty store_output || true >"$job.lost"
  true >"$job.done"
}

# Waits for a timer that the command ends early, and never for the command: one that is stuck in the kernel cannot
# even be killed. `timeout` would wait for it, and is missing or odd on some hosts. Fails if the command was stopped.
capture_in_time() {
  sleep "$limit" &
  timer=$!
  { capture "$@"; [ -e "$job.late" ] || kill -KILL "$timer"; } &
  capturing=$!
  [ "$ending" = interrupted ] || wait "$timer"
  [ ! -e "$job.done" ] || return 0
  true >"$job.late"
  [ "$ending" != interrupted ] || kill -KILL "$timer"
  [ -e "$job.exit" ]
  had_ended=$?
  if [ $had_ended != 0 ] && read -r command_pid <"$job.pid"; then kill_tree "$command_pid"; fi
  for _ in 1 2 3 4 5 6 7 8 9 10; do [ -e "$job.done" ] || sleep 0.2 || sleep 1; done
  [ -e "$job.done" ] || { kill_tree "$capturing"; return 1; }
  return $had_ended
} </dev/null >/dev/null 2>&1

complains() { [ -s "$bundle/$file.stderr" ] && grep -Eq "$1" "$bundle/$file.stderr"; }

# Every cluster has pods, their logs and the like. If it denies that, its discovery or the kubelet's port has failed.
is_no_such_thing() {
  complains 'have a resource type|\(NotFound\)|previous terminated container' || return 1
  case $file in
    cluster/logs/*) complains '" not found' ;;
    cluster/api*.txt | cluster/get/nodes.txt | cluster/get/nodes.json) return 1 ;;
    *) ! complains 'type "(nodes|pods|events|namespaces|services|endpoints|configmaps|serviceaccounts|deployments|replicasets|'\
'statefulsets|daemonsets|jobs|persistentvolume[a-z]*)"|requested resource \(get (pods|events|namespaces)\)|current server API group list' ;;
  esac
}

judge() {
  if complains 'insufficient permissions|not seeing messages from'; then state=denied
  elif [ "$exit_code" = 0 ]; then if [ -s "$bundle/$file" ]; then state=ok; else state=empty; fi
  elif complains '[Pp]ermission denied|Access denied|\(Forbidden\)|not permitted|must be root'; then state=denied
  elif [ ! -s "$bundle/$file" ] && is_no_such_thing; then discard absent 'the cluster has no such thing'
  else state=failed
  fi
}

# Withdraws the output of the last command, because it would mislead.
discard() { # discard STATE REASON
  state=$1 reason=$2 truncated=false kilobytes=0
  rm -f "$bundle/$file" "$bundle/$file.stderr"
}

# The manifest entry of a command is written when the next one begins, so that its caller can still correct $state.
begin_entry() { # begin_entry FILE COMMAND...
  end_entry
  file=$1 state=skipped reason='' exit_code='' started='' duration='' truncated=false rank=0 kilobytes=0 argv=''
  shift
  for word in "$@"; do argv=$argv$TAB$word; done
}

# The entries are kept in memory, where a full disk cannot lose them.
end_entry() {
  [ -z "$file" ] ||
    entries=$entries$file$TAB$state$TAB$reason$TAB$exit_code$TAB$started$TAB$duration$TAB$truncated$TAB$rank$TAB$kilobytes$argv$NL
  file=''
}

# Takes the last command back, for a second try.
forget() {
  rm -f "$bundle/$file" "$bundle/$file.stderr"
  file=''
}

ended_as() { # ended_as FILE STATE [REASON]
  case $NL$entries in *"$NL$1$TAB$2$TAB${3-}"*) return 0 ;; esac
  return 1
}

omit() { # omit STATE REASON FILE COMMAND...
  omitted_state=$1 omitted_reason=$2
  shift 2
  begin_entry "$@"
  state=$omitted_state reason=$omitted_reason
}

# Says in $state and $reason why a program is not to be run now.
is_held_back() {
  case $1 in list_*) ;; *) locate "$1" || { state=absent reason="$1 is not installed"; return 0; } ;; esac
  [ "$ending" != complete ] || [ "$seconds" -lt "$last_second" ] || ending=deadline
  if [ "$ending" != complete ]; then reason=$ending
  elif [ -n "$held_back" ]; then reason=$held_back
  elif [ "$1" = "$hanging_program" ] && [ "$hangs" -ge 3 ]; then reason="$1 timed out three times in a row"
  elif ! make_room; then reason=$NO_ROOM
  else return 1
  fi
}

# Runs a command within the limits, and keeps its masked output as FILE. Succeeds if the command did.
run() { # run FILE COMMAND...
  run_once "$@" && return
  # The disk filled up under one of the main files. The second try makes room first.
  [ "$rank" = 1 ] && [ -n "$was_lost" ] && forget && run_once "$@"
}

run_once() {
  begin_entry "$@"
  shift
  was_lost=''
  if is_held_back "$1"; then return 1; fi
  job_count=$((job_count + 1))
  job=$work/jobs/$job_count limit=$((last_second - seconds < timeout ? last_second - seconds : timeout))
  [ -d "$bundle/${file%/*}" ] || { mkdir -p "$bundle/${file%/*}" 2>/dev/null; kilobytes=4; }
  { true >"$job.pid"; } 2>/dev/null || { discard skipped "$NO_ROOM"; return 1; }
  started=$now started_second=$seconds
  choose_cap

  if capture_in_time "$@" && read -r exit_code <"$job.exit"; then judge; else state='timed out'; fi 2>/dev/null
  timer=''
  read_clock
  duration=$((seconds - started_second))
  if [ -e "$job.lost" ] || { [ ! -e "$job.done" ] && [ ! -e "$job.late" ]; }; then was_lost=yes && discard skipped "$NO_ROOM"
  elif [ -e "$job.unmasked" ]; then discard failed 'its output could not be masked'
  else note_cuts
  fi
  weigh
  rm -f "$job".*

  if [ "$1" != "$hanging_program" ] || [ "$state" != 'timed out' ]; then hanging_program=$1 hangs=0; fi
  if [ "$state" = 'timed out' ]; then
    [ "$limit" = "$timeout" ] || [ "$ending" != complete ] || ending=deadline
    if [ "$ending" = complete ]; then hangs=$((hangs + 1)) && tell "  no answer in $limit s: $*" "  $limit 秒内无响应：$*"; else state=skipped reason=$ending; fi
  fi
  [ "$state" = ok ] || [ "$state" = empty ]
}

run_through() { # run_through FILTER FILE COMMAND...
  filter=$1
  shift
  run "$@"
  filter=''
}

copy() { # copy PATH
  if [ -e "$root$1" ]; then run "host/files$1" cat "$root$1"; else omit absent 'no such file' "host/files$1" cat "$1"; fi
}

# Calls a function with each path that exists, as the host names it. Other characters would not survive the manifest.
each_path() { # each_path FUNCTION PATTERNS
  set -f
  # shellcheck disable=SC2086 # a list of patterns
  set -- "$1" $2
  set +f
  path_taker=$1
  shift
  for pattern in "$@"; do
    case $pattern in /var/lib/rancher/*) [ -z "$data_dir" ] || pattern=$data_dir/${pattern#/var/lib/rancher/*/} ;; esac
    for found in "$root"$pattern; do
      case ${found#"$root"} in *[!A-Za-z0-9/._:@-]*) ;; *) [ ! -f "$found" ] || "$path_taker" "${found#"$root"}" ;; esac
    done
  done
}

# Prints files of the bundle, those that exist. Later steps read the masked copies, and never the host again.
# shellcheck disable=SC2048,SC2086 # checked names, and patterns
gathered() { (cd "$bundle" && exec cat $*) 2>/dev/null; }

# Calls a function with the words of each line. A pipe would lose its variables, and a file or here-document needs room.
each_line() { # each_line FUNCTION LINES
  unread=${2:+$2$NL}
  while [ -n "$unread" ]; do
    words=${unread%%"$NL"*} unread=${unread#*"$NL"}
    # shellcheck disable=SC2086 # checked names
    "$1" $words
  done
}
