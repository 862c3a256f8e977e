# shellcheck shell=bash
# Three masters behind haproxy and a virtual IP, two nodes, and a switch that also serves DNS and runs the admin's kubectl.

VIP=$NET.100
ENDPOINT_NAME=lb.kubesphere.local
ETCD_URLS=https://$NET.11:2379,https://$NET.12:2379,https://$NET.13:2379
BIN=/opt/kubernetes/bin

kubectl() { on switch kubectl --kubeconfig /etc/kubernetes/admin.conf "$@"; }
api_is_ready() { kubectl --server "https://$(address_of "$1"):6443" get --raw /readyz --request-timeout=3s; }

# One busybox image, which also serves as the sandbox.
make_image() {
  local folder=$STATE/image applet
  mkdir -p "$folder"/root/{bin,etc,tmp}
  cp /bin/busybox "$folder/root/bin/"
  for applet in $(/bin/busybox --list); do [[ $applet == busybox ]] || ln -s busybox "$folder/root/bin/$applet"; done
  tar -C "$folder/root" -cf "$folder/layer.tar" .
  printf '{"architecture":"%s","os":"linux","config":{"Env":["PATH=/bin"],"Cmd":["sleep","2147483647"]},"rootfs":{"type":"layers","diff_ids":["sha256:%s"]}}' \
    "$(dpkg --print-architecture)" "$(sha256sum <"$folder/layer.tar" | cut -c1-64)" >"$folder/config.json"
  echo '[{"Config":"config.json","RepoTags":["localhost/busybox:lab","localhost/pause:lab"],"Layers":["layer.tar"]}]' >"$folder/manifest.json"
  tar -C "$folder" -cf "$folder/image.tar" manifest.json config.json layer.tar
}

add_host() {
  boot "$1"
  hand_over "$1" ca.crt
  echo "$VIP $ENDPOINT_NAME" | on "$1" tee -a /etc/hosts >/dev/null
  [[ $1 == node* ]] || write_kubeconfig "$1" admin "$(embedded admin)"
}

configure_haproxy() { # configure_haproxy HOST BACKEND_PORT BACKEND...
  local backend
  {
    printf '%s\n' global '  log stdout format raw daemon notice' '  maxconn 1000' defaults '  mode tcp' '  log global' \
      '  timeout '{'connect 5s','client 1h','server 1h'} 'frontend kube-apiserver' '  bind :8443' '  default_backend masters' \
      'backend masters' '  balance roundrobin'
    for backend in "${@:3}"; do echo "  server $backend $(address_of "$backend"):$2 check"; done
  } | put "$1" /etc/haproxy/haproxy.cfg
}

start_master() {
  hand_over "$1" sa.key admin.{crt,key}
  start_service "$1" kube-apiserver 'Kubernetes API Server' $BIN/kube-apiserver --advertise-address "$(address_of "$1")" \
    --etcd-servers "$ETCD_URLS" --etcd-cafile "$ETCD_SSL/ca.pem" --etcd-certfile "$ETCD_SSL/node-$1.pem" --etcd-keyfile "$ETCD_SSL/node-$1-key.pem" \
    --tls-cert-file "$PKI/apiserver.crt" --tls-private-key-file "$PKI/apiserver.key" --client-ca-file "$PKI/ca.crt" \
    --kubelet-client-certificate "$PKI/admin.crt" --kubelet-client-key "$PKI/admin.key" --authorization-mode Node,RBAC \
    --service-account-key-file "$PKI/sa.key" --service-account-signing-key-file "$PKI/sa.key" \
    --service-account-issuer https://kubernetes.default.svc.cluster.local --service-cluster-ip-range 10.96.0.0/16
  configure_haproxy "$1" 6443 "${MASTERS[@]}"
  printf '%s\n' 'vrrp_instance VI_1 {' '  state BACKUP' '  interface eth0' '  virtual_router_id 51' "  priority $((110 - 10 * ${1: -1}))" \
    '  authentication {' '    auth_type PASS' "    auth_pass $PLANTED_PASSWORD" '  }' '  virtual_ipaddress {' "    $VIP/24" '  }' '}' |
    put "$1" /etc/keepalived/keepalived.conf
  start_service "$1" haproxy 'HAProxy Load Balancer' /usr/sbin/haproxy -db -f /etc/haproxy/haproxy.cfg
  start_service "$1" keepalived 'Keepalive Daemon (LVS and VRRP)' /usr/sbin/keepalived --dont-fork --vrrp --log-detail
}

