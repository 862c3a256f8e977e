# ---------------------------------------------------------------------------------------- the path to the API server

# Prints a component's setting, from its flags, its environment or its configuration file, wherever this host keeps them.
setting() { # setting COMPONENT FLAG [VARIABLE]
  places="host/files/etc/kubernetes/manifests/$1.yaml host/files${data_dir:-/var/lib/rancher/*}/agent/pod-manifests/$1.yaml host/unit-files/$1.txt"
  [ "$1" != etcd ] ||
    places="$places host/files/etc/etcd.env host/files/etc/etcd/etcd.conf host/files${data_dir:-/var/lib/rancher/*}/server/db/etcd/config $etcd_config"
  gathered "$places" | awk -v flag="$2" -v variable="${3:-$2}" '
    { gsub(/["\047\r]/, "") }
    /^ *#/ { next }
    /^[a-z]/ { is_of_peers = /^peer-transport-security:/ }
    match($0, "--" flag "[= ][^ $\\\\]+") { value = substr($0, RSTART + length(flag) + 3, RLENGTH - length(flag) - 3) }
    index($0, variable "=") == 1 { value = substr($0, length(variable) + 2) }
    $1 == flag ":" && $2 ~ /^[^#]/ && !is_of_peers { value = $2 }
    END { if (value != "") print value }'
}

local_api_server() {
  [ -n "$(setting kube-apiserver etcd-servers)" ] || return 0
  address=$(setting kube-apiserver advertise-address) port=$(setting kube-apiserver secure-port)
  [ -n "$address" ] || address=$(setting kube-apiserver bind-address) # kubeasz
  case $address in 0.0.0.0 | ::) address='' ;; *:*) address="[$address]" ;; esac
  echo "https://${address:-127.0.0.1}:${port:-6443}"
}

haproxy_config() { gathered host/files/etc/haproxy/haproxy.cfg host/files/etc/kubekey/haproxy/haproxy.cfg; }

# A balancer may serve other things too, and those are not probed.
api_backends() {
  haproxy_config | awk '$1 == "backend" || $1 == "listen" { is_api = tolower($2) ~ /apiserver|kube[-_]?api/ }
    $1 == "server" && $3 ~ /:[0-9]+$/ && (is_api || $3 ~ /:6443$/) { print "https://" $3 }'
  # kubeasz's nginx: `server 10.0.0.11:6443 max_fails=2;`
  gathered host/files/etc/kube-lb/conf/kube-lb.conf | awk '$1 == "server" && $2 ~ /:[0-9]+;?$/ { sub(/;/, ""); print "https://" $2 }'
  # sealos's lvscare: `- --rs`, then `- 10.0.0.11:6443`
  gathered host/files/etc/kubernetes/manifests/kube-sealos-lvscare.yaml | awk 'above == "--rs" { print "https://" $2 } { above = $2 }'
}

probe_api_server() {
  if answer=$(invoke curl -q -sS -g -k --noproxy '*' -o /dev/null -w ' %{http_code}' -m $((timeout > 5 ? 5 : timeout > 1 ? timeout - 1 : 1)) "$1/healthz" 2>&1); then
    echo "probe $1: ${answer##* }"
  else
    echo "probe $1: failed: $(echo "$answer" | sed -n 's/.*curl: ([0-9]*) //p' | head -n 1)"
  fi
}

list_probes() {
  for url in $({ gathered host/kubeconfigs.txt | sed 's/.* //; s|/$||'; local_api_server; api_backends; } | sort -u); do
    probe_api_server "$url" &
  done | sort
}

list_haproxy_backends() { echo 'show stat' | invoke socat stdio "UNIX-CONNECT:$1" | cut -d , -f 1,2,18,37; }

collect_api_path() {
  tell 'The path to the API server' '到 API Server 的链路'
  if [ -z "$probe" ]; then omit skipped --no-probe host/probes.txt list_probes
  elif locate curl; then run host/probes.txt list_probes
  else omit absent 'curl is not installed' host/probes.txt list_probes
  fi
  [ -n "$(haproxy_config)" ] || return 0
  run host/selinux-haproxy.txt getsebool haproxy_connect_any
  socket=$root$(haproxy_config | awk '$1 == "stats" && $2 == "socket" { print $3; exit }')
  if [ -S "$socket" ] && locate socat; then run host/haproxy-backends.txt list_haproxy_backends "$socket"; fi
}
