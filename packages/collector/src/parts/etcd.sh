# -------------------------------------------------------------------------------------------------------------- etcd

# `etcd` itself is never run: on KubeKey hosts it is a wrapper that starts a member on the live data.
# kubeadm, k3s and RKE2 put no etcdctl on the host. There curl asks the same questions of etcd's JSON gateway.

# Prints `etcd URL: ANSWER` on one line. With a REQUEST it is a POST, which is how the gateway takes its reads.
call_etcd() { # call_etcd URL [REQUEST]
  answer=$(invoke curl -q -sS -g --noproxy '*' -m "$patience" ${ca:+--cacert "$ca"} ${cert:+--cert "$cert"} ${key:+--key "$key"} \
    ${2:+--data "$2"} --url "$1" 2>&1) || answer="failed: ${answer%%"$NL"*}"
  printf 'etcd %s: %.20000s\n' "$1" "$answer" | awk 'NR == 1'
}

call_gateway() { # call_gateway ENDPOINT PATH REQUEST
  for prefix in v3 v3beta v3alpha; do # etcd 3.4, 3.3 and 3.2
    reply=$(call_etcd "$1/$prefix/$2" "$3")
    case $reply in *': 404 page not found' | *': Not Found') ;; *) break ;; esac
  done
  printf '%s\n' "$reply"
}

etcd_members() { call_gateway "$1" cluster/member/list '{}'; }
etcd_alarms() { call_gateway "$1" maintenance/alarm '{"action":"GET"}'; }
etcd_status() { call_gateway "$1" maintenance/status '{}'; }

# /health is false under any alarm too. Whether the member still commits is then shown by etcdctl's own test: it counts
# the key `health`, which does not exist.
etcd_health() {
  health=$(call_etcd "$1/health")
  printf '%s\n' "$health"
  case $health in *'"false"'*) call_gateway "$1" kv/range '{"key":"aGVhbHRo","count_only":true}' ;; esac
}

# Asks all endpoints at once, so that a silent one delays no other. Fails if none answers.
list_etcd() { # list_etcd members|alarms|status|health ENDPOINT...
  question=$1
  shift
  for endpoint in "$@"; do "etcd_$question" "${endpoint%/}" & done | sort | awk -v question="$question" '
    { is_answer = $3 ~ /^[{]/ && $3 !~ /^[{]"(error|code)"/; answers += is_answer }
    question ~ /status|health/ || !is_answer || answers == 1 { print }
    END { exit !answers }'
}

# k3s and RKE2 keep the member's own port for gRPC, and serve HTTP on another of localhost.
gateways_of() { # gateways_of ENDPOINT,...
  echo "$1" | tr , '\n' | awk -v own="${own%%,*}" -v http="${own_http%%,*}" '{ print ($0 == own && http != "" ? http : $0) }' |
    grep -E '^https?://[][A-Za-z0-9.:_-]+/?$'
}

# shellcheck disable=SC2046 # checked URLs
ask_etcd() { # ask_etcd FILE QUESTION ENDPOINT,... ETCDCTL_ARGUMENT...
  answer_file=etcd/$1.txt question=$2 asked=$3
  shift 3
  if locate etcdctl || ! locate curl; then
    run "$answer_file" etcdctl "$@" --endpoints="$asked" ${ca:+"--cacert=$ca"} ${cert:+"--cert=$cert"} ${key:+"--key=$key"}
  else
    run "$answer_file" list_etcd "$question" $(gateways_of "$asked")
  fi
}

joined() { awk 'NF && !seen[$0]++ { printf "%s%s", comma, $0; comma = "," }'; }

# The first client URL of each member, from etcdctl's table or the gateway's JSON.
member_endpoints() {
  gathered etcd/member-list.txt | awk -F ' *[|] *' '$6 ~ /^http/ { sub(/,.*/, "", $6); print $6 }
    { for (rest = $0; match(rest, /"clientURLs":\["http[^"]*/); rest = substr(rest, RSTART + RLENGTH)) print substr(rest, RSTART + 15, RLENGTH - 15) }' | joined
}

# Where other members may be, while this host's own is silent. Some may have left since, so they are asked only for the list.
likely_members() { # likely_members OWN_ENDPOINT
  {
    setting kube-apiserver etcd-servers | tr , '\n'
    { setting etcd initial-cluster ETCD_INITIAL_CLUSTER; [ ! -s "$bundle/host/files/etc/kubernetes/manifests/etcd.yaml" ] || api_backends; } |
      hosts_in_urls | awk -v scheme="${1%%:*}" -v port="${1##*:}" '{ print scheme "://" $0 ":" port }'
  } | grep -vxF "$1" | grep -Ev '//(127\.0\.0\.1|localhost):' | joined
}

# shellcheck disable=SC2254 # a checked path, or a pattern
copy_etcd_config() {
  path=$(setting etcd config-file ETCD_CONFIG_FILE)
  case $path in ${data_dir:-/var/lib/rancher/*}/server/db/etcd/config | *[!A-Za-z0-9/._-]* | */../*) ;; /*) copy "$path" && etcd_config=host/files$path ;; esac
}

collect_etcd() {
  copy_etcd_config
  own=$(setting etcd advertise-client-urls ETCD_ADVERTISE_CLIENT_URLS) endpoints=$own
  if [ -n "$endpoints" ]; then
    ca=$(setting etcd trusted-ca-file ETCD_TRUSTED_CA_FILE)
    cert=$(setting etcd cert-file ETCD_CERT_FILE) key=$(setting etcd key-file ETCD_KEY_FILE)
  else
    [ -z "$probe" ] || endpoints=$(setting kube-apiserver etcd-servers)
    ca=$(setting kube-apiserver etcd-cafile)
    cert=$(setting kube-apiserver etcd-certfile) key=$(setting kube-apiserver etcd-keyfile)
  fi
  if [ -z "$endpoints" ]; then
    omit absent 'no etcd is configured on this host' etcd/member-list.txt etcdctl member list
    return
  fi
  say etcd
  # etcdctl 3.4 refuses a flag whose variable is set as well.
  for name in $(env | sed -n 's/^\(ETCDCTL_[A-Z_]*\)=.*/\1/p'); do unset "$name"; done
  export ETCDCTL_API=3
  own_http=$(setting etcd listen-client-http-urls ETCD_LISTEN_CLIENT_HTTP_URLS)
  patience=$((timeout > 11 ? 5 : timeout > 3 ? timeout / 2 - 1 : 1))

  if ! ask_etcd member-list members "$endpoints" member list -w table && [ "$state" = failed ] && [ -n "$probe" ] && [ -n "$own" ]; then
    likely=$(likely_members "${own%%,*}")
    if [ -n "$likely" ] && forget && ask_etcd member-list members "$own,$likely" member list -w table; then endpoints=$(member_endpoints); fi
  fi
  ask_etcd alarm-list alarms "$endpoints" alarm list
  if [ -n "$probe" ]; then
    members=$(member_endpoints)
    # Stacked etcd is given to the API server as 127.0.0.1, which names no member.
    [ -n "$members" ] || members=$(setting kube-apiserver etcd-servers | grep -Ev '^[a-z]+://(127\.0\.0\.1|localhost):[0-9]+$')
    endpoints=${members:-$endpoints}
  fi
  ask_etcd endpoint-status status "$endpoints" endpoint status -w table
  ask_etcd endpoint-health health "$endpoints" endpoint health
  # Since 3.3, a healthy answer comes on standard error.
  [ "$state" != empty ] || state=ok
}
