id: runtime.not-running
severity: critical
scope: host
match:
  - # cAdvisor probes every runtime at the kubelet's start, and logs those that are absent.
    any: [Cannot connect to the Docker daemon, failed to connect to the docker API at]
    none:
      &probes [container factory, Docker not connected, api service, permission denied, "daemon at tcp://", "[reset]"]
    carriers: [event, status, log, text]
  - # From an installer. The error of a docker command itself is judged in not-running.ts.
    all: [Cannot connect to the Docker daemon]
    any: ["[ERROR", "FAILED!", Failed to exec, failed to run, exit status, exited with]
    carriers: [command]
  - any: [container runtime is not running, docker service is not active, "[ERROR Service-Docker]"]
    none: [permission denied]
  - # Without an endpoint, crictl tries each known socket in turn and complains of those that are absent.
    any: ["containerd.sock: connect:", "docker.sock: connect:", "dockerd.sock: connect:", "crio.sock: connect:"]
    none: [container factory, not connected, api service, permission denied, connect to the docker API]
    without: { all: [using default endpoints] }
  - any: ["containerd.sock: timeout", "containerd.sock: context deadline exceeded"]
    none: [container factory, api service, Reconnecting]
    confidence: possible
  - any:
      - Failed to start Docker Application Container Engine
      - Failed to start docker.service
      - Failed to start containerd
      - Failed to start CRI Interface for Docker
      - Job for docker.service failed
      - Job for containerd.service failed
      - Dependency failed for Docker Application Container Engine
  - # Other daemons start with the same words, so what follows must be dockerd's.
    any: ["failed to start daemon:", "Error starting daemon:"]
    pattern: "docker|graphdriver|network controller|containerd|pid file|layerstore|cgroup|selinux|iptables|volume store|registry|log opt|mirror"
  - any: ["failed to start daemon:", "Error starting daemon:"]
    from: [docker]
    alongside: { any: [docker.service, Docker Application Container Engine] }
  - all: [container runtime is down]
    none: [2562047h]
    carriers: [status]
  - # A starting kubelet says this a few times before its first check of the runtime.
    all: [container runtime is down]
    none: [2562047h]
    atLeast: 3
    without:
      { any: [Starting kubelet main sync loop, Starting to sync pod status, 2562047h, may not have completed yet] }
  - all: [container runtime is down]
    none: [2562047h]
    atLeast: 10
  - all: [and the endpoint has been started]
    none: [dockershim.sock]
    without: { all: [using default endpoints] }
    confidence: possible
  - # crictl has tried every socket that it knows.
    all: [validate service connection, code = Unavailable]
    carriers: [log]
    levels: [fatal]
    without: { all: ["sock: connect: permission denied"] }
captures:
  - '\b(?<unit>docker|containerd|crio)\.(?:sock|service)'
needs: [runtime]
breaks: [kubelet, pod-start, container]
explains:
  - node.pleg-unhealthy
  - node.kubelet-config-missing
  - controlplane.apiserver-etcd-unreachable
  - kubekey.etcd-health-check-failed
  - workload.stuck-terminating
  - controlplane.kubeconfig-missing
resolvedBy: [runtime, node]
endedBy:
  - any:
      [
        Daemon has completed initialization,
        Started Docker Application Container Engine,
        Starting kubelet main sync loop,
        NodeReady,
      ]
window: 3m
title:
  en: The container runtime is not running
  zh: 容器运行时没有运行
cause:
  en: Nothing answers on the runtime's socket on {{host|the node}}. The service is stopped or fails at start, or its client names the wrong socket. The kubelet cannot start or watch containers without it.
  zh: "{{host|该节点}} 上容器运行时的 socket 没有响应：服务已停止、启动失败，或者客户端配置的 socket 路径不对。没有运行时，kubelet 无法启动和管理容器。"
checks:
  - text:
      en: See which service is down.
      zh: 查看是哪个服务没有运行。
    command: systemctl status {{>runtime-units}} --no-pager
    unless: { unitState: "*" }
    host: "{{host}}"
  - text:
      en: Read why it stopped. The reason is in the daemon's own last lines, above systemd's.
      zh: 查看停止的原因。真正的原因在守护进程自己输出的最后几行，位于 systemd 的提示之前。
    command: "{{>runtime-log 80}}"
    host: "{{host}}"
