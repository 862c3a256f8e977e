# ---------------------------------------------------------------------------------------------------------- the host

list_programs() {
  for program in $PROGRAMS; do
    locate "$program" || located=absent
    echo "program $program: $located"
  done
}

list_packages() {
  # shellcheck disable=SC2086 # a list of names
  { invoke rpm -q $PACKAGES; invoke dpkg-query -W $PACKAGES; } 2>/dev/null | grep '[0-9]' || true
}

list_proxy_variables() { env | grep -Ei '^(https?|all|no)_proxy=' || true; }

list_kernel_settings() {
  for name in net/ipv4/ip_forward net/ipv4/ip_nonlocal_bind net/bridge/bridge-nf-call-iptables \
    net/netfilter/nf_conntrack_count net/netfilter/nf_conntrack_max fs/inotify/max_user_watches \
    fs/inotify/max_user_instances kernel/pid_max; do
    [ ! -r "$root/proc/sys/$name" ] || echo "$(echo "$name" | tr / .) = $(cat "$root/proc/sys/$name")"
  done
}

list_xfs_ftypes() {
  gathered host/files/proc/mounts | awk '$3 == "xfs" && $2 !~ /\/(pods|plugins|overlay2?|containers)(\/|$)/ { print $2 }' |
    while read -r mount; do echo "$mount $(invoke xfs_info "$mount" | grep -o 'ftype=[01]')"; done
}

each_kubeconfig() { # each_kubeconfig FUNCTION
  printf '%s\n' "${kubeconfig:-${KUBECONFIG-}}" "$root"/etc/kubernetes/*.conf "$root"/etc/kubernetes/*.kubeconfig |
    tr : '\n' | sort -u | while read -r config; do
    if [ -f "$config" ] && [ -r "$config" ]; then "$1" "$config" "${config#"$root"}"; fi
  done
}

print_servers() { grep -Eo 'server"?: *"?https?://[^ ",}]+' "$1" | sed 's/^[^:]*: *"*//' | while read -r url; do echo "$2:    server: $url"; done; }
list_kubeconfig_servers() { each_kubeconfig print_servers; }

print_certificate() { # print_certificate NAME <PEM; old versions of openssl have no -ext
  certificate=$(invoke openssl x509 -noout -subject -issuer -dates -text) || return 0
  echo "file=$1"
  echo "$certificate" | awk '/^(subject|issuer|notBefore|notAfter)=/ || names { print } { names = 0 }
    /Subject Alternative Name/ { print "X509v3 Subject Alternative Name:"; names = 1 }'
}

print_embedded_certificate() {
  encoded=$(sed -n 's/^ *client-certificate-data: *//p' "$1" | head -n 1)
  [ -z "$encoded" ] || echo "$encoded" | invoke openssl base64 -d -A | print_certificate "$2"
}

list_certificates() {
  for path in "$root"/etc/kubernetes/pki/*.crt "$root"/etc/kubernetes/pki/etcd/*.crt "$root"/etc/kubernetes/ssl/*.pem \
    "$root"/etc/ssl/etcd/ssl/*.pem "$root"/var/lib/kubelet/pki/kubelet-client-current.pem "$root"/var/lib/kubelet/pki/kubelet.crt; do
    case $path in *key.pem) continue ;; esac
    [ ! -f "$path" ] || print_certificate "${path#"$root"}" <"$path"
  done
  each_kubeconfig print_embedded_certificate
}

hosts_in_urls() { grep -Eo '://[^/, "]+' | sed 's|^://||; s/.*@//; s/:[0-9]*$//' | sort -u; }

list_endpoint_addresses() {
  for name in $(gathered host/kubeconfigs.txt | hosts_in_urls | grep '^[A-Za-z]'); do invoke getent hosts "$name"; done
  true
}

collect_host_facts() {
  say 'Host facts'
  run host/uname.txt uname -a
  run host/uptime.txt uptime
  run host/date.txt date '+%Y-%m-%dT%H:%M:%S%z %s'
  run host/timedatectl.txt timedatectl
  run host/chrony.txt chronyc -n tracking || run host/ntp.txt ntpq -pn
  run host/programs.txt list_programs
  run host/packages.txt list_packages
  run host/modules.txt lsmod
  # Local file systems only: a dead NFS server would hang df. An image is always full, so it says nothing.
  run host/df.txt df -lPT -x tmpfs -x devtmpfs -x overlay -x squashfs -x iso9660
  run host/df-inodes.txt df -lPi -x tmpfs -x devtmpfs -x overlay -x squashfs -x iso9660
  run host/lsblk.txt lsblk -f
  run host/free.txt free -m
  run host/ip-addr.txt ip -o addr
  run host/ip-route.txt ip route
  run host/ip-neigh.txt ip neigh
  run host/listening.txt ss -ltnp
  run host/iptables.txt iptables-save
  if [ -e "$root/proc/net/ip_vs" ]; then run host/ipvs.txt ipvsadm -Ln; fi # or else ipvsadm would load the module
  run host/selinux.txt getenforce
  run host/sysctl.txt list_kernel_settings
  run host/proxy.txt list_proxy_variables
  for path in $FILES; do copy "$path"; done
  for name in $STATIC_PODS; do copy "/etc/kubernetes/manifests/$name.yaml"; done
  run host/xfs.txt list_xfs_ftypes
  run host/kubeconfigs.txt list_kubeconfig_servers
  run host/endpoint-addresses.txt list_endpoint_addresses
  if locate openssl; then run host/certificates.txt list_certificates; else omit absent 'openssl is not installed' host/certificates.txt list_certificates; fi
}

# The process tree is left out: it shows the arguments of whatever runs in the unit.
without_processes() { sed '/^ *CGroup: /,$d'; }

unit_is_used() { gathered "host/units/$1.txt" | awk '/Loaded:.*; enabled[;)]|Active: (activ|failed)/ { used = 1 } END { exit !used }'; }

collect_units() {
  say 'Services and their journals'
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
      [ ! -f "$root/var/log/$name" ] || run "host/$name.log" tail -n "$log_lines" "$root/var/log/$name"
    done
  fi
}

# Prints a component's setting, from its flags or its environment, wherever this host keeps them.
setting() { # setting COMPONENT FLAG [VARIABLE]
  {
    gathered "host/files/etc/kubernetes/manifests/$1.yaml" "host/unit-files/$1.txt"
    [ "$1" != etcd ] || gathered host/files/etc/etcd.env host/files/etc/etcd/etcd.conf
  } | tr -d "\"'\r" | sed -n "/^ *#/d; s/.*--$2[= ]\([^ \$\\\\]\{1,\}\).*/\1/p; s/^${3:-$2}=//p" | tail -n 1
}

local_api_server() {
  [ -n "$(setting kube-apiserver etcd-servers)" ] || return 0
  address=$(setting kube-apiserver advertise-address) port=$(setting kube-apiserver secure-port)
  case $address in *:*) address="[$address]" ;; esac
  echo "https://${address:-127.0.0.1}:${port:-6443}"
}

