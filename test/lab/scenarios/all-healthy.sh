# No fault. Run first, its journals hold all the noise of a cluster's start.
# sites: units kubeadm docker
# expect: nothing
collect_on=("${MASTERS[@]}" "${NODES[@]}")

inject() { :; }
