# shellcheck shell=bash
# What the sites have in common: the admin's kubectl on the switch, haproxy behind a virtual IP, and the pods' network.

VIP=$NET.100
ENDPOINT_NAME=lb.kubesphere.local
BIN=/opt/kubernetes/bin

kubectl() { on switch kubectl --kubeconfig /etc/kubernetes/admin.conf "$@"; }
api_is_ready() { kubectl --server "https://$(address_of "$1"):6443" get --raw /readyz --request-timeout=3s "${@:2}"; }

configure_haproxy() { # configure_haproxy HOST BACKEND_PORT BACKEND...
  local backend
  {
    printf '%s\n' global '  log stdout format raw daemon notice' '  maxconn 1000' defaults '  mode tcp' '  log global' \
      '  timeout '{'connect 5s','client 1h','server 1h'} 'frontend kube-apiserver' '  bind :8443' '  default_backend masters' \
      'backend masters' '  balance roundrobin'
    for backend in "${@:3}"; do echo "  server $backend $(address_of "$backend"):$2 check"; done
  } | put "$1" /etc/haproxy/haproxy.cfg
}

start_load_balancer() {
  configure_haproxy "$1" 6443 "${MASTERS[@]}"
  printf '%s\n' 'vrrp_instance VI_1 {' '  state BACKUP' '  interface eth0' '  virtual_router_id 51' "  priority $((110 - 10 * ${1: -1}))" \
    '  authentication {' '    auth_type PASS' "    auth_pass $PLANTED_PASSWORD" '  }' '  virtual_ipaddress {' "    $VIP/24" '  }' '}' |
    put "$1" /etc/keepalived/keepalived.conf
  start_service "$1" haproxy 'HAProxy Load Balancer' /usr/sbin/haproxy -db -f /etc/haproxy/haproxy.cfg
  start_service "$1" keepalived 'Keepalive Daemon (LVS and VRRP)' /usr/sbin/keepalived --dont-fork --vrrp --log-detail
}

pod_subnet_of() { case $1 in master*) echo "10.244.1${1: -1}.0/24" ;; *) echo "10.244.${1: -1}.0/24" ;; esac; }

configure_pod_network() {
  on "$1" sysctl -qw net.ipv4.ip_forward=1
  on "$1" ip route add 10.96.0.0/16 dev eth0
  put "$1" /etc/cni/net.d/10-lab.conflist <<END
{"cniVersion": "0.4.0", "name": "lab", "plugins": [{"type": "bridge", "bridge": "cni0", "isDefaultGateway": true,
  "ipam": {"type": "host-local", "subnet": "$(pod_subnet_of "$1")"}}]}
END
}
