# For a member that exits at every start. One that keeps listening may be all that the cluster has left, so it is not touched.
- use: etcd-tools
  host: "{{host}}"
- text:
    en: Stop etcd on the failing member only. Where etcd works, this command and the next ones wait a minute and do nothing.
    zh: 仅在故障成员上停止 etcd。若该主机的 etcd 工作正常，本命令及后续命令会等待一分钟后退出，不做任何改动。
  command: "{{>etcd-is-down}} && {{>etcd-off}}"
  host: "{{host}}"
  risk: disrupts
- text:
    en: Stop etcd on the failing member only. KubeKey's is a service; kubeadm's stops when etcd.yaml is moved out of the manifests folder.
    zh: 仅在故障成员上停止 etcd：KubeKey 部署的是系统服务；kubeadm 部署的需将 etcd.yaml 移出 manifests 目录。
  unless: { etcdSetup: [env-file, manifest, unit-flags, k3s, rke2] }
  risk: disrupts
- text: &service
    en: Stop the service that runs etcd, on the failing member only.
    zh: 仅在故障成员上停止运行 etcd 的服务。
  command: "{{>etcd-is-down}} && systemctl stop etcd"
  host: "{{host}}"
  when: { etcdSetup: unit-flags }
  risk: disrupts
- text: *service
  command: "{{>etcd-is-down}} && systemctl stop {{>rancher-unit}}"
  host: "{{host}}"
  when: { etcdSetup: [k3s, rke2] }
  risk: disrupts
