# shellcheck shell=bash
# The control plane runs as systemd units, and etcd as KubeKey sets it up.

KUBERNETES=${KUBERNETES:-1.34}
case $KUBERNETES in 1.34) ETCD=3.4 ;; 1.18) ETCD=3.3 ;; *) refuse "--kubernetes takes 1.34 or 1.18" ;; esac
RESULTS=$PROJECT/.lab/$KUBERNETES

start_cluster() {
  local host name
  make_image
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
