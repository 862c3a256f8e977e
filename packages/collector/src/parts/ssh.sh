# --------------------------------------------------------------------------------------------------------------- ssh

# This script goes to another host on ssh's standard input, and that host's bundle comes back on its standard output.
# The bundle is kept as the archive that it is: nothing that another host sends is unpacked or run here.

ARCHIVE_MARK=ksbundle-archive

prepare_ssh() {
  locate ssh || fail 2 '--hosts needs ssh, which is not installed' '--hosts 需要 ssh，但本机未安装'
  # `ksbundle collect` has no file of the script, and hands a copy over.
  if [ "${KSBUNDLE_SCRIPT_FD-}" = 3 ]; then script=$(cat <&3) && exec 3<&-; else script=$(cat "$0"); fi 2>/dev/null
  case $script in '#!/bin/sh'"$NL"'# ksbundle-collect:'*) ;; *)
    fail 2 '--hosts needs this script as a file: save it, and run sh ksbundle-collect.sh' \
      '--hosts 需要以文件方式运行本脚本：请先保存，再运行 sh ksbundle-collect.sh' ;;
  esac
  operator='' agent=${SSH_AUTH_SOCK-}
  case $is_root=${SUDO_USER:-root} in true=root | false=*) ;; *) operator=$SUDO_USER agent=${agent:-$(agent_before_sudo)} ;; esac
}

# sudo drops the variable that leads to the operator's ssh-agent, but was itself started with it.
agent_before_sudo() {
  ancestor=$PPID
  for _ in 1 2 3 4; do
    if [ "$(cat "/proc/$ancestor/comm")" = sudo ]; then
      tr '\000' '\n' <"/proc/$ancestor/environ" | sed -n 's/^SSH_AUTH_SOCK=//p'
      return
    fi
    ancestor=$(sed -n 's/^PPid:[^0-9]*//p' "/proc/$ancestor/status")
  done
} 2>/dev/null

# Without a terminal nothing can ask for a password, not even the ssh to a jump host, which BatchMode does not reach.
# Host keys are checked as the user's own configuration says.
call_ssh() { # call_ssh LOCAL_USER TARGET
  locate ssh
  set -- "$1" "$located" -T -a -x -o BatchMode=yes -o ConnectTimeout=$((host_timeout < 20 ? (host_timeout + 1) / 2 : 10)) -o ControlMaster=no \
    -o ClearAllForwardings=yes -o ServerAliveInterval=15 -o LogLevel=ERROR -- "$2" "$far_command"
  local_user=$1
  shift
  set -- env SSH_ASKPASS_REQUIRE=never DISPLAY= ${agent:+"SSH_AUTH_SOCK=$agent"} "$@"
  if [ -z "$local_user" ]; then :
  elif locate runuser; then set -- "$located" -u "$local_user" -- "$@"
  else set -- sudo -n -u "$local_user" -- "$@"
  fi
  if locate setsid; then "$located" "$@"; else "$@"; fi
}

# The far end takes the end of its input for Ctrl-C, so blank lines follow the script for as long as it is wanted.
send_script() {
  printf '%s\n' "$script"
  while [ -e "$job.wanted" ] && echo; do sleep 1; done
}

# A login script may have printed something first.
receive_archive() {
  while read -r mark news; do
    [ "$mark" = "$ARCHIVE_MARK" ] || continue
    printf '%.20000s\n' "$news" >"$job.news"
    head -c $((room * 1024)) >"$job.tgz"
    return
  done
}

# Sets $outcome and $error. Behind a jump host, a time-out may be the jump host's.
try_host() { # try_host LOCAL_USER TARGET
  { send_script | call_ssh "$1" "$2" 2>&3 3>&- | receive_archive 3>&-; } 3>&1 | tail -c 4000 | tr -cd '\n -~' >"$job.errors"
  errors=$(cat "$job.errors")
  error=${errors##*"$NL"}
  if gzip -t "$job.tgz"; then outcome=collected error='' && return; fi
  case $errors in
    *'IDENTIFICATION HAS CHANGED'*) outcome=changed-key ;;
    *'Host key verification failed'*) outcome=unknown-key ;;
    *'Permission denied ('* | *'Permission denied, '* | *'Too many authentication failures'*) outcome=denied ;;
    *'sudo: '*) outcome=no-sudo ;;
    *_exchange_identification* | *'closed by UNKNOWN'*) outcome=failed ;;
    *'Could not resolve hostname'*) outcome=unknown-name ;;
    *'connect to host '*': No route to host'* | *'connect to host '*' timed out'*) outcome=silent ;;
    *'connect to host '*': Connection refused'*) outcome=refused ;;
    *) outcome=failed ;;
  esac
}

