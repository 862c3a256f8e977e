# The year of all that kubeadm issued ended yesterday. The API servers load their certificate anew by themselves;
# the controllers and schedulers are restarted, so that they too hold an expired one.
# sites: kubeadm docker
# expect: cert.expired confirmed
# fix: cert.expired
collect_on=(master1)

inject() {
  local host
  for host in "${MASTERS[@]}"; do
    backdate_control_plane "$host"
    kill_container "$host" kube-controller-manager
    kill_container "$host" kube-scheduler
  done
  for host in "${MASTERS[@]}"; do wait_until 120 prints 'certificate has expired' api_is_ready "$host"; done
}

choose() {
  run_on 'each master' "${MASTERS[@]}"
  run_on 'each copy' "${MASTERS[@]}"
}

# The errors count as over once they have stopped for a minute.
recovered() { sleep 90 && await_controllers; }