fixes:
  - use: unmask-unit
  - text:
      en: Correct what the log names, then start the runtime and enable it at boot.
      zh: 按日志排除问题后，启动运行时并设为开机自启。
    command: systemctl enable --now {{runtime}}
    host: "{{host}}"
    when: { runtime: [docker, containerd] }
    unless: { installer: [k3s, rke2] }
  - text:
      en: Correct what the log names, then start the runtime that the kubelet uses (docker, containerd or crio), and enable it at boot.
      zh: 按日志排除问题后，启动 kubelet 所用的运行时（docker、containerd 或 crio），并设为开机自启。
    command: systemctl enable --now {{unit}}
    host: "{{host}}"
    unless: { runtime: [docker, containerd], installer: [k3s, rke2] }
  - text:
      en: Correct what the log names, then start the {{installer}} service, which runs its own containerd. If it is set to use Docker, start that first.
      zh: 按日志排除问题后，启动 {{installer}} 服务，它会拉起自带的 containerd。如果配置为使用 Docker，请先启动 Docker。
    when: { installer: [k3s, rke2] }
  - text:
      en: If the service runs, correct the socket's path in /etc/crictl.yaml, in the kubelet's --container-runtime-endpoint or in kubeadm's --cri-socket.
      zh: 如果服务其实在运行，请改正 /etc/crictl.yaml、kubelet 的 --container-runtime-endpoint 或 kubeadm 的 --cri-socket 中的 socket 路径。
    unless: { unitState: "*" }
examples:
  fires:
    - "Cannot connect to the Docker daemon at unix:///var/run/docker.sock. Is the docker daemon running?"
    - 'Mar 04 09:00:01 oak-1 kubelet[911]: E0304 09:00:01.000000 911 run.go:74] "command failed" err="failed to run Kubelet: validate service connection: rpc error: code = Unavailable desc = connection error: desc = \"transport: Error while dialing: dial unix /run/containerd/containerd.sock: connect: no such file or directory\""'
    - "Mar 04 09:00:01 oak-1 systemd[1]: Failed to start Docker Application Container Engine."
    - |
      ● containerd.service - containerd container runtime
         Loaded: loaded (/usr/lib/systemd/system/containerd.service; enabled; vendor preset: disabled)
         Active: failed (Result: exit-code) since Tue 2025-03-04 09:00:01 CST; 5min ago
    - |
      $ sudo crictl ps
      WARN[0000] runtime connect using default endpoints: [unix:///run/containerd/containerd.sock unix:///run/crio/crio.sock unix:///var/run/cri-dockerd.sock].
      ERRO[0000] validate service connection: validate CRI v1 runtime API for endpoint "unix:///run/containerd/containerd.sock": rpc error: code = Unavailable desc = connection error: desc = "transport: Error while dialing: dial unix /run/containerd/containerd.sock: connect: no such file or directory"
      FATA[0000] validate service connection: validate CRI v1 runtime API for endpoint "unix:///var/run/cri-dockerd.sock": rpc error: code = Unavailable desc = connection error: desc = "transport: Error while dialing: dial unix /var/run/cri-dockerd.sock: connect: no such file or directory"
  quiet:
    - "I0304 09:00:01.000000 811 plugin.go:41] CRI-O not connected: dial unix /var/run/crio/crio.sock: connect: no such file or directory"
    - |
      [root@oak-1 ~]# docker ps
      Cannot connect to the Docker daemon at unix:///var/run/docker.sock. Is the docker daemon running?
      [root@oak-1 ~]# crictl version
      Version:  0.1.0
      RuntimeName:  containerd
      RuntimeVersion:  v1.7.13
      RuntimeApiVersion:  v1
    - "Mar 04 09:00:01 oak-1 kubelet[911]: I0304 09:00:01.000000 911 factory.go:219] Registration of the crio container factory failed: dial unix /var/run/crio/crio.sock: connect: no such file or directory"
    - "Mar 04 09:00:01 oak-1 kubelet[911]: I0304 09:00:01.000000 911 kubelet.go:1823] skipping pod synchronization - [container runtime is down]"
    - "Got permission denied while trying to connect to the Docker daemon socket at unix:///var/run/docker.sock: dial unix /var/run/docker.sock: connect: permission denied"
    - "Mar 04 09:00:01 oak-1 kubelet[911]: W0304 09:00:01.000000 911 manager.go:161] unable to connect to containerd api service: dial unix /run/containerd/containerd.sock: connect: no such file or directory"
    - |
      [preflight] Running pre-flight checks
      [reset] Stopping the kubelet service
      W0301 11:00:01.300000   6100 cleanupnode.go:93] [reset] Failed to remove containers: output: Cannot connect to the Docker daemon at unix:///var/run/docker.sock. Is the docker daemon running?
      [reset] Deleting contents of stateful directories: [/var/lib/kubelet /var/lib/dockershim /var/run/kubernetes /var/lib/cni]