# The operator's keys come first, and then root's. A name that ssh does not know is tried by its address.
visit() { # visit TARGET [ADDRESS]
  far_options="--far-end $far_part:$room --timeout $timeout --deadline $((limit - limit / 6))${app_logs:+ --app-logs}"
  [ -n "$probe" ] || far_options="$far_options --no-probe"
  for each in $namespaces; do far_options="$far_options --namespace $each"; done
  far_command="sh -c 'export LC_ALL=C; if [ \`id -u\` = 0 ]; then exec sh -s -- $far_options; else exec sudo -n sh -s -- $far_options; fi'"
  result='' login=${1%"${1#*@}"}
  for as_user in ${operator:+"$operator"} ''; do
    [ -z "$result" ] || [ -d "$root/root/.ssh" ] || break
    for name in "$1" ${2:+"$login$2"}; do
      try_host "$as_user" "$name"
      case $outcome=$result in unknown-*=denied* | unknown-*=no-sudo* | unknown-*=unknown-key*) ;; *) result="$outcome $error" ;; esac
      case $outcome in unknown-*) ;; *) break ;; esac
    done
    case $outcome in unknown-* | denied | no-sudo) ;; *) break ;; esac
  done
  printf '%s\n' "$result" >"$job.result"
} </dev/null >/dev/null 2>&1

start_visit() { # start_visit TARGET [ADDRESS]
  tried="$tried $*"
  begin_host_entry "$1"
  [ -n "$deadline_is_given" ] || last_second=$((seconds + host_timeout))
  if [ "$ending" = deadline ] && [ -z "$deadline_is_given" ]; then ending=complete && was_late=yes; fi
  if is_held_back ssh || { [ "$room" -lt 16 ] && reason=$NO_ROOM; }; then
    hosts_left=$((hosts_left - 1))
    if [ -s "$bundle/$file" ]; then file=''; else missed=$missed$1$NL; fi
    return
  fi
  file='' job_count=$((job_count + 1)) room=$((room < FILE_BYTES / 1024 ? room : FILE_BYTES / 1024))
  job=$work/jobs/$job_count limit=$((last_second - seconds < host_timeout ? last_second - seconds : host_timeout))
  # What the API server could not give of a node's pods is read there.
  if [ -n "$given_part" ]; then far_part=$given_part
  elif [ -z "$has_lists" ]; then far_part=scout
  elif [ -n "$unread_pods" ] || unready_nodes | grep -qxF "${1#*@}"; then far_part=logs
  else far_part=host
  fi
  true >"$job.wanted"
  visit "$@" &
  visits="$visits$job_count $! $((seconds + limit)) $*$NL" at_work=$((at_work + 1))
}

begin_host_entry() { begin_entry "hosts/$(echo "${1#*@}" | tr : -).tgz" ssh "$1"; }

check_visit() { # check_visit JOB PID LAST_SECOND TARGET [ADDRESS]
  job=$work/jobs/$1
  [ "$ending" != interrupted ] || rm -f "$job.wanted"
  if kill -0 "$2" 2>/dev/null && [ ! -s "$job.result" ]; then
    if [ "$seconds" -lt "$3" ] && [ "$seconds" -lt "${last_wait:-$3}" ]; then visits="$visits$*$NL" && return; fi
    kill_tree "$2"
    outcome=timed-out error=''
  else
    { read -r outcome error <"$job.result"; } 2>/dev/null || outcome=failed error=''
  fi
  shift 3
  end_visit "$@"
  rm -f "$job".*
  at_work=$((at_work - 1)) hosts_left=$((hosts_left - 1))
}

# A second visit replaces the first one's bundle, or else changes nothing.
end_visit() { # end_visit TARGET [ADDRESS]
  begin_host_entry "$1"
  if [ "$outcome" = collected ] && ! { mkdir -p "$bundle/hosts" && mv -f "$job.tgz" "$bundle/$file"; }; then outcome=failed; fi
  tell_outcome "$1"
  if [ "$outcome" = collected ]; then state=ok rank=2 && weigh && read_news "$@"; else state=failed reason=$outcome; fi
  if [ -n "$given_part" ]; then
    if [ "$outcome" = collected ]; then entries=$(printf '%s' "$entries" | awk -F '\t' -v file="$file" '$1 != file')$NL has_lists=yes; else file=''; fi
    return
  fi
  attempts="${attempts}ssh ${1#*@}${2:+ $2}: $outcome${error:+: $error}$NL"
  case $outcome in collected) visited="$visited ${1#*@}" ;; silent) ;; *) missed=$missed${1#*@}$NL ;; esac
}

