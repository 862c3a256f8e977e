# ------------------------------------------------------------------------------------------------------- its objects

# The rows of a kind, each behind its namespace, and each once.
rows_of() { # rows_of RESOURCE
  {
    gathered "cluster/get/$1.txt"
    for each in $namespaces; do gathered "cluster/namespaces/$each/$1.txt" | sed "s/^/$each /"; done
  } | awk '$1 ~ /^[a-z0-9][a-z0-9-]*$/ && $2 ~ /^[a-z0-9][a-z0-9.-]*$/ && !seen[$1, $2]++'
}

# Prints `NAMESPACE NAME NODE failing|key|in-depth` for the pods worth a closer look, the most telling first.
choose_pods() {
  rows_of pods | awk -v system_namespaces="$SYSTEM_NAMESPACES" -v key_pods="$KEY_PODS" -v stray_pods="$STRAY_PODS" \
    -v most="$MOST_PER_WORKLOAD" -v in_depth=" $namespaces " '
    $3 ~ /^[0-9]+\/[0-9]+$/ {
      has_just_restarted = $5 > 1 && $6 ~ /^\([0-9ms]+$/; sub(/\([^)]*\)/, ""); split($3, ready, "/")
      is_failing = $4 != "Completed" && (ready[1] != ready[2] || $4 != "Running" || has_just_restarted)
      is_system = $1 ~ system_namespaces || $2 ~ stray_pods
      pod = $1 " " $2 " " ($8 == "" ? "-" : $8)
      workload = $2; sub(/-[^-]*$/, "", workload)
      if (index(in_depth, " " $1 " ")) print (is_failing ? "1 1" : "2 3"), pod, "in-depth"
      else if ((is_failing || (is_system && $2 ~ key_pods && $4 != "Completed")) && (copies = ++seen[$1, workload, $4, is_failing]) <= most)
        print copies, !is_failing ? 2 : is_system ? 0 : 1, pod, is_failing ? "failing" : "key"
    }' | sort -k 1,2 | cut -d ' ' -f 3- |
    awk -v most="$MOST_CHOSEN" -v most_in_depth="$MOST_IN_DEPTH" '$4 == "in-depth" ? ++of_namespace[$1] <= most_in_depth : ++count[$4] <= most'
}

# Prints `NAMESPACE NAME` for the objects of a kind that are short of what they want, or are gathered in depth.
choose() { # choose RESOURCE
  case $1 in
    pods) echo "$chosen_pods" | awk 'NF && $4 != "key" { print $1, $2 }' ;;
    *) rows_of "$1" | awk -v resource="$1" -v in_depth=" $namespaces " -v most="$MOST_CHOSEN" -v most_in_depth="$MOST_IN_DEPTH" '{
        if (resource == "persistentvolumeclaims") is_short = $3 != "Bound"
        else if (resource ~ /^(replica|daemon)sets$/) is_short = $3 != $5
        else is_short = split($3 ~ /\// ? $3 : $4, count, "/") == 2 && count[1] + 0 < count[2] + 0
        if (is_short ? ++short <= most : resource != "replicasets" && index(in_depth, " " $1 " ") && ++of_namespace[$1] <= most_in_depth) print $1, $2
      }' ;;
  esac
}

note_pods_left_out() { # note_pods_left_out NAMESPACE
  [ "$(rows_of pods | grep -c "^$1 ")" -gt "$MOST_IN_DEPTH" ] || return 0
  omit skipped "over $MOST_IN_DEPTH pods: the failing ones came first" "cluster/logs/$1" kubectl logs -n "$1"
}

# Turns `NAMESPACE NAME` lines into `NAMESPACE NAME...` lines, so that one call serves a namespace. The order stays.
by_namespace() {
  awk 'NF { if (!($1 in names)) order[++count] = $1; names[$1] = names[$1] " " $2 }
    END { for (i = 1; i <= count; i++) print order[i] names[order[i]] }'
}

unready_nodes() { gathered cluster/get/nodes.txt | awk 'NR > 1 && $2 !~ /^Ready/ { print $1 }'; }

describe_batch() { # describe_batch NAMESPACE NAME...
  run "cluster/describe/$1/$resource.txt" kubectl describe "$resource" -n "$@"
}

get_batch() { # get_batch NAMESPACE NAME...
  if ended_as "cluster/namespaces/$1/$resource.json" ok && ! ended_as "cluster/namespaces/$1/$resource.json" ok "$NO_ROOM"; then return; fi
  run "cluster/get/$1/$resource.json" kubectl get "$resource" -n "$@" --ignore-not-found -o json
  # Their logs cannot be asked for without the names of their containers.
  [ "$resource=$reason" != "pods=$NO_ROOM" ] ||
    run_through only_containers "cluster/config/containers-$1.txt" kubectl get pods -n "$@" --ignore-not-found -o json
}

# For each node that it describes, the API server lists all pods. A Ready node's description adds to the JSON only what is
# allocated there, which matters to a pod that waits for a node, where the pods' JSON is too large to be gathered.
choose_nodes() {
  unready_nodes
  case $whole_lists in *' nodes '*' pods '*) return ;; esac
  if ! ended_as cluster/get/nodes.json ok || rows_of pods | awk '$4 == "Pending" { found = 1 } END { exit !found }'; then
    gathered cluster/get/nodes.txt | awk 'NR > 1 && $2 ~ /^Ready/ { print $1 }'
  fi
}

# shellcheck disable=SC2086 # a list of checked names
collect_descriptions() {
  [ -n "$held_back" ] || tell 'Unhealthy objects' '异常对象'
  chosen_pods=$(choose_pods)
  for name in $namespaces; do note_pods_left_out "$name"; done
  names=$(choose_nodes | grep '^[a-z0-9][a-z0-9.-]*$' | head -n 20)
  [ -z "$names" ] || run cluster/describe/nodes.txt kubectl describe nodes $names
  for resource in pods deployments replicasets statefulsets daemonsets jobs persistentvolumeclaims; do
    batches=$(choose "$resource" | by_namespace)
    each_line describe_batch "$batches"
    case $whole_lists in *" $resource "*) [ ! -s "$bundle/cluster/get/$resource.json" ] || continue ;; esac
    [ "$resource" != pods ] || batches=$(echo "$chosen_pods" | by_namespace)
    each_line get_batch "$batches"
  done
}
