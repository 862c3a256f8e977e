- text:
    en: If etcd.yaml was moved out of the manifests folder there, put it back. The command overwrites nothing.
    zh: 若该主机的 etcd.yaml 被移出了 manifests 目录，请放回原处。此命令不会覆盖任何文件。
  command: cp -n "${MOVED_MANIFEST:?}" /etc/kubernetes/manifests/etcd.yaml
  when: { etcdSetup: manifest }
