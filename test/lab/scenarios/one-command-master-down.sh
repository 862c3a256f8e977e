# master3 is unplugged, and the operator collects the cluster with one command on master2.
# sites: units kubeadm
# expect: controlplane.master-down
# says: ssh gets no answer

# shellcheck source=/dev/null
. "$LAB/operator.sh"

collect() { collect_as_operator "$1" master2 '--hosts auto,node1 --namespace shop' master1 node1; }

inject() {
  add_operator master2
  on switch ip link set master3 down
  on master2 ip neigh flush all
  wait_until 120 prints 'No route' on master2 ssh -o ConnectTimeout=10 master3
}

undo() { on switch ip link set master3 up; }
