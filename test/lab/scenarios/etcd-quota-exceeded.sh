# One key is written again and again, until its history makes etcd raise the NOSPACE alarm.
# A member that joins later replays those writes and is then near the quota, so this runs after the scenarios that add one.
# sites: units kubeadm
# expect: etcd.space-quota-exceeded
# fix: etcd.space-quota-exceeded

inject() {
  until prints NOSPACE etcdctl alarm list; do
    while head -c 1400000 /dev/zero | tr '\0' x | etcdctl put /filler >/dev/null 2>&1; do :; done
  done
  wait_until 60 prints 'database space exceeded' kubectl -n shop create configmap refused
}

# A static pod fails its readiness probe under the alarm, and the kubelet can tell of that only afterwards.
recovered() { ! is_stacked master1 || sleep 25; }
undo() { etcdctl del /filler >/dev/null; }
