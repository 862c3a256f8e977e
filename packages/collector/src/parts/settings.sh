# ---------------------------------------------------------------------------------------------------------- settings

UNITS='kubelet containerd docker cri-docker crio etcd kube-apiserver kube-controller-manager kube-scheduler kube-proxy
  k3s k3s-agent rke2-server rke2-agent haproxy keepalived iscsid'
INSTALLERS_UNITS='cri-dockerd kube-lb l4lb image-cri-shim' # KubeKey 4, kubeasz and sealos write these to /etc/systemd/system
STATUS_ONLY_UNITS='firewalld multipathd chronyd registry' # the last serves sealos.hub
PROGRAMS='mount.nfs mount.nfs4 mount.cifs mount.glusterfs mount.ceph rbd iscsiadm socat conntrack ipset ebtables'
PACKAGES='nfs-utils nfs-common cifs-utils glusterfs-fuse glusterfs-client ceph-common iscsi-initiator-utils open-iscsi
  socat conntrack conntrack-tools ipset docker-ce docker docker.io containerd containerd.io haproxy keepalived'
FILES='/etc/os-release /etc/hosts /etc/resolv.conf /etc/etcd.env /etc/etcd/etcd.conf /etc/docker/daemon.json
  /etc/containerd/config.toml /var/lib/kubelet/config.yaml /var/lib/kubelet/kubeadm-flags.env
  /etc/haproxy/haproxy.cfg /etc/kubekey/haproxy/haproxy.cfg /etc/keepalived/keepalived.conf
  /proc/filesystems /proc/mounts /proc/swaps'
# Few hosts have these, so the manifest does not say that they are absent.
RARE_FILES='/etc/multipath.conf /etc/cni/net.d/*.conf /etc/cni/net.d/*.conflist /etc/cni/net.d/*.json
  /etc/kube-lb/conf/kube-lb.conf /etc/l4lb/conf/l4lb.conf /var/lib/rancher/*/server/db/etcd/config
  /var/lib/rancher/*/agent/etc/containerd/config.toml /var/lib/rancher/*/agent/etc/*-agent-load-balancer.json
  /var/lib/rancher/*/agent/etc/cni/net.d/*.conflist'
REGISTRY_FILES='/etc/containerd/certs.d/*/hosts.toml /var/lib/rancher/*/agent/etc/containerd/certs.d/*/hosts.toml'
STATIC_PODS='etcd kube-apiserver kube-controller-manager kube-scheduler haproxy kube-vip kube-sealos-lvscare'
CERTIFICATES='/etc/kubernetes/pki/*.crt /etc/kubernetes/pki/etcd/*.crt /etc/kubernetes/ssl/*.pem /etc/ssl/etcd/ssl/*.pem
  /etc/ssl/etcd/ssl/*.crt /var/lib/kubelet/pki/kubelet-*-current.pem /var/lib/kubelet/pki/kubelet.crt
  /var/lib/rancher/*/server/tls/*.crt /var/lib/rancher/*/server/tls/etcd/*.crt /var/lib/rancher/*/agent/*.crt'
# k3s and RKE2 run these programs themselves, and keep their logs out of the journal. Under OpenRC, k3s has no journal.
PROGRAM_LOGS='/var/lib/rancher/rke2/agent/logs/kubelet.log /var/lib/rancher/*/agent/containerd/containerd.log /var/log/k3s.log'
CRI_SOCKETS='k3s:/run/k3s/containerd/containerd.sock dockershim:/run/dockershim.sock containerd:/run/containerd/containerd.sock
  crio:/run/crio/crio.sock cri-docker:/run/cri-dockerd.sock'

# Kinds that are listed as a table and as JSON, and kinds that are listed as a table alone.
WHOLE_KINDS='nodes pods events namespaces deployments replicasets statefulsets daemonsets jobs services endpoints
  persistentvolumeclaims persistentvolumes storageclasses resourcequotas limitranges apiservices validatingwebhookconfigurations
  mutatingwebhookconfigurations ingresses ingressclasses networkpolicies poddisruptionbudgets controllerrevisions'
TABLE_KINDS='serviceaccounts configmaps horizontalpodautoscalers volumeattachments csinodes podsecuritypolicies'
# The same for a namespace that is gathered in depth.
NAMESPACE_KINDS='pods events deployments replicasets statefulsets daemonsets jobs cronjobs services endpoints persistentvolumeclaims
  resourcequotas limitranges ingresses networkpolicies poddisruptionbudgets horizontalpodautoscalers roles rolebindings'
NAMESPACE_TABLE_KINDS='serviceaccounts configmaps'

# Logs of pods in any other namespace are the tenants', and need --app-logs or --namespace.
SYSTEM_NAMESPACES='^(kube-(system|flannel)|(kubesphere(-[a-z]+)?|kubekey|kube-federation|openpitrix|longhorn|calico|istio|metallb)-system|'\
'extension-[a-z0-9-]+|ingress-nginx|openebs|tigera-operator|local-path-storage|rook-ceph)$'
# System pods whose logs matter even when they look healthy.
KEY_PODS='^(rke2-)?(ks-(installer|apiserver|controller-manager|console|account|apigateway)|etcd|haproxy|'\
'kube-(apiserver|controller-manager|scheduler|proxy|vip|flannel|sealos-lvscare)|coredns|nodelocaldns|calico|canal|cilium|'\
'longhorn-manager|metrics-server)-|provisioner|(^|-)csi-'
# Parts of the system that Helm puts in any namespace, mostly `default`.
STRAY_PODS='(^|-)nfs-(client-|subdir-external-|server-)?provisioner-|^(ceph-)?csi-(nfs|smb|rbd|cephfs)(plugin)?-|^metrics-server-'

CLOCK_FORMAT='+%s %Y-%m-%dT%H:%M:%S%z'
JOURNAL_LINES=20000
POD_LOG_LINES=3000
LOG_BYTES=8000000
FILE_BYTES=96000000
MOST_JSON_OBJECTS=2000 # a kind with more is listed as a table, and only its unhealthy objects as JSON
MOST_CHOSEN=100        # objects of one kind that are described, or whose logs are read
MOST_PER_WORKLOAD=3
MOST_IN_DEPTH=200 # objects of one kind in a namespace that is gathered in depth
MOST_AUTO_HOSTS=20
HOSTS_AT_ONCE=5
RECENT_BOOT_SECONDS=604800

# In kilobytes.
LEAST_ROOM=1000
AMPLE_ROOM=500000
CACHE_ROOM=60000
MOST_RESERVE=1000000
MOST_BUDGET=1000000
NO_ROOM='no room' # the analysis looks for this reason in the manifest

# What may be handed to ssh. It cannot be taken for an option, and means nothing to a shell.
HOST_NAME='^([A-Za-z0-9_][A-Za-z0-9._-]*@)?[A-Za-z0-9][A-Za-z0-9._:-]*$'
