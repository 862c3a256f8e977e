# shellcheck shell=bash
# The control plane runs as systemd units, and etcd as KubeKey sets it up.

KUBERNETES=${KUBERNETES:-1.34}
case $KUBERNETES in 1.34) ETCD=3.4 ;; 1.18) ETCD=3.3 ;; *) refuse "--kubernetes takes 1.34 or 1.18" ;; esac
RESULTS=$PROJECT/.lab/$KUBERNETES
SITE_PACKAGES=(openssh-server sudo)
ETCD_URLS=https://$NET.11:2379,https://$NET.12:2379,https://$NET.13:2379

add_host() {
  boot "$1"
  hand_over "$1" ca.crt
  echo "$VIP $ENDPOINT_NAME" | on "$1" tee -a /etc/hosts >/dev/null
  [[ $1 == node* ]] || write_kubeconfig "$1" admin "$(embedded admin)"
}

start_master() {
  hand_over "$1" sa.key admin.{crt,key}
  start_service "$1" kube-apiserver 'Kubernetes API Server' "$BIN/kube-apiserver" --advertise-address "$(address_of "$1")" \
    --etcd-servers "$ETCD_URLS" --etcd-cafile "$ETCD_SSL/ca.pem" --etcd-certfile "$ETCD_SSL/node-$1.pem" --etcd-keyfile "$ETCD_SSL/node-$1-key.pem" \
    --tls-cert-file "$PKI/apiserver.crt" --tls-private-key-file "$PKI/apiserver.key" --client-ca-file "$PKI/ca.crt" \
    --kubelet-client-certificate "$PKI/admin.crt" --kubelet-client-key "$PKI/admin.key" --authorization-mode Node,RBAC \
    --service-account-key-file "$PKI/sa.key" --service-account-signing-key-file "$PKI/sa.key" \
    --service-account-issuer https://kubernetes.default.svc.cluster.local --service-cluster-ip-range 10.96.0.0/16
  start_load_balancer "$1"
}

start_controllers() {
  local name
  for name in controller-manager scheduler; do write_kubeconfig "$1" $name "$(embedded $name)" "$(address_of "$1"):6443"; done
  start_service "$1" kube-controller-manager 'Kubernetes Controller Manager' "$BIN/kube-controller-manager" \
    --kubeconfig /etc/kubernetes/controller-manager.conf --use-service-account-credentials \
    --service-account-private-key-file "$PKI/sa.key" --root-ca-file "$PKI/ca.crt" --flex-volume-plugin-dir /var/lib/volume-plugins
  start_service "$1" kube-scheduler 'Kubernetes Scheduler' "$BIN/kube-scheduler" --kubeconfig /etc/kubernetes/scheduler.conf
}

# Root may lack CAP_SYS_RESOURCE, so nothing here lowers an OOM score or raises a limit. The disk is shared and the one
# image cannot be pulled again, so nothing is evicted or collected for want of space.
start_node() {
  local credentials=/var/lib/kubelet/pki/kubelet-client-current.pem old_flags=()
  ((${KUBERNETES#1.} >= 24)) || old_flags=(--container-runtime=remote)
  configure_pod_network "$1"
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
  wait_until 60 on "$1" ctr -n k8s.io images import /opt/images/busybox.tar
  start_service "$1" kubelet 'kubelet: The Kubernetes Node Agent' "$BIN/kubelet" --config /var/lib/kubelet/config.yaml "${old_flags[@]}" \
    --kubeconfig /etc/kubernetes/kubelet.conf --node-ip "$(address_of "$1")" --volume-plugin-dir /var/lib/volume-plugins \
    --container-runtime-endpoint unix:///run/containerd/containerd.sock
  start_service "$1" kube-proxy 'Kubernetes Network Proxy' "$BIN/kube-proxy" --kubeconfig /etc/kubernetes/kube-proxy.conf \
    --cluster-cidr 10.244.0.0/16 --conntrack-max-per-core 0 --oom-score-adj 0
}

start_cluster() {
  local host name
  make_busybox_image
  make_authority
  issue admin /O=system:masters/CN=kubernetes-admin
  issue kube-proxy /CN=system:kube-proxy
  for name in controller-manager scheduler; do issue $name /CN=system:kube-$name; done
  for host in switch "${MASTERS[@]}" "${NODES[@]}"; do add_host "$host"; done

  for host in "${MASTERS[@]}"; do start_etcd "$host"; done
  wait_until 90 etcdctl endpoint health
  issue_api_server_certificate
  for host in "${MASTERS[@]}"; do start_master "$host"; done
  for host in "${MASTERS[@]}"; do wait_until 240 api_is_ready "$host"; done
  for host in "${MASTERS[@]}"; do start_controllers "$host"; done
  printf '%s\n' '. {' 'kubernetes cluster.local {' 'kubeconfig /etc/kubernetes/admin.conf lab' '}' '}' | put switch /etc/Corefile
  start_service switch coredns CoreDNS /opt/coredns/bin/coredns -conf /etc/Corefile
  for host in "${NODES[@]}"; do start_node "$host"; done
  for host in "${NODES[@]}"; do wait_until 180 node_is "$host" True; done
}
