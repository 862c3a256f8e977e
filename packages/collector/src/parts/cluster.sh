# ------------------------------------------------------------------------------------------------------- the cluster

find_kubeconfig() {
  [ -z "$kubeconfig${KUBECONFIG-}" ] || return 0
  for config in "$HOME/.kube/config" "$root/etc/kubernetes/admin.conf" "$root/etc/rancher/k3s/k3s.yaml" "$root/etc/rancher/rke2/rke2.yaml"; do
    if [ -f "$config" ] && [ -r "$config" ]; then export KUBECONFIG="$config" && return; fi
  done
}

# kubectl is told to give up a little before it would be stopped, so that its own error is kept.
ask_api() { # ask_api FILE COMMAND...
  usual_timeout=$timeout timeout=$((timeout < 15 ? timeout : 15))
  run "$@" --request-timeout=$((timeout > 3 ? timeout - 2 : timeout))s
  timeout=$usual_timeout
  [ "$state" = ok ] || [ "$state" = empty ]
}

reach_api() {
  tell 'The API server' 'API Server'
  if ask_api cluster/api.txt kubectl version; then api=configured && return; fi
  if [ -z "$kubeconfig${KUBECONFIG-}" ] && complains 'localhost:8080'; then discard absent 'this host has no kubeconfig'; fi
  case $state in absent | skipped) held_back=$reason && return ;; esac
  [ -z "$probe" ] || server=$(local_api_server)
  if [ -n "$server" ] && ask_api cluster/api-local.txt kubectl version; then
    api=local
    tell "  The configured address does not answer, but $server does: using that." "  kubeconfig 中的地址无响应，改用有响应的 ${server}。"
  else
    api=none held_back='the API server did not answer'
    tell '  It does not answer. Going on with what this host knows.' '  无响应。继续采集本机能看到的信息。'
  fi
}

# Behind a balancer, one API server without its etcd makes every third call hang. So after the first such call
# the backends are asked in turn, and the first that answers gets all the rest.
get_list() { # get_list FILE COMMAND...
  run "$@"
  [ "$state" = 'timed out' ] || return 0
  if [ -n "$probe" ] && [ -z "$server$tried_backends" ]; then
    tried_backends=yes
    for server in $(api_backends | head -n 3); do
      forget && run "$@"
      case $state in ok | empty) return 0 ;; esac
    done
    server=''
  fi
  case $4 in nodes | pods | events) forget && run "$@" ;; esac
}

# An API server without its etcd answers `version`, and then fails every list, slowly.
get_table() { # get_table RESOURCE
  get_list "cluster/get/$1.txt" kubectl get "$1" --all-namespaces -o wide
  case $state in failed | 'timed out') failed_lists=$((failed_lists + 1)) ;; ok | empty) failed_lists=0 ;; esac
  [ "$failed_lists" -lt 3 ] || held_back='the API server failed three lists in a row'
}

get() { # get RESOURCE
  get_table "$1"
  case $state in
    absent) ;;
    failed | 'timed out' | denied) omit skipped "the same list as a table: $state" "cluster/get/$1.json" kubectl get "$1" --all-namespaces -o json ;;
    *) if [ "$reason" = "$NO_ROOM" ] && [ "$1" != events ]; then
      omit skipped "$NO_ROOM" "cluster/get/$1.json" kubectl get "$1" --all-namespaces -o json
    elif [ "$reason" != "$NO_ROOM" ] && [ "$(gathered "$file" | wc -l)" -le "$MOST_JSON_OBJECTS" ]; then
      get_list "cluster/get/$1.json" kubectl get "$1" --all-namespaces -o json
      case $state=$truncated in ok=false | empty=false) whole_lists="$whole_lists $1 " ;; esac
    elif [ "$1" = events ]; then
      run cluster/get/events.json kubectl get events --all-namespaces --field-selector type=Warning -o json
    else
      omit skipped "over $MOST_JSON_OBJECTS objects: see the table" "cluster/get/$1.json" kubectl get "$1" --all-namespaces -o json
    fi ;;
  esac
}

