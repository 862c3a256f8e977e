- text:
    en: If containerd has to be restarted, do one node first, and see that it answers again. Containers keep running.
    zh: 需要重启 containerd 时，先在一个节点上操作，并确认它恢复响应。运行中的容器不受影响。
  command: "{{>runtime-path}}containerd config dump > /dev/null && systemctl restart containerd && {{>await-cri}}"
  host: "{{host}}"
  when: { runtime: containerd }
  unless: { installer: [k3s, rke2] }
  risk: disrupts
- text:
    en: If containerd has to be restarted, do one node first, and see that it answers again. Where Docker runs too, this can restart Docker and stop its containers.
    zh: 需要重启 containerd 时，先在一个节点上操作，并确认它恢复响应。如果主机上还运行着 Docker，它可能被连带重启，容器也会停止。
  unless: { runtime: "*", installer: [k3s, rke2] }
  risk: disrupts
- text:
    en: >-
      {{installer}} runs its own containerd. If that has to be restarted, restart the {{installer}} service, one node at a time; on a server this also
      interrupts the control plane there. It writes config.toml anew at each start, so registries belong in /etc/rancher/{{installer}}/registries.yaml.
    zh: "{{installer}} 自带 containerd。需要重启时，请逐台重启 {{installer}} 服务；在 server 节点上，这也会中断该节点的控制平面。它每次启动都会重写 config.toml，镜像仓库的配置应写在 /etc/rancher/{{installer}}/registries.yaml。"
  when: { installer: [k3s, rke2] }
  unless: { runtime: docker }
  risk: disrupts
