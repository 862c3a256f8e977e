# A system pod prints a password and exits, every time. Nothing says why.
# expect: workload.crash-loop

inject() {
  deployment gateway "command: [sh, -c, \"echo starting with password=$PLANTED_PASSWORD; exit 1\"]" | apply kubesphere-system
  await_old_pod kubesphere-system
}