start_controllers() {
  local name
  for name in controller-manager scheduler; do write_kubeconfig "$1" $name "$(embedded $name)" "$(address_of "$1"):6443"; done
  start_service "$1" kube-controller-manager 'Kubernetes Controller Manager' $BIN/kube-controller-manager \
    --kubeconfig /etc/kubernetes/controller-manager.conf --use-service-account-credentials \
    --service-account-private-key-file "$PKI/sa.key" --root-ca-file "$PKI/ca.crt" --flex-volume-plugin-dir /var/lib/volume-plugins
  start_service "$1" kube-scheduler 'Kubernetes Scheduler' $BIN/kube-scheduler --kubeconfig /etc/kubernetes/scheduler.conf
}

# Root may lack CAP_SYS_RESOURCE, so nothing here lowers an OOM score or raises a limit. The disk is shared and the one
# image cannot be pulled again, so nothing is evicted or collected for want of space.
start_node() {
  local credentials=/var/lib/kubelet/pki/kubelet-client-current.pem old_flags=()
  ((${KUBERNETES#1.} >= 24)) || old_flags=(--container-runtime=remote)
  on "$1" ip route add 10.96.0.0/16 dev eth0
  put "$1" /etc/cni/net.d/10-lab.conflist <<END
{"cniVersion": "0.4.0", "name": "lab", "plugins": [{"type": "bridge", "bridge": "cni0", "isDefaultGateway": true,
  "ipam": {"type": "host-local", "subnet": "10.244.${1: -1}.0/24"}}]}
END
  put "$1" /etc/containerd/config.toml <<END
version = 2
[plugins."io.containerd.grpc.v1.cri"]
  sandbox_image = "localhost/pause:lab"
  restrict_oom_score_adj = true
  disable_apparmor = true
  cni.bin_dir = "/usr/lib/cni"
END
  put "$1" /var/lib/kubelet/config.yaml <<END
apiVersion: kubelet.config.k8s.io/v1beta1
kind: KubeletConfiguration
authentication: {x509: {clientCAFile: $PKI/ca.crt}}
cgroupDriver: cgroupfs
clusterDNS: [$NET.1]
clusterDomain: cluster.local
failSwapOn: false
oomScoreAdj: 0
maxOpenFiles: $(ulimit -Hn)
imageGCHighThresholdPercent: 100
evictionHard: {memory.available: 100Mi}
END
  issue_kubelet_certificate "$1"
  write_kubeconfig "$1" kubelet "{client-certificate: $credentials, client-key: $credentials}"
  write_kubeconfig "$1" kube-proxy "$(embedded kube-proxy)"
  start_service "$1" containerd 'containerd container runtime' /usr/bin/containerd
  wait_until 60 on "$1" ctr -n k8s.io images import /opt/image/image.tar
  start_service "$1" kubelet 'kubelet: The Kubernetes Node Agent' $BIN/kubelet --config /var/lib/kubelet/config.yaml "${old_flags[@]}" \
    --kubeconfig /etc/kubernetes/kubelet.conf --node-ip "$(address_of "$1")" --volume-plugin-dir /var/lib/volume-plugins \
    --container-runtime-endpoint unix:///run/containerd/containerd.sock
  start_service "$1" kube-proxy 'Kubernetes Network Proxy' $BIN/kube-proxy --kubeconfig /etc/kubernetes/kube-proxy.conf \
    --cluster-cidr 10.244.0.0/16 --conntrack-max-per-core 0 --oom-score-adj 0
}
