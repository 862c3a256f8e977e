id: node.not-registered
severity: critical
scope: host
symptomOnly: true
match:
  - any: [error uploading crisocket, Error writing Crisocket information, error writing CRISocket for this node]
  - any:
      [
        error execution phase kubelet-start,
        error execution phase kubelet-wait-bootstrap,
        error execution phase mark-control-plane,
      ]
    pattern: 'timed out waiting|deadline exceeded|nodes \S+ not found'
  - all: ["Unfortunately, an error has occurred"]
    alongside: { all: [Waiting for the kubelet to perform the TLS Bootstrap] }
needs: [node-api, kubelet, runtime]
endedBy:
  - any: [control-plane has initialized successfully, This node has joined the cluster]
title:
  en: kubeadm gave up waiting for the node to register
  zh: kubeadm 等待节点注册超时
cause:
  en: kubeadm started the kubelet on {{host|the host}}, but no node of the expected name appeared. The kubelet fails, cannot reach the API server, still signs in with an earlier cluster's certificate, or goes by another name.
  zh: kubeadm 已在 {{host|该主机}} 上启动 kubelet，但集群中始终没有出现对应名称的节点。可能是 kubelet 启动失败、连不上 API Server、仍在使用之前集群的证书，或者使用了别的节点名。
checks:
  - text:
      en: Read the kubelet's errors.
      zh: 查看 kubelet 的报错。
    command: "{{>kubelet-log 2000}} | grep -iE 'error|fail|unauthorized|forbidden' | grep -vE 'nodes? [^ ]+ not found' | tail -n 30"
    host: "{{host}}"
  - text:
      en: Compare the names, and look for certificates that are older than this attempt.
      zh: 对比主机名和节点名，并查看是否有早于本次操作的证书。
    command: hostname; grep -sE 'hostname-override|node-name' {{>kubelet-settings}}; ls -l {{>kubelet-certificate}}
    host: "{{host}}"
fixes:
  - text:
      en: Mend what those show before you try again. Analyse the kubelet's log together with this output to have the cause named.
      zh: 请先解决上述检查发现的问题，再重试。把 kubelet 日志与这段输出一起分析，可以进一步确定原因。
examples:
  fires:
    - "error execution phase kubelet-start: error uploading crisocket: timed out waiting for the condition"
    - |
      [kubelet-start] Waiting for the kubelet to perform the TLS Bootstrap...
      [kubelet-check] Initial timeout of 40s passed.

      Unfortunately, an error has occurred:
          timed out waiting for the condition
  quiet:
    - |
      [kubelet-start] Waiting for the kubelet to perform the TLS Bootstrap...
      [kubelet-check] Initial timeout of 40s passed.
