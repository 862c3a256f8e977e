# Ten unrelated faults at once, each in a namespace of its own.
# expect: image.invalid-name
# expect: image.never-pull
# expect: scheduling.insufficient-resources
# expect: storage.class-not-found
# expect: storage.hostpath-missing
# expect: workload.command-not-found
# expect: workload.configmap-missing
# expect: workload.oom-killed
# expect: workload.quota-exceeded
# expect: workload.service-account-missing
collect_on=(master2 node1 node2)

inject() {
  IMAGE=localhost/Shop/API:1.0 deployment api "$IDLE" | apply team-a
  IMAGE=localhost/absent:1.0 deployment api "$IDLE, imagePullPolicy: Never" | apply team-b
  deployment api "$IDLE, resources: {requests: {cpu: 4096}}" | apply team-c
  {
    claim data 'storageClassName: fast'
    deployment api "$MOUNTS_DATA" 'volumes: [{name: data, persistentVolumeClaim: {claimName: data}}]'
  } | apply team-d
  deployment api "$MOUNTS_DATA" 'volumes: [{name: data, hostPath: {path: /var/lib/absent, type: Directory}}]' | apply team-e
  deployment api 'command: [/app/server]' | apply team-f
  deployment api "$MOUNTS_DATA" 'volumes: [{name: data, configMap: {name: api-config}}]' | apply team-g
  deployment api 'command: [sh, -c, "sleep 1; exec tail /dev/zero"], resources: {limits: {memory: 32Mi}}' | apply team-h
  {
    object v1 ResourceQuota compute 'spec: {hard: {requests.memory: 32Mi}}'
    deployment api "$IDLE, resources: {requests: {memory: 48Mi}}"
  } | apply team-i
  deployment api "$IDLE" 'serviceAccountName: api-runner' | apply team-j
  await_old_pod team-h
}
