id: controlplane.init-timed-out
severity: critical
scope: host
symptomOnly: true
match:
  - any:
      [
        error execution phase wait-control-plane,
        "couldn't initialize a Kubernetes cluster",
        could not initialize a Kubernetes cluster,
        The API server is not healthy after,
        failed while waiting for the control plane to start,
      ]
  - all: ["Unfortunately, an error has occurred"]
    alongside: { all: [Waiting for the kubelet to boot up the control plane] }
needs: [api, kubelet, runtime, etcd-member, image]
explains: [controlplane.kubeconfig-missing, controlplane.apiserver-unreachable, network.cni-not-initialized]
endedBy:
  - any: [control-plane has initialized successfully, This node has joined the cluster]
title:
  en: kubeadm gave up waiting for the control plane
  zh: kubeadm 等待控制平面启动超时
cause:
  en: kubeadm wrote the manifests on {{host|the master}}, but no API server answered in time. Common reasons are a pause image that the runtime cannot pull, cgroup drivers that differ, and an advertised address or endpoint that does not lead to this host.
  zh: kubeadm 已在 {{host|该 master}} 上写好清单，但 API Server 迟迟没有响应。常见原因有：运行时拉不到 pause 镜像、cgroup 驱动不一致，或者通告地址、控制平面地址没有指向本机。
checks:
  - text:
      en: Read the kubelet's errors. "node not found" and refused connections to port 6443 only follow from the fault.
      zh: 查看 kubelet 的报错。其中的 `node not found` 和 6443 端口拒绝连接只是连带现象。
    command: "journalctl -u kubelet -n 2000 --no-pager | grep -iE 'error|fail' | grep -vE 'nodes? [^ ]+ not found|:6443: connect: connection refused' | tail -n 30"
    host: "{{host}}"
  - text:
      en: See whether the containers were made, and read the log of one that has exited.
      zh: 查看容器是否已创建，并阅读已退出容器的日志。
    command: "{{>runtime-cli}} ps -a"
    host: "{{host}}"
  - text:
      en: See that the advertised address is one of the host's own, and that the endpoint leads here.
      zh: 确认通告地址是本机网卡上的地址，且控制平面地址指向本机。
    command: "grep -e --advertise-address /etc/kubernetes/manifests/kube-apiserver.yaml; grep server: /etc/kubernetes/admin.conf; ip -br addr"
    host: "{{host}}"
fixes:
  - text:
      en: Mend what those show before you run init again. Analyse the kubelet's log together with this output to have the cause named.
      zh: 请先解决上述检查发现的问题，再重新执行 init。把 kubelet 日志与这段输出一起分析，可以进一步确定原因。
examples:
  fires:
    - |
      [wait-control-plane] Waiting for the kubelet to boot up the control plane as static Pods from directory "/etc/kubernetes/manifests". This can take up to 4m0s
      [kubelet-check] Initial timeout of 40s passed.

      Unfortunately, an error has occurred:
          timed out waiting for the condition
    - |
      [kubelet-check] Initial timeout of 40s passed.
      error execution phase wait-control-plane: couldn't initialize a Kubernetes cluster
  quiet:
    - |
      [kubelet-check] Initial timeout of 40s passed.
      [apiclient] All control plane components are healthy after 61.5 seconds
