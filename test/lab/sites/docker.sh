# shellcheck shell=bash source-path=SCRIPTDIR
# As KubeKey 1.0 leaves a site of KubeSphere 3.0: Kubernetes 1.18 by kubeadm over Docker, and etcd in a container that a unit runs.
# One master and one node.

. "$LAB/kubeadm.sh"

KUBERNETES=1.18 ETCD=3.3 RUNTIME=docker MASTERS=(master1) NODES=(node1) SITE_PACKAGES=(docker.io docker-registry openssh-server)
REPOSITORY=dockerhub.kubekey.local/kubesphere
ETCD_URLS=https://$NET.11:2379

kill_container() { on "$1" sh -c "docker ps -qf name=k8s_$2_ | xargs -r docker kill" >/dev/null; } # kill_container HOST NAME

# Root may lack CAP_SYS_RESOURCE, and Docker, unlike containerd, cannot be told to do without it.
wrap_runc() {
  put "$1" /usr/local/bin/runc <<'END'
#!/bin/sh
for word; do
  case $flag in --bundle) file=$word/config.json ;; --process) file=$word ;; esac
  flag=$word
done
[ -z "$file" ] || sed -i 's/"CAP_SYS_RESOURCE",//g; s/"oomScoreAdj":-[0-9]*/"oomScoreAdj":0/' "$file"
exec /usr/sbin/runc "$@"
END
  on "$1" chmod +x /usr/local/bin/runc
}

start_docker() {
  local images=(busybox kube-proxy coredns) name
  [[ $1 == node* ]] || images+=(etcd kube-{apiserver,controller-manager,scheduler})
  wrap_runc "$1"
  put "$1" /etc/docker/daemon.json <<END
{
  "log-opts": {
    "max-size": "5m",
    "max-file":"3"
  },
  "exec-opts": ["native.cgroupdriver=systemd"]
}
END
  echo 'disabled_plugins = ["cri"]' | put "$1" /etc/containerd/config.toml
  start_service "$1" containerd 'containerd container runtime' /usr/bin/containerd
  # shellcheck disable=SC2016 # for systemd
  printf '%s\n' '[Service]' Type=notify 'ExecReload=/bin/kill -s HUP $MAINPID' TimeoutStopSec=60 | put "$1" /etc/lab-units/docker.service.d/notify.conf
  start_service "$1" docker 'Docker Application Container Engine' /usr/sbin/dockerd --containerd=/run/containerd/containerd.sock
  for name in "${images[@]}"; do on "$1" docker load -qi "/opt/images/$name.tar" >/dev/null; done
  on "$1" docker tag localhost/pause:lab "$REPOSITORY/pause:3.2"
}

start_wrapped_etcd() {
  configure_etcd master1
  on master1 rm /usr/local/bin/etcd
  put master1 /usr/local/bin/etcd <<END
#!/bin/bash
/usr/bin/docker run --restart=on-failure:5 --env-file=/etc/etcd.env --net=host -v $ETCD_SSL:$ETCD_SSL:ro \\
  -v /var/lib/etcd:/var/lib/etcd:rw --memory=512M --name=etcd1 $REPOSITORY/etcd:v$(version_of_etcd) /usr/local/bin/etcd "\$@"
END
  on master1 chmod +x /usr/local/bin/etcd
  printf '%s\n' '[Unit]' 'Description=etcd docker wrapper' DefaultDependencies=no After=docker.service '[Service]' EnvironmentFile=-/etc/etcd.env \
    'ExecStartPre=-/usr/bin/docker rm -f etcd1' ExecStart=/usr/local/bin/etcd 'ExecStop=/usr/bin/docker stop etcd1' Restart=always RestartSec=15s |
    put master1 /etc/systemd/system/etcd.service
  on master1 systemctl start etcd
  wait_until 90 etcdctl endpoint health
}

prepare_host() {
  echo "$(address_of master1) $ENDPOINT_NAME" | on "$1" tee -a /etc/hosts >/dev/null
  [[ $1 != switch ]] || { start_resolver && return; }
  install_kubelet "$1"
  on "$1" sh -c 'mkdir /opt/cni && ln -s /usr/lib/cni /opt/cni/bin'
  start_docker "$1"
}

init_configuration() {
  local leases='{leader-elect-lease-duration: 60s, leader-elect-renew-deadline: 50s, leader-elect-retry-period: 8s}'
  cat <<END
apiVersion: kubeadm.k8s.io/v1beta2
kind: InitConfiguration
bootstrapTokens: [{token: $TOKEN}]
localAPIEndpoint: {advertiseAddress: $(address_of master1)}
---
apiVersion: kubeadm.k8s.io/v1beta2
kind: ClusterConfiguration
clusterName: cluster.local
kubernetesVersion: $(version_of_kubernetes)
controlPlaneEndpoint: $ENDPOINT_NAME:6443
imageRepository: $REPOSITORY
networking: {podSubnet: 10.244.0.0/16, serviceSubnet: 10.96.0.0/16}
dns: {imageTag: 1.8.4}
apiServer: {certSANs: [localhost, 127.0.0.1, $ENDPOINT_NAME, master1, master1.cluster.local]}
controllerManager: {extraArgs: $leases}
scheduler: {extraArgs: $leases}
etcd:
  external: {endpoints: ["$ETCD_URLS"], caFile: $ETCD_SSL/ca.pem, certFile: $ETCD_SSL/node-master1.pem, keyFile: $ETCD_SSL/node-master1-key.pem}
END
  # kubeadm 1.18 gives the kubelet Docker's cgroup driver as a flag.
  component_configurations | grep -v cgroupDriver
}

start_cluster() {
  local host
  make_kubeadm_images $REPOSITORY "v$(version_of_etcd)"
  for host in switch master1 node1; do boot "$host"; done
  in_parallel prepare_host switch master1 node1
  start_wrapped_etcd
  say "kubeadm init"
  init_configuration | put master1 /etc/kubernetes/kubeadm-config.yaml
  kubeadm_on master1 init --config /etc/kubernetes/kubeadm-config.yaml "${PREFLIGHT[@]}"
  adopt_cluster
  say "kubeadm join"
  kubeadm_on node1 join "$ENDPOINT_NAME:6443" --token $TOKEN --discovery-token-unsafe-skip-ca-verification "${PREFLIGHT[@]}"
  for host in master1 node1; do wait_until 180 node_is "$host" True; done
}
