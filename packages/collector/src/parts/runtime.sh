# ------------------------------------------------------------------------------------------------------- the runtime

# A runtime is asked nothing while its unit is stopped: systemd may be listening on its socket, and would start the
# daemon and its containers. The unit's status and journal are the evidence then.

is_running() { gathered "host/units/$1.txt" | grep -Eq '^ *Active: (active|reloading)'; }

is_stopped() { # is_stopped UNIT
  if gathered "host/units/$1.txt" | grep -q '^ *Active: '; then ! is_running "$1"; return; fi
  if ended_as "host/units/$1.txt" absent; then return 1; fi
  # Without systemd, a question starts nothing.
  if [ ! -d "$root/run/systemd/system" ] && { ended_as "host/units/$1.txt" failed || ended_as "host/units/$1.txt" empty; }; then return 1; fi
  # systemd did not say, so only the daemon's process shows that it runs.
  ! grep -Eqsx "$1(d|d-current)?" "$root"/proc/[0-9]*/comm
}

# Sets $stopped to a stopped unit that a call to the socket would reach. Given no socket, crictl tries all that it knows.
reaches_stopped_unit() { # reaches_stopped_unit SOCKET
  case $1 in
    */k3s/*) set -- ;;
    *cri-docker*) set -- docker cri-docker ;;
    *docker*) set -- docker ;;
    *containerd*) set -- containerd ;;
    *crio*) set -- crio ;;
    '') set -- containerd crio docker cri-docker ;;
    *) set -- ;;
  esac
  case $*=$UNITS in *cri-docker=*cri-dockerd*) set -- "$@" cri-dockerd ;; esac
  for stopped in "$@"; do if is_stopped "$stopped"; then return 0; fi; done
  return 1
}

# Fails if crictl cannot be kept away from a stopped unit. Where it has no socket of its own, it gets a running one's.
aim_crictl() {
  endpoint=${CONTAINER_RUNTIME_ENDPOINT:-$(sed -n 's/^ *runtime-endpoint:[^#u/]*\([^ #]*\).*/\1/p' "${CRI_CONFIG_FILE:-$root/etc/crictl.yaml}" 2>/dev/null)}
  reaches_stopped_unit "$endpoint" || return 0
  [ -z "$endpoint" ] || return 1
  for choice in $CRI_SOCKETS; do
    if { [ -e "$root${choice#*:}" ] || is_running "${choice%:*}"; } && ! reaches_stopped_unit "${choice#*:}"; then
      export CONTAINER_RUNTIME_ENDPOINT="unix://${choice#*:}"
      return 0
    fi
  done
  ! reaches_stopped_unit ''
}

spare_stopped_unit() { # spare_stopped_unit FILE COMMAND...
  if [ ! -s "$bundle/host/units/$stopped.txt" ]; then omit skipped "$stopped is not known to run, and asking could start it" "$@"
  elif unit_is_used "$stopped"; then omit skipped "$stopped is not running, and asking could start it" "$@"
  else omit absent "$stopped is neither running nor enabled" "$@"
  fi
}

# A client with no daemon of its own fails on a healthy host too, so its complaint is kept only where the daemon is in use.
collect_runtime() {
  tell 'Container runtime' '容器运行时'
  path=$root${data_dir:-/var/lib/rancher/rke2}/agent/etc/crictl.yaml
  [ ! -f "$path" ] || export CRI_CONFIG_FILE="${CRI_CONFIG_FILE:-$path}"
  if locate docker && reaches_stopped_unit docker.sock; then
    spare_stopped_unit host/runtime/docker-version.txt docker version
  elif run host/runtime/docker-version.txt docker version; then
    run host/runtime/docker-info.txt docker info
    run host/runtime/docker-ps.txt docker ps -a --format 'table {{.ID}}\t{{.Image}}\t{{.RunningFor}}\t{{.Status}}\t{{.Names}}'
    run host/runtime/docker-images.txt docker images
  elif [ "$state" = failed ] && ! unit_is_used docker; then
    discard absent 'this host runs no Docker daemon'
  fi
  if locate crictl && ! aim_crictl; then
    spare_stopped_unit host/runtime/crictl-version.txt crictl version
  elif run host/runtime/crictl-version.txt crictl version; then
    run host/runtime/crictl-info.json crictl info
    run host/runtime/crictl-ps.txt crictl ps -a
    run host/runtime/crictl-pods.txt crictl pods
    run host/runtime/crictl-images.txt crictl images
  elif [ "$state" = failed ] && { unit_is_used docker || ! unit_is_used kubelet; }; then
    discard absent 'this host runs no CRI runtime'
  fi
}

# Minutes may have passed since the unit's status was read. A unit that does not exist is `inactive` too.
list_docker_log() {
  case $(invoke systemctl is-active docker 2>/dev/null) in
    inactive | failed | activating | deactivating) is_running docker && say 'docker has stopped, so it was not asked' && return 1 ;;
  esac
  invoke docker logs --timestamps --tail "$log_lines" "$1" 2>&1
}
