# ------------------------------------------------------------------------------------------------------ its services

# The process tree is left out: it shows the arguments of whatever runs in the unit.
without_processes() { sed '/^ *CGroup: /,$d'; }

unit_is_used() { gathered "host/units/$1.txt" | awk '/Loaded:.*; enabled[;)]|Active: (activ|failed)/ { used = 1 } END { exit !used }'; }

collect_units() {
  tell 'Services and their journals' '系统服务及其日志'
  for unit in $INSTALLERS_UNITS; do [ ! -f "$root/etc/systemd/system/$unit.service" ] || UNITS="$UNITS $unit"; done
  for unit in $UNITS $STATUS_ONLY_UNITS; do
    run_through without_processes "host/units/$unit.txt" systemctl status "$unit" --no-pager --full --lines=0
    if [ "$exit_code" = 4 ] || gathered "$file" | grep -q 'Loaded: not-found'; then discard absent 'no such unit'
    elif [ "$exit_code" = 3 ]; then state=ok # the unit is not running
    fi
  done
  log_lines=$JOURNAL_LINES
  for unit in $UNITS; do
    [ ! -s "$bundle/host/units/$unit.txt" ] || run "host/unit-files/$unit.txt" systemctl cat "$unit" --no-pager
  done
  for unit in $UNITS; do
    ended_as "host/units/$unit.txt" absent 'no such unit' ||
      run "host/journal/$unit.log" journalctl -u "$unit" -n "$log_lines" -o short-iso --no-pager
  done
  if ! run host/journal/kernel.log journalctl -k -n "$log_lines" -o short-iso --no-pager; then
    run host/dmesg.log dmesg
    for name in messages syslog; do
      [ ! -f "$root/var/log/$name" ] || run "host/$name.log" list_syslog "$root/var/log/$name"
    done
  fi
  each_path copy_program_log "$PROGRAM_LOGS"
}

# The syslog also has logins and every application's lines, which stay on the host.
only_own_programs() {
  grep -aE " (kernel|dockerd|rke2|Keepalived[a-z_]*|$(echo "$UNITS" | tr -s ' \n' '||' | sed 's/^|//; s/|$//'))(\[[0-9]+\])?: | systemd(\[1\])?: .*(kube|docker|containerd|crio|etcd|k3s|rke2|haproxy|keepalived)"
}

list_syslog() { tail -n 300000 "$1" | only_own_programs | tail -n "$log_lines"; }

copy_program_log() { run "host/program-logs/${1##*/}" tail -n "$log_lines" "$root$1"; }

# `last` also knows who logged in, which stays on the host.
list_boots() {
  invoke journalctl --list-boots --no-pager | tail -n 20
  invoke last -xF reboot shutdown | grep -E '^(reboot|shutdown) ' | head -n 20
} 2>/dev/null

# The kernel's and our services' last lines before the newest boot. The syslog may have been rotated since.
list_syslog_before_boot() { # list_syslog_before_boot FILE
  for rotated in "$1"-*[0-9] "$1.1" ''; do [ ! -f "$rotated" ] || newest=$rotated; done
  tail -q -n 300000 ${newest:+"$newest"} "$1" | only_own_programs | awk -v most="$log_lines" '
    / kernel: (\[[ 0-9.]*\] )?(Linux version|Initializing cgroup subsys cpuset)/ && (!boots++ || count > last + 50) {
      for (kept = 0; kept < most && kept < count; kept++) before[kept] = line[(count - kept) % most]
      last = count
    }
    { line[++count % most] = $0 }
    END { while (kept-- > 0) print before[kept] }'
}

# What brought the host down is in the last boot's log. The journal of CentOS 7 does not outlive a boot, but its syslog does.
collect_previous_boot() {
  run host/boots.txt list_boots
  { read -r uptime _ <"$root/proc/uptime"; } 2>/dev/null && [ "${uptime%.*}" -lt "$RECENT_BOOT_SECONDS" ] || return 0
  log_lines=$POD_LOG_LINES
  if run host/previous-boot/kernel.log journalctl -k -b -1 -n "$log_lines" -o short-iso --no-pager && gathered "$file" | grep -qv '^-- '; then return; fi
  case $state in ok | failed) discard absent 'the journal holds no earlier boot' ;; esac
  for name in messages syslog; do
    [ ! -f "$root/var/log/$name" ] || run "host/previous-boot/$name.log" list_syslog_before_boot "$root/var/log/$name"
  done
}
