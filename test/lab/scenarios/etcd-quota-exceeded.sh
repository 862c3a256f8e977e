# etcd is filled until it raises the NOSPACE alarm.
# expect: etcd.space-quota-exceeded

inject() {
  local key=0
  while head -c 1000000 /dev/zero | tr '\0' x | etcdctl put "/filler/$((key))" >/dev/null 2>&1; do key=$((key + 1)); done
  wait_until 60 prints NOSPACE etcdctl alarm list
  wait_until 60 has_logged master2 kube-apiserver 'database space exceeded'
}

undo() {
  local revision
  revision=$(etcdctl del --prefix /filler/ -w fields | sed -n 's/^"Revision" : //p')
  etcdctl compact --physical "$revision" --command-timeout=60s >/dev/null
  etcdctl defrag --command-timeout=60s >/dev/null
  etcdctl alarm disarm >/dev/null
}
