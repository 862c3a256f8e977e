# shellcheck shell=bash source-path=SCRIPTDIR
# Made by kubeadm init and join over containerd: three masters with static pods and stacked etcd, and one node.

. "$LAB/kubeadm.sh"

KUBERNETES=1.34 ETCD=3.4 RUNTIME=containerd NODES=(node1) SITE_PACKAGES=(docker-registry openssh-server sudo)
ENDPOINT_NAME=api.lab.example
REPOSITORY=registry.lab.example/k8s
ETCD_URLS=https://$NET.11:2379,https://$NET.12:2379,https://$NET.13:2379
CERTIFICATE_KEY=$(printf '%064d' 1)

# The hosts' PATH has no etcdctl, as on any host of kubeadm.
etcdctl() {
  on master1 /opt/etcd/bin/etcdctl --endpoints "${ENDPOINTS:-$ETCD_URLS}" --cacert "$PKI/etcd/ca.crt" \
    --cert "$PKI/etcd/healthcheck-client.crt" --key "$PKI/etcd/healthcheck-client.key" "$@"
}

kill_container() { # kill_container HOST NAME
  local id
  for id in $(on "$1" ctr -n k8s.io containers ls -q "labels.\"io.kubernetes.container.name\"==$2"); do
    on "$1" ctr -n k8s.io tasks kill -s 9 "$id" 2>/dev/null || true
  done
}

start_containerd() {
  put "$1" /etc/containerd/config.toml <<END
version = 2

[plugins]
  [plugins."io.containerd.grpc.v1.cri"]
    sandbox_image = "localhost/pause:lab"
    restrict_oom_score_adj = true
    disable_apparmor = true
    [plugins."io.containerd.grpc.v1.cri".cni]
      bin_dir = "/usr/lib/cni"
    [plugins."io.containerd.grpc.v1.cri".containerd.runtimes.runc]
      runtime_type = "io.containerd.runc.v2"
      [plugins."io.containerd.grpc.v1.cri".containerd.runtimes.runc.options]
        SystemdCgroup = true
END
  start_service "$1" containerd 'containerd container runtime' /usr/bin/containerd
}

# Unpacking is the dearest part of the start, so master1 does it, and the other hosts get hard links to its layers.
import_images() {
  local store=$STATE/master1/var/lib/containerd name host
  start_containerd master1
  for name in busybox coredns etcd kube-{proxy,apiserver,controller-manager,scheduler}; do
    wait_until 120 on master1 ctr -n k8s.io images import "/opt/images/$name.tar"
  done
  on master1 ctr -n k8s.io images tag localhost/pause:lab "$REPOSITORY/pause:3.10.1" >/dev/null
  for host in "${MASTERS[@]:1}" "${NODES[@]}"; do
    cp -al "$store" "$STATE/$host/var/lib/"
    (cd "$store" && cp --parents --remove-destination ./*/*.db "$STATE/$host/var/lib/containerd")
    start_containerd "$host"
  done
}

# Probes that are rare and bear with a busy machine. etcd has /livez and /readyz only from 3.5.11.
write_patches() {
  local name path
  for name in etcd kube-{apiserver,controller-manager,scheduler}; do
    path=$([[ $name != etcd ]] || echo 'httpGet: {path: /health},')
    put "$1" "/etc/kubernetes/patches/$name.yaml" <<END
spec:
  containers:
  - name: $name
    startupProbe: {$path initialDelaySeconds: 2, periodSeconds: 4, failureThreshold: 100}
    livenessProbe: {$path periodSeconds: 30}
    $([[ $name != etcd && $name != kube-apiserver ]] || echo "readinessProbe: {$path periodSeconds: 10}")
END
  done
}

prepare_host() {
  echo "$VIP $ENDPOINT_NAME" | on "$1" tee -a /etc/hosts >/dev/null
  [[ $1 != switch ]] || { start_resolver && return; }
  install_kubelet "$1"
  [[ $1 == node* ]] || { write_patches "$1" && start_load_balancer "$1"; }
}

# Like most operators, the lab does not keep this file: later it is only in the ConfigMap kubeadm-config.
init_configuration() {
  local leases='[{name: leader-elect-lease-duration, value: 60s}, {name: leader-elect-renew-deadline, value: 50s}, {name: leader-elect-retry-period, value: 8s}]'
  cat <<END
apiVersion: kubeadm.k8s.io/v1beta4
kind: InitConfiguration
bootstrapTokens: [{token: $TOKEN}]
certificateKey: "$CERTIFICATE_KEY"
localAPIEndpoint: {advertiseAddress: $(address_of master1)}
patches: {directory: /etc/kubernetes/patches}
---
apiVersion: kubeadm.k8s.io/v1beta4
kind: ClusterConfiguration
kubernetesVersion: $(version_of_kubernetes)
controlPlaneEndpoint: $ENDPOINT_NAME:8443
imageRepository: $REPOSITORY
networking: {podSubnet: 10.244.0.0/16, serviceSubnet: 10.96.0.0/16}
dns: {imageTag: 1.8.4}
controllerManager: {extraArgs: $leases}
scheduler: {extraArgs: $leases}
etcd:
  local:
    imageTag: $(version_of_etcd)-0
    extraArgs: [{name: heartbeat-interval, value: "500"}, {name: election-timeout, value: "5000"}, {name: quota-backend-bytes, value: "33554432"}]
END
  component_configurations
}

join() {
  local role=()
  [[ $1 == node* ]] || role=(--control-plane --certificate-key "$CERTIFICATE_KEY" --apiserver-advertise-address "$(address_of "$1")"
    --patches /etc/kubernetes/patches)
  kubeadm_on "$1" join "$ENDPOINT_NAME:8443" --token $TOKEN --discovery-token-unsafe-skip-ca-verification "${PREFLIGHT[@]}" "${role[@]}"
}

start_cluster() {
  local host
  make_kubeadm_images $REPOSITORY "$(version_of_etcd)-0"
  for host in switch "${MASTERS[@]}" "${NODES[@]}"; do boot "$host"; done
  import_images
  in_parallel prepare_host switch "${MASTERS[@]}" "${NODES[@]}"
  say "kubeadm init"
  init_configuration | put master1 /tmp/init.yaml
  kubeadm_on master1 init --config /tmp/init.yaml --upload-certs "${PREFLIGHT[@]}"
  on master1 rm /tmp/init.yaml
  adopt_cluster
  # CoreDNS 1.8 does not know the cache's `disable`.
  kubectl -n kube-system get configmap coredns -o yaml | sed '/ disable /d' | kubectl replace -f - >/dev/null
  say "kubeadm join"
  in_parallel join master2 "${NODES[@]}"
  join master3
  for host in "${MASTERS[@]}" "${NODES[@]}"; do wait_until 180 node_is "$host" True; done
}
