id: kubesphere.installer-task-failed
severity: warning
scope: object
symptomOnly: true
match:
  - all: [FAILED! =>]
    carriers: [command]
    confidence: confirmed
  # In a damaged paste there is no telling which failure an "...ignoring" belongs to.
  - any: [FAILED! =>, "failed: [localhost] (item"]
    carriers: [text, log]
    without: { all: [...ignoring] }
  - any: [Failed to ansible-playbook, KubeSphere startup timeout, runner_on_failed]
    none: ["ignore_errors: true"]
  - all: [status is failed]
    pattern: '\btask [\w-]+ status is failed'
  - all: ["Module[CheckResultModule] exec failed"]
captures:
  - 'TASK \[(?<task>[^\]]+)\]'
needs: [api, pod-start]
needsIn: [kubesphere-*, kube-system, openpitrix-*, istio-system, openebs, longhorn-system, "*storage*", "*nfs*"]
explains: [kubesphere.component-not-installed]
resolvedBy: []
window: never
endedBy:
  - all: [Welcome to KubeSphere]
title:
  en: An installer task failed
  zh: 安装器的任务执行失败
cause:
  en: >-
    The installer gave up at {{task|one of its tasks}}, so that component and those after it are not installed. A
    task that times out is usually waiting for a pod that cannot start.
  zh: >-
    安装器在任务“{{task|名称未知}}”处中止，该组件及其后的组件都没有装上。任务超时通常是因为它等待的 Pod 无法启动。
checks:
  - text:
      en: Read the stderr of the last failure that is not followed by "...ignoring".
      zh: 找到最后一个后面没有跟“...ignoring”的失败任务，查看它的 stderr。
    command: kubectl -n kubesphere-system logs deployment/ks-installer --tail=300
  - text:
      en: Find the pods and claims that are not ready.
      zh: 找出未就绪的 Pod 和 PVC。
    command: kubectl get pods,pvc -A | grep -vE 'Running|Completed|Bound'
fixes:
  - text:
      en: Repair what the failure names, before the installer runs again.
      zh: 先排除报错所指的问题，再重新运行安装器。
  - use: rerun-installer
examples:
  fires:
    - |
      TASK [ks-monitor : Monitoring | Installing prometheus] ********
      fatal: [localhost]: FAILED! => {"changed": true, "msg": "non-zero return code", "rc": 1, "stderr": ""}
    - "task monitoring status is failed  (4/4)"
    - 'localhost]: FAILED! => {"changed": true, "rc": 1'
    - |
      PLAY RECAP ********
      localhost                  : ok=24   changed=17   unreachable=0    failed=1    skipped=40
    - "FAILED - RETRYING: KubeSphere | Waiting for ks-apiserver (1 retries left)."
  quiet:
    - |
      FAILED - RETRYING: KubeSphere | Waiting for ks-apiserver (1 retries left).
      changed: [localhost]
    - |
      TASK [common : KubeSphere | Checking old redis] ********
      fatal: [localhost]: FAILED! => {"changed": true, "msg": "non-zero return code", "rc": 1}
      ...ignoring
    - |
      localhost]: FAILED! => {"changed": true, "rc": 1
      ...ignoring
    - |
      fatal: [localhost]: FAILED! => {"changed": true, "msg": "non-zero return code", "rc": 1}
      PLAY RECAP ********
      localhost                  : ok=24   changed=17   unreachable=0    failed=1    skipped=40
      #####################################################
      ###              Welcome to KubeSphere!           ###
    - |
      TASK [kubernetes/control-plane : Kubeadm | Initialize first master] ********
      fatal: [plant-m1]: FAILED! => {"changed": true, "msg": "non-zero return code", "rc": 1}
    - |
      TASK [deploy : 生成 CA 证书和私钥] ********
      fatal: [localhost]: FAILED! => {"changed": true, "msg": "non-zero return code", "rc": 1}
    - |
      PLAY RECAP ********
      plant-m1                   : ok=24   changed=17   unreachable=0    failed=1    skipped=40
