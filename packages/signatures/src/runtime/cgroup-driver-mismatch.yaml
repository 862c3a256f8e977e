id: runtime.cgroup-driver-mismatch
severity: critical
scope: host
match:
  - any:
      - is different from docker cgroup driver
      - "misconfiguration: kubelet cgroup driver"
      - expected cgroupsPath to be of format
      - cgroup-parent for systemd cgroup should be a valid slice
      - systemd cgroup manager, but did not receive slice as parent
      - cgroupfs cgroup manager, but received systemd slice as parent
    confidence: confirmed
  - # systemctl status cuts the middle out of a long line. The kubelet calls nothing else a misconfiguration.
    any: [failed to run K, failed to create kubelet]
    pattern: 'kubelet: misconf|(?:\.\.\.|…).{0,30}(?:stemd|oupfs)"'
captures:
  - "different from (?<runtime>docker) cgroup driver"
  # The runtime's driver.
  - 'docker cgroup driver: "?(?<driver>systemd|cgroupfs)'
  - '(?:"slice:prefix:name"|cgroup-parent) for (?<driver>systemd) cgroup'
  - "(?<driver>systemd|cgroupfs) cgroup manager, but"
breaks: [runtime, kubelet, pod-start]
explains: [node.kubelet-config-missing, workload.crash-loop, controlplane.kubeconfig-missing]
resolvedBy: [object, restart]
endedBy:
  - all: [Starting kubelet main sync loop]
title:
  en: The kubelet and the runtime use different cgroup drivers
  zh: kubelet 与容器运行时的 cgroup 驱动不一致
cause:
  en: On {{host|the node}} one of them uses systemd and the other cgroupfs, so the kubelet exits or its pods cannot run. kubeadm has set the kubelet to systemd since 1.22, while Docker and containerd often default to cgroupfs.
  zh: "{{host|该节点}} 上两者一个使用 systemd，另一个使用 cgroupfs，导致 kubelet 退出或 Pod 无法运行。kubeadm 从 1.22 起默认让 kubelet 使用 systemd，而 Docker 和 containerd 往往默认使用 cgroupfs。"
checks:
  - text:
      en: Read the kubelet's driver. A flag overrides the config file.
      zh: 查看 kubelet 的驱动，命令行参数优先于配置文件。
    command: grep -iE 'cgroup-?driver' {{>kubelet-settings}}
    host: "{{host}}"
    unless: &known { driver: "*" }
  - text: &read
      en: Read the runtime's.
      zh: 查看运行时的驱动。
    command: docker info | grep -i 'cgroup driver'
    host: "{{host}}"
    site: { runtime: docker }
    unless: *known
  - text: *read
    command: "{{>runtime-path}}containerd config dump | grep SystemdCgroup"
    host: "{{host}}"
    site: { runtime: containerd }
    when: { layout: [kubeadm, binary] }
    unless: *known
fixes:
  - text:
      en: Give both the same driver. If you know which change set them apart, undoing it is enough.
      zh: 让两边使用相同的驱动。如果知道是哪次改动造成了不一致，撤销该改动即可。
  - text:
      en: >-
        Give the kubelet the runtime's driver, {{driver|systemd or cgroupfs}}, and restart it; that spares the runtime a restart. The node's pods start anew, so on a master
        see first that the other masters are healthy. The old files are kept as .bak.
      zh: 把 kubelet 的驱动改成运行时所用的 {{driver|systemd 或 cgroupfs}} 并重启 kubelet，这样不必重启运行时。该节点上的 Pod 会重新启动，若是 master，请先确认其他 master 正常。旧文件保留为 .bak。
    command: >-
      sed -i.bak -E '/^cgroupDriver:/d; s/(--cgroup-driver[= ])\w+/\1{{driver}}/' {{>kubelet-settings}}
      && sed -i '/^kind: KubeletConfiguration/a cgroupDriver: {{driver}}' /var/lib/kubelet/config.yaml
      && systemctl daemon-reload && systemctl restart kubelet
    host: "{{host}}"
    when: { layout: [kubeadm, binary] }
    risk: disrupts
  - text:
      en: Set cgroup-driver={{driver|systemd or cgroupfs}}, as the runtime has it, under kubelet-arg in /etc/rancher/{{layout}}/config.yaml, and restart the {{layout}} service.
      zh: 在 /etc/rancher/{{layout}}/config.yaml 的 kubelet-arg 中设置与运行时一致的 cgroup-driver={{driver|systemd 或 cgroupfs}}，然后重启 {{layout}} 服务。
    when: { layout: [k3s, rke2] }
    risk: disrupts
  - text:
      en: >-
        `kubeadm join` and `kubeadm upgrade` write config.yaml anew from the cluster's ConfigMap. So on a new node, and in the end on this one, give the runtime the cluster's
        driver instead: native.cgroupdriver under exec-opts in /etc/docker/daemon.json. Docker must restart for that, which stops its containers, so drain the node first.
      zh: "`kubeadm join` 和 `kubeadm upgrade` 会按集群的 ConfigMap 重写 config.yaml。因此对新节点，以及最终对这个节点，应改为让运行时使用集群的驱动：即 /etc/docker/daemon.json 中 exec-opts 的 native.cgroupdriver。这需要重启 Docker，其上的容器都会停止，请先排空节点。"
    site: { runtime: docker }
    when: { layout: kubeadm }
    risk: disrupts
  - text:
      en: >-
        `kubeadm join` and `kubeadm upgrade` write config.yaml anew from the cluster's ConfigMap, so its cgroupDriver must agree with SystemdCgroup in
        /etc/containerd/config.toml on every node: systemd with true, cgroupfs with false. Drain a node before you change that and restart containerd.
      zh: "`kubeadm join` 和 `kubeadm upgrade` 会按集群的 ConfigMap 重写 config.yaml，因此其中的 cgroupDriver 须与每个节点 /etc/containerd/config.toml 的 SystemdCgroup 一致：systemd 对应 true，cgroupfs 对应 false。修改该项并重启 containerd 之前，请先排空节点。"
    site: { runtime: containerd }
    when: { layout: kubeadm }
    risk: disrupts
examples:
  fires:
    - 'Mar 04 09:00:01 oak-1 kubelet[911]: E0304 09:00:01.000000 911 server.go:302] "Failed to run kubelet" err="failed to run Kubelet: misconfiguration: kubelet cgroup driver: \"systemd\" is different from docker cgroup driver: \"cgroupfs\""'
    - 'Warning  FailedCreatePodSandBox  7s (x9 over 5m)  kubelet  Failed to create pod sandbox: OCI runtime create failed: expected cgroupsPath to be of format "slice:prefix:name" for systemd cgroups, got "/kubepods/burstable/pod1f/9a" instead'
    - 'Mar 04 09:00:01 oak-1 kubelet[911]: F0304 09:00:01.000000 911 server.go:274] failed to run Kubelet: failed to cre...groupfs"'
  quiet:
    - '[WARNING IsDockerSystemdCheck]: detected "cgroupfs" as the Docker cgroup driver. The recommended driver is "systemd".'
