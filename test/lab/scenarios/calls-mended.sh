# Six faults in the way from a caller to a workload, each mended by its printed fix.
# with: called-workload-scaled-to-zero service-wrong-selector service-wrong-target-port
# with: service-wrong-protocol pod-asks-node-resolver ingresses-lead-nowhere
# fix: workload.scaled-to-zero
# fix: network.service-selector-mismatch
# fix: network.service-port-mismatch
# fix: network.service-protocol-mismatch
# fix: dns.pod-cannot-resolve
# fix: network.ingress-class-missing
# fix: network.ingress-backend-missing
collector_options=(--app-logs)

inject() { inject_together; }
choose() { edit 's/number: 443/number: 80/'; }
undo() { kubectl delete ingressclass edge >/dev/null; }
