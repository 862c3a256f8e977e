# -------------------------------------------------------------------------------------------------------------- logs

# Turns pods' JSON into `NAMESPACE POD CONTAINER RESTARTS` for each container that has ever started.
only_containers() {
  json_paths | awk '{ sub(/^items\./, "") }
    $1 == "metadata.name" { pod = $2 }
    $1 == "metadata.namespace" { namespace = $2 }
    !sub(/^status\.(initC|c)ontainerStatuses\./, "") { next }
    $1 == "containerID" { has_started = 1 }
    $1 == "name" { container = $2 }
    $1 == "restartCount" { if (has_started || $2 > 0) print namespace, pod, container, $2; has_started = 0 }'
}

# The same lines for the chosen pods, in their order.
chosen_containers() {
  {
    cat "$bundle"/cluster/get/pods.json "$bundle"/cluster/get/*/pods.json "$bundle"/cluster/namespaces/*/pods.json | only_containers
    cat "$bundle"/cluster/config/containers-*.txt
  } 2>/dev/null | CHOSEN=$chosen_pods awk -v dead_nodes=" $(unready_nodes | tr '\n' ' ')" '
      BEGIN {
        count = split(ENVIRON["CHOSEN"], chosen, "\n")
        for (i = 1; i <= count; i++) if (split(chosen[i], word, " ") && !index(dead_nodes, " " word[3] " ")) place[word[1], word[2]] = i
      }
      ($1, $2) in place && $3 ~ /^[a-z0-9-]+$/ && $4 ~ /^[0-9]+$/ && !seen[$1, $2, $3]++ { print place[$1, $2], $0 }' |
    sort -n | cut -d ' ' -f 2-
}

may_read_log() { # may_read_log NAMESPACE POD
  case " $namespaces " in *" $1 "*) return 0 ;; esac
  [ -n "$app_logs" ] || echo "$1" | grep -Eq "$SYSTEM_NAMESPACES" || echo "$2" | grep -Eq "$STRAY_PODS"
}

get_pod_log() { # get_pod_log NAMESPACE POD CONTAINER RESTARTS
  namespace=$1 pod=$2 path=cluster/logs/$1/$2/$3 restarts=$4
  set -- kubectl logs "$2" -n "$1" -c "$3" --timestamps --tail="$log_lines"
  if ! may_read_log "$namespace" "$pod"; then
    omit skipped 'needs --app-logs' "$path.log" "$@"
    withheld_logs=$((withheld_logs + 1))
    return
  fi
  run "$path.log" "$@"
  case $state in failed | denied | 'timed out') complains 'is waiting to start' || unread_pods="$unread_pods $namespace/$pod " ;; esac
  [ "$restarts" = 0 ] || run "$path.previous.log" "$@" --previous
}

collect_pod_logs() {
  [ -n "$chosen_pods" ] || return 0
  tell 'Logs of pods' 'Pod 日志'
  containers=$(chosen_containers)
  log_count=$(echo "$containers" | awk '{ count += $4 > 0 ? 2 : 1 } END { print count }')
  each_line get_pod_log "$containers"
}

# Prints `NAMESPACE POD CONTAINER RUN SOURCE` for the logs that the runtime and the kubelet keep.
local_logs() {
  gathered host/runtime/docker-ps.txt | awk '$NF ~ /^k8s_/ && split($NF, part, "_") == 6 && part[2] != "POD" { print part[4], part[3], part[2], part[6], $1 }' |
    grep . && return
  for path in "$root"/var/log/pods/*_*_*/*/*.log; do
    [ ! -f "$path" ] || echo "${path#"$root"/var/log/pods/}"
  done | awk -F / '{ split($1, part, "_"); print part[1], part[2], $2, $3 + 0, "/var/log/pods/" $0 }'
}

get_local_log() { # get_local_log FILE SOURCE
  case $2 in
    /*) run "$1" tail -n "$log_lines" "$root$2" ;;
    *) run "$1" list_docker_log "$2" ;;
  esac
}

# The logs that the API server did not give: those of single pods, or with `all` those of every pod that may be read.
collect_local_logs() { # collect_local_logs [all]
  containers=$(local_logs | sort -k 1,3 -k 4,4nr | awk -v system_namespaces="$SYSTEM_NAMESPACES" -v key_pods="$KEY_PODS" \
    -v stray_pods="$STRAY_PODS" -v in_depth=" $namespaces " -v unread="$unread_pods" -v all="${1-}" -v app_logs="$app_logs" '
    all && app_logs && $4 > 0 { has_restarted[$1, $2, $3] = 1 }
    { is_wanted = ($1, $2, $3) in has_restarted || index(unread, " " $1 "/" $2 " ") || (all && ($1 ~ system_namespaces || $2 ~ stray_pods || index(in_depth, " " $1 " "))) }
    is_wanted && $1 $2 $3 ~ /^[a-z0-9][a-z0-9.-]*$/ && (runs = ++seen[$1, $2, $3]) <= 2 {
      print $2 ~ key_pods ? 0 : 1, "host/logs/" $1 "/" $2 "/" $3 (runs == 2 ? ".previous" : "") ".log", $5
    }' | sort | head -n "$MOST_CHOSEN" | cut -d ' ' -f 2-)
  [ -z "$containers" ] || tell 'Logs of the pods on this host' '本机上的 Pod 日志'
  log_count=$(echo "$containers" | wc -l)
  each_line get_local_log "$containers"
}
