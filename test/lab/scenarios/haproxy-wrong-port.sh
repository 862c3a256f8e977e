# haproxy looks for the API servers on a port where nothing listens.
# expect: controlplane.lb-no-backend
collect_on=(master1 node1)

inject() {
  set_backends 6444 "${MASTERS[@]}"
  wait_until 60 has_logged master1 haproxy 'has no server available'
}

undo() { set_backends 6443 "${MASTERS[@]}"; }
