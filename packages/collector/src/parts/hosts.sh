# ------------------------------------------------------------------------------------------------------- other hosts

# Prints `name ADDRESS NAME` for a machine, `alias ADDRESS NAME` for its other names, and `own NAME` for this host.
known_hosts() {
  gathered host/files/etc/hosts | awk '$1 ~ /^[0-9]/ {
    for (i = 2; i <= NF && $i !~ /^#/; i++) print ($i ~ /^(lb\.|apiserver\.cluster|sealos\.hub|easzlab\.io|dockerhub\.)/ || named[$1]++ ? "alias" : "name"), $1, $i }'
  gathered cluster/get/nodes.txt | awk 'NR > 1 && $6 ~ /^[0-9a-f.:]+$/ { print "name", $6, $1 }'
  printf '%s' "$learnt_hosts"
  gathered host/ip-addr.txt | awk '$2 != "lo" { sub(/\/.*/, "", $4); print "own", $4 }'
  echo "own $host"
}

# The other masters and etcd members come first. Without the API, this host's own files tell where they are.
hosts_worth_a_visit() {
  gathered cluster/get/nodes.txt | awk '$3 ~ /master|control-plane/ { print $1 }'
  {
    api_backends
    member_endpoints
    echo
    setting kube-apiserver etcd-servers
    [ -n "$has_lists" ] || [ -n "$(member_endpoints)" ] || setting etcd initial-cluster ETCD_INITIAL_CLUSTER
    # k3s and RKE2: `"ServerAddresses": [ "10.0.0.11:6443",`
    [ -n "$has_lists" ] || gathered "host/files${data_dir:-/var/lib/rancher/*}/agent/etc/*-load-balancer.json" | sed -n 's|^ *"\([^" ]*:[0-9]*\)",*$|://\1|p'
  } | hosts_in_urls
  unready_nodes
  gathered cluster/get/nodes.json | json_paths |
    awk '$1 == "items.metadata.name" { node = $2 } $1 == "items.spec.taints.key" && $2 ~ /-pressure$|network-unavailable$/ { print node }'
  rows_of pods | awk '$4 ~ /^(ContainerCreating|Init:0)/ { sub(/\([^)]*\)/, ""); print $8 }'
  echo "$chosen_pods" | awk -v system_namespaces="$SYSTEM_NAMESPACES" '$1 ~ system_namespaces && $4 == "failing" { print $3 }'
  case $api in none | not-asked) gathered host/kubeconfigs.txt | hosts_in_urls ;; esac
}

# Reads `given NAME` and `wanted NAME`, and prints `NAME [ADDRESS]` for each machine that is neither this one nor in
# $tried. Most of these names come from the cluster, and one that is no host's name is dropped here.
choose_hosts() {
  { known_hosts; for each in $tried; do echo "own $each"; done; cat; } | awk -v pattern="$HOST_NAME" '
    $1 == "name" { name[$2] = $3 }
    $1 == "name" || $1 == "alias" { address[$3] = $2; next }
    {
      target = $2; gsub(/[][]/, "", target)
      bare = target; if ($1 != "wanted") sub(/.*@/, "", bare)
      place = bare in address ? address[bare] : bare
      is_loopback = place ~ /^(127\.|::1$|localhost$)/
      if (seen[is_loopback ? bare : place]++ || $1 == "own" || ($1 == "wanted" && is_loopback)) next
      if ($1 == "wanted" && (place in name)) target = bare = name[place]
      if (target !~ pattern || ($1 == "wanted" && target ~ /@/)) next
      print target (place != bare && !is_loopback && place ~ /^[0-9a-f][0-9a-f.:]*$/ ? " " place : "")
    }'
}

# The API server is asked for no log of such a node.
is_unready_node() {
  { known_hosts; unready_nodes | sed 's/^/unready /'; } | awk '$1 == "name" { address[$3] = $2 } $1 == "own" { own[tolower($2)] = 1 }
    $1 == "unready" && ($2 in own || ($2 in address && address[$2] in own)) { found = 1 } END { exit !found }'
}

wanted_hosts() { { hosts_worth_a_visit | sed 's/^/wanted /'; printf '%s' "$learnt_wants"; } | choose_hosts; }

# Those that are named, and with `auto` those that are worth it.
next_hosts() {
  {
    for each in $hosts; do [ "$each" = auto ] || echo "given $each"; done
    case " $hosts " in *' auto '*) wanted_hosts | awk -v most=$((MOST_AUTO_HOSTS - $(printf '%s' "$attempts" | grep -c .))) 'NR <= most { print "wanted", $1 }' ;; esac
  } | choose_hosts
}

# Where this host has no list of the cluster, the others are asked whether they could get one. The first that could is
# visited again for it, and also tells which hosts are in trouble.
collect_other_hosts() {
  tried='' learnt_hosts='' learnt_wants='' attempts='' lister='' missed=''
  if [ -n "$hosts" ]; then
    tell 'Other hosts' '其他主机'
    visit_all "$(next_hosts)"
    if [ -n "$lister" ]; then
      tell "  The cluster's state comes from ${lister%% *}." "  改从 ${lister%% *} 采集集群状态。"
      visit_all "$lister" all
      visit_all "$(next_hosts)"
    fi
    note_attempts
  fi
  wanted=$(wanted_hosts)
  others=$({ printf '%s' "$missed"; echo "$wanted"; } | awk 'NF { printf "%s%s", blank, $1; blank = " " }')
}

# A host that does not answer is evidence, so this is kept even after the deadline.
note_attempts() {
  [ -n "$tried" ] || tell '  There is no other host to collect.' '  没有需要采集的其他主机。'
  [ -n "$attempts" ] || return 0
  begin_entry host/ssh.txt list_ssh_attempts
  job=$work/jobs/ssh state=ok rank=1
  { mkdir -p "$bundle/host" && printf '%s' "$attempts" | mask >"$bundle/$file"; } 2>/dev/null || discard skipped "$NO_ROOM"
  [ ! -e "$job.unmasked" ] || discard failed 'its output could not be masked'
  weigh
}
