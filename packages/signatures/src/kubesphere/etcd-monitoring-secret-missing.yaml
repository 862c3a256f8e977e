id: kubesphere.etcd-monitoring-secret-missing
severity: warning
scope: object
match:
  - all: [kube-etcd-client-certs, not found]
    pattern: 'secrets? \W*kube-etcd-client-certs\W* not found'
    # The installer looks for it before it creates it.
    none: [Error from server (NotFound)]
    confidence: confirmed
  - all: [secret-kube-etcd-client-certs]
    pattern: 'unmounted volumes=\[secret-kube-etcd-client-certs\]'
explains: [workload.secret-missing, workload.pod-stuck, workload.init-stuck, workload.unavailable]
title:
  en: Prometheus waits for the etcd monitoring secret
  zh: Prometheus 因缺少 etcd 监控的 Secret 而无法启动
cause:
  en: >-
    etcd monitoring is on, so Prometheus mounts the Secret kube-etcd-client-certs, which nobody has created. The console shows no metrics
    until it exists. etcd itself is not affected.
  zh: >-
    由于开启了 etcd 监控，Prometheus 需要挂载名为 kube-etcd-client-certs 的 Secret，但它尚未创建。在此之前控制台不会有任何监控数据。etcd 本身不受影响。
checks:
  - text:
      en: On a master, find the etcd client certificate that the API server uses.
      zh: 在 master 节点上找到 API Server 访问 etcd 所用的客户端证书。
    command: "{{>flags-of kube-apiserver}} | grep -E 'etcd-(cafile|certfile|keyfile)'"
fixes:
  - text:
      en: On that master, create the Secret from those three files. Prometheus then starts by itself.
      zh: 在该 master 上用这三个文件创建 Secret，之后 Prometheus 会自动启动。
    command: flags=$({{>flags-of kube-apiserver}}) && kubectl -n kubesphere-monitoring-system create secret generic kube-etcd-client-certs --from-file=etcd-client-ca.crt="$(echo "$flags" | grep -oP 'etcd-cafile=\K[\w./-]+')" --from-file=etcd-client.crt="$(echo "$flags" | grep -oP 'etcd-certfile=\K[\w./-]+')" --from-file=etcd-client.key="$(echo "$flags" | grep -oP 'etcd-keyfile=\K[\w./-]+')"
  - text:
      en: If etcd uses no TLS, or you do not need its metrics, an empty Secret is enough.
      zh: 如果 etcd 未启用 TLS，或不需要它的监控数据，创建一个空的 Secret 即可。
    command: kubectl -n kubesphere-monitoring-system create secret generic kube-etcd-client-certs
examples:
  fires:
    - 'Warning  FailedMount  9s (x8 over 4m)  kubelet  MountVolume.SetUp failed for volume "secret-kube-etcd-client-certs" : secret "kube-etcd-client-certs" not found'
    - "Unable to attach or mount volumes: unmounted volumes=[secret-kube-etcd-client-certs], unattached volumes=[config secret-kube-etcd-client-certs]: timed out waiting for the condition"
  quiet:
    - "Unable to attach or mount volumes: unmounted volumes=[prometheus-k8s-db], unattached volumes=[config secret-kube-etcd-client-certs]: timed out waiting for the condition"