haproxy_config() { gathered host/files/etc/haproxy/haproxy.cfg host/files/etc/kubekey/haproxy/haproxy.cfg; }

# A balancer may serve other things too, and those are not probed.
api_backends() {
  haproxy_config | awk '$1 == "backend" || $1 == "listen" { is_api = tolower($2) ~ /apiserver|kube[-_]?api/ }
    $1 == "server" && $3 ~ /:[0-9]+$/ && (is_api || $3 ~ /:6443$/) { print "https://" $3 }'
}

probe_api_server() {
  if answer=$(invoke curl -q -sS -k --noproxy '*' -o /dev/null -w ' %{http_code}' -m $((timeout > 5 ? 5 : timeout > 1 ? timeout - 1 : 1)) "$1/healthz" 2>&1); then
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
  say 'The path to the API server'
  if [ -z "$probe" ]; then omit skipped --no-probe host/probes.txt list_probes
  elif locate curl; then run host/probes.txt list_probes
  else omit absent 'curl is not installed' host/probes.txt list_probes
  fi
  [ -n "$(haproxy_config)" ] || return 0
  run host/selinux-haproxy.txt getsebool haproxy_connect_any
  socket=$root$(haproxy_config | awk '$1 == "stats" && $2 == "socket" { print $3; exit }')
  if [ -S "$socket" ] && locate socat; then run host/haproxy-backends.txt list_haproxy_backends "$socket"; fi
}
