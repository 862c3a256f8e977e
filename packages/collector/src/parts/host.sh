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

# shellcheck disable=SC2086 # a checked path, or a pattern
each_kubeconfig() { # each_kubeconfig FUNCTION
  printf '%s\n' "${kubeconfig:-${KUBECONFIG-}}" "$root"/etc/kubernetes/*.conf "$root"/etc/kubernetes/*.kubeconfig \
    "$root"${data_dir:-/var/lib/rancher/*}/agent/kubelet.kubeconfig | tr : '\n' | sort -u | while read -r config; do
    if [ -f "$config" ] && [ -r "$config" ]; then "$1" "$config" "${config#"$root"}"; fi
  done
}

print_servers() { grep -Eo 'server"?: *"?https?://[^ ",}]+' "$1" | sed 's/^[^:]*: *"*//' | while read -r url; do echo "$2:    server: $url"; done; }
list_kubeconfig_servers() { each_kubeconfig print_servers; }

print_certificate() { # print_certificate NAME <PEM
  certificate=$(invoke openssl x509 -noout -subject -issuer -dates -text) || return 0
  printf 'file=%s\n%s\n' "$1" "$certificate"
}

# Old versions of openssl have no -ext.
only_names_and_dates() {
  awk '/^(file|subject|issuer|notBefore|notAfter)=/ || names { print } { names = 0 }
    /Subject Alternative Name/ { print "X509v3 Subject Alternative Name:"; names = 1 }'
}

print_embedded_certificate() {
  encoded=$(sed -n 's/^ *client-certificate-data: *//p' "$1" | head -n 1)
  [ -z "$encoded" ] || echo "$encoded" | invoke openssl base64 -d -A | print_certificate "$2"
}

print_certificate_file() { case $1 in *key.pem) ;; *) print_certificate "$1" <"$root$1" ;; esac; }

list_certificates() {
  { each_path print_certificate_file "$CERTIFICATES"; each_kubeconfig print_embedded_certificate; } | only_names_and_dates
}

# This one step starts openssl some dozens of times.
collect_certificates() {
  locate openssl || { omit absent 'openssl is not installed' host/certificates.txt list_certificates && return; }
  usual_timeout=$timeout timeout=$((timeout * 4))
  run host/certificates.txt list_certificates
  timeout=$usual_timeout
}

# A registry's extra headers are mostly its login.
without_headers() { awk '/^[ \t]*\[/ { is_header = /header/; print; next } { print (is_header || /^[ \t]*header/ ? "" : $0) }'; }
copy_registry_file() { run_through without_headers "host/files$1" cat "$root$1"; }

copy_configuration() {
  copy /etc/fstab
  for path in $FILES; do copy "$path"; done
  each_path copy "$RARE_FILES"
  each_path copy_registry_file "$REGISTRY_FILES"
  for name in $STATIC_PODS; do
    copy "/etc/kubernetes/manifests/$name.yaml"
    each_path copy "/var/lib/rancher/*/agent/pod-manifests/$name.yaml"
  done
}

hosts_in_urls() { grep -Eo '://[^/, "]+' | sed 's|^://||; s/.*@//; s/:[0-9]*$//' | sort -u; }

list_endpoint_addresses() {
  for name in $(gathered host/kubeconfigs.txt | hosts_in_urls | grep '^[A-Za-z]'); do invoke getent hosts "$name"; done
  true
}

collect_host_facts() {
  tell 'Host facts' '主机信息'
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
  copy_configuration
  run host/xfs.txt list_xfs_ftypes
  run host/kubeconfigs.txt list_kubeconfig_servers
  run host/endpoint-addresses.txt list_endpoint_addresses
  collect_certificates
}
