# shellcheck shell=bash source-path=SCRIPTDIR
# What the sites that kubeadm makes have in common.

. "$LAB/registry.sh"

TOKEN=abcdef.0123456789abcdef
# The kernel's configuration and modules cannot be read in a host, and the sandbox's image has another name.
PREFLIGHT=(--ignore-preflight-errors 'SystemVerification,ImagePull,NumCPU,FileContent--proc-sys-net-bridge-bridge-nf-call-iptables')

# Root may lack CAP_SYS_RESOURCE, so nothing here lowers an OOM score or raises a limit. The disk is shared and the
# images cannot be pulled again, so nothing is evicted or collected for want of space.
component_configurations() {
  cat <<END
---
apiVersion: kubelet.config.k8s.io/v1beta1
kind: KubeletConfiguration
cgroupDriver: systemd
oomScoreAdj: 0
maxOpenFiles: $(ulimit -Hn)
imageGCHighThresholdPercent: 100
evictionHard: {memory.available: 100Mi}
---
apiVersion: kubeproxy.config.k8s.io/v1alpha1
kind: KubeProxyConfiguration
oomScoreAdj: 0
conntrack: {maxPerCore: 0}
END
}

# The unit and its drop-in, as kubeadm's package has them.
install_kubelet() {
  configure_pod_network "$1"
  put "$1" /etc/systemd/system/kubelet.service <<END
[Unit]
Description=kubelet: The Kubernetes Node Agent
DefaultDependencies=no
[Service]
Environment=PATH=$HOST_PATH
ExecStart=$BIN/kubelet
Restart=always
StartLimitInterval=0
RestartSec=10
[Install]
WantedBy=multi-user.target
END
  put "$1" /etc/systemd/system/kubelet.service.d/10-kubeadm.conf <<END
[Service]
Environment="KUBELET_KUBECONFIG_ARGS=--bootstrap-kubeconfig=/etc/kubernetes/bootstrap-kubelet.conf --kubeconfig=/etc/kubernetes/kubelet.conf"
Environment="KUBELET_CONFIG_ARGS=--config=/var/lib/kubelet/config.yaml"
Environment="KUBELET_EXTRA_ARGS=--node-ip=$(address_of "$1") --housekeeping-interval=60s"
EnvironmentFile=-/var/lib/kubelet/kubeadm-flags.env
ExecStart=
ExecStart=$BIN/kubelet \$KUBELET_KUBECONFIG_ARGS \$KUBELET_CONFIG_ARGS \$KUBELET_KUBEADM_ARGS \$KUBELET_EXTRA_ARGS
END
  on "$1" systemctl -q enable kubelet 2>/dev/null
}

# The site's own resolver, to which the cluster's DNS forwards. It knows no name.
start_resolver() {
  printf '%s\n' '. {' 'template ANY ANY {' 'rcode NXDOMAIN' '}' '}' | put switch /etc/Corefile
  start_service switch coredns CoreDNS /opt/coredns/bin/coredns -conf /etc/Corefile
}

kubeadm_on() { # kubeadm_on HOST ARGUMENT...; silent unless it fails
  on "$1" kubeadm "${@:2}" >"$STATE/$1/kubeadm.log" 2>&1 || { cat "$STATE/$1/kubeadm.log" >&2; return 1; }
}

# Lets the lab's kubectl in, and lets `issue` sign with the authority that kubeadm made.
adopt_cluster() {
  local name
  on master1 cat /etc/kubernetes/admin.conf | put switch /etc/kubernetes/admin.conf
  make_authority
  for name in ca.{crt,key}; do on master1 cat "$PKI/$name" >"$STATE/ca/$name"; done
}

in_parallel() { # in_parallel FUNCTION HOST...
  local host job jobs=()
  for host in "${@:2}"; do
    "$1" "$host" &
    jobs+=($!)
  done
  for job in "${jobs[@]}"; do wait "$job"; done
}

# What a scenario changes of the runtime's settings, and their way back.
keep_settings() { on "$1" tar -cf /root/settings.tar -C /etc "$RUNTIME"; }
restore_settings() { on "$1" sh -c "rm -r /etc/$RUNTIME && tar -xf /root/settings.tar -C /etc"; }