# `ksbundle-archive MASKED_VALUES lists|- NAME[=ADDRESS]...`
read_news() { # read_news TARGET [ADDRESS]
  read -r count can_list wants <"$job.news"
  case $count in '' | 0* | *[!0-9]* | ????????*) ;; *) masked_elsewhere=$((masked_elsewhere + count)) ;; esac
  [ "$can_list" != lists ] || [ -n "$has_lists$lister" ] || lister=$*
  [ -n "$given_part" ] || return 0
  learnt_hosts=$(printf '%s\n' "$wants" | tr ' ' '\n' | awk -F = 'NF == 2 { print "name", $2, $1 }')$NL
  learnt_wants=$(printf '%s\n' "$wants" | tr ' ' '\n' | awk -F = 'NF { print "wanted", $1 }')$NL
}

tell_outcome() { # tell_outcome TARGET
  case $outcome in
    collected) tell "  $1: collected" "  $1：已采集" ;;
    silent) tell "  $1 does not answer, which the bundle records. $error" "  $1 无响应，已记入诊断包。$error" ;;
    refused) tell "  $1 refuses the connection to its ssh port." "  $1 的 ssh 端口拒绝连接。" ;;
    unknown-name) tell "  $1: the name does not resolve. Give its address." "  $1：无法解析这个名称，请改用 IP 地址。" ;;
    unknown-key) tell "  $1: its host key is not known. Log in once with ssh, and check the fingerprint." "  $1：主机密钥未知。请先用 ssh 登录一次，并核对指纹。" ;;
    changed-key) tell "  $1: its host key has changed, so ssh did not log in." "  $1：主机密钥已改变，ssh 没有登录。" ;;
    denied) tell "  $1 takes none of your ssh keys. A password is never asked for." "  $1 不接受你的 ssh 密钥。本脚本不会询问密码。" ;;
    no-sudo) tell "  $1 allows no sudo without a password and a terminal. $error" "  $1 不允许免密、无终端的 sudo。$error" ;;
    timed-out) tell "  $1 did not finish in time (see --host-timeout)." "  $1 未在时限内完成（见 --host-timeout）。" ;;
    *) tell "  $1 could not be collected. $error" "  $1 采集失败。$error" ;;
  esac
}

# A few hosts at a time. After Ctrl-C, those at work get a moment to send what they have.
visit_all() { # visit_all 'TARGET [ADDRESS]'-LINES [PART]
  queue=${1:+$1$NL} given_part=${2-} visits='' at_work=0 last_wait='' was_late='' hosts_left=$(echo "$1" | grep -c .)
  while [ -n "$queue$visits" ]; do
    read_clock
    [ "$ending" != interrupted ] || : "${last_wait:=$((seconds + 10))}"
    checked=${visits%"$NL"} visits=''
    each_line check_visit "$checked"
    while [ -n "$queue" ] && [ "$at_work" -lt "$HOSTS_AT_ONCE" ]; do
      each_line start_visit "${queue%%"$NL"*}"
      queue=${queue#*"$NL"}
    done
    [ -z "$visits" ] || sleep 0.5 2>/dev/null || sleep 1
  done
  [ -z "$was_late" ] || [ "$ending" != complete ] || ending=deadline
}