# Prints the scalars of kubectl's JSON as `path.to.key value`.
json_paths() {
  awk '{ match($0, /^ */); depth = RLENGTH / 4; path[depth] = path[depth - 1] }
    match($0, /^ *"[^"]*": /) {
      key = substr($0, depth * 4 + 2, RLENGTH - depth * 4 - 4); value = substr($0, RLENGTH + 1)
      path[depth] = (path[depth] == "" ? "" : path[depth] ".") key
      if (value !~ /^[[{]/) { gsub(/^"|"?,?$/, "", value); print path[depth], value }
    }'
}

only_switches() { json_paths | sed -En 's/^items\.(spec\..*\.enabled|status\..*\.status) (true|false|[a-z]+abled|failed)$/\1: \2/p'; }

# A member cluster's spec holds its kubeconfig, an InstallPlan's its Helm values, and a Repository's its login.
# All that stays of a spec is `url` and `connection.type`.
almost_no_spec() {
  awk '{ match($0, /^ */); depth = RLENGTH / 4; field = substr($0, RLENGTH + 1); sub(/,$/, "", field) }
    depth == 3 && field == "\"spec\": {" { in_spec = 1; kept = ""; print; next }
    in_spec && depth == 3 { in_spec = 0; if (kept != "") print "                " kept }
    !in_spec { print; next }
    depth == 4 { parent = field; if (field ~ /^"url": "/) kept = field }
    depth == 5 && parent == "\"connection\": {" && field ~ /^"type": "/ { kept = parent " " field " }" }'
}

only_pending() { awk 'NR == 1 { heading = $0 "\n" } $NF == "Pending" && ++count <= 100 { print heading $0; heading = "" }'; }
only_server() { grep '^ *server: '; }
has_namespace() { gathered cluster/get/namespaces.txt | grep -q "^$1 "; }

collect_cluster_state() {
  [ -n "$held_back" ] || tell 'Cluster state' '集群状态'
  run cluster/version.json kubectl version -o json
  run cluster/healthz.txt kubectl get --raw '/healthz?verbose'
  run cluster/readyz.txt kubectl get --raw '/readyz?verbose'
  for resource in $WHOLE_KINDS; do get "$resource"; done
  for resource in $TABLE_KINDS; do get_table "$resource"; done
  run_through only_pending cluster/get/pending-csr.txt kubectl get certificatesigningrequests
  run cluster/get/leases.txt kubectl get leases -n kube-system
  for name in kubeadm-config coredns; do run "cluster/config/$name.txt" kubectl get configmap "$name" -n kube-system -o yaml; done
  run_through only_server cluster/config/kube-proxy-server.txt kubectl get configmap kube-proxy -n kube-system -o yaml
  if has_namespace kubesphere-system; then
    run_through only_switches cluster/config/kubesphere-components.txt kubectl get clusterconfigurations -n kubesphere-system -o json
    run cluster/config/kubesphere-admin.txt kubectl get users.iam.kubesphere.io admin -o name
    for resource in clusters.cluster.kubesphere.io installplans.kubesphere.io repositories.kubesphere.io; do
      run_through almost_no_spec "cluster/get/$resource.json" kubectl get "$resource" -o json
    done
  fi
  if has_namespace longhorn-system; then
    for resource in volumes nodes; do get "$resource.longhorn.io"; done
    for resource in replicas settings; do get_table "$resource.longhorn.io"; done
  fi
}

# What the whole cluster's list already holds is not asked for again. A tenant's kubeconfig may list nothing else.
get_in_namespace() { # get_in_namespace NAMESPACE RESOURCE [json]
  case $whole_lists in *" $2 "*) return ;; esac
  if [ -z "${3-}" ] && ended_as "cluster/get/$2.txt" ok; then return; fi
  run "cluster/namespaces/$1/$2.txt" kubectl get "$2" -n "$1" -o wide
  [ "$state" != ok ] || [ -z "${3-}" ] || run "cluster/namespaces/$1/$2.json" kubectl get "$2" -n "$1" -o json
}

collect_namespace() { # collect_namespace NAMESPACE
  if ended_as cluster/get/namespaces.txt ok && ! ended_as cluster/get/namespaces.txt ok "$NO_ROOM" && ! has_namespace "$1"; then
    omit skipped "the cluster has no namespace $1" "cluster/namespaces/$1/pods.txt" kubectl get pods -n "$1"
    tell "  The cluster has no namespace $1." "  集群中没有命名空间 $1。"
    return
  fi
  [ -n "$held_back" ] || tell "The namespace $1" "命名空间 $1"
  for resource in $NAMESPACE_KINDS; do get_in_namespace "$1" "$resource" json; done
  for resource in $NAMESPACE_TABLE_KINDS; do get_in_namespace "$1" "$resource"; done
}
