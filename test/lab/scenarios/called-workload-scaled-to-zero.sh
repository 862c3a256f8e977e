# Two workloads have no replica. A third calls one of them, and exits at every start; nobody misses the other.
# expect: workload.scaled-to-zero confirmed
# says: Deployment stock has replicas: 0
collector_options=(--app-logs)

inject() {
  {
    REPLICAS=0 deployment stock "$SERVES"
    service stock
    REPLICAS=0 deployment fair "$SERVES"
    service fair
    deployment till "$(calls STOCK_ADDR stock:80)"
  } | apply fairground
  await_old_pod fairground
}
