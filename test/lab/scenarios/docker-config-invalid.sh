# A comma too many in daemon.json on node1, and a restart of Docker.
# sites: docker
# expect: runtime.docker-config-invalid confirmed
# fix: runtime.docker-config-invalid
collect_on=(master1 node1)

inject() {
  on node1 sed -i 's/systemd"\]$/&,/' /etc/docker/daemon.json
  not on node1 systemctl restart docker 2>/dev/null
  wait_until 120 not node_is node1 True
}

choose() { edit 's/\],$/]/'; }

# Until the kubelet has caught up, the API shows the containers that ended with Docker as ready.
reports_running_container() {
  local id
  id=$(kubectl -n shop get pod ledger-0 -o jsonpath='{.status.containerStatuses[0].containerID}')
  [[ $id ]] && prints "${id#docker://}" on node1 docker ps -q --no-trunc
}

recovered() { wait_until 180 reports_running_container; }
