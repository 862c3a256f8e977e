id: storage.nfs-version-unsupported
severity: critical
scope: object
match:
  - all: [requested NFS version or transport protocol is not supported]
    confidence: confirmed
  - any: ["mount.nfs: Protocol not supported", "mount.nfs4: Protocol not supported", "mount.nfs: 不支持的协议"]
  - all: [mount.nfs, Program/version mismatch]
captures:
  - '-t nfs4? (?:-o \S+ )?(?<server>[\w.-]+):/'
  - '[ 、](?<server>[\w.-]+):/\w'
breaks: [pod-start, provisioning]
title:
  en: Client and server share no NFS version
  zh: 客户端与服务器没有共同支持的 NFS 版本
cause:
  en: >-
    mount.nfs runs, but {{server|the server}} or the node's kernel does not offer the version or transport that it
    asks for. A server whose NFS service is stopped while rpcbind runs gives the same answer.
  zh: mount.nfs 可以运行，但 {{server|服务器}} 或节点内核不支持所请求的版本或传输协议。如果服务器的 NFS 服务已停止而 rpcbind 仍在运行，也会出现同样的报错。
checks:
  - text:
      en: List the versions that the server offers. With no nfs row at all, start nfs-server there.
      zh: 列出服务器提供的版本。如果完全没有 nfs 这一行，请在服务器上启动 nfs-server。
    command: rpcinfo -p {{server}}
    host: "{{host}}"
fixes:
  - text:
      en: >-
        Set an offered version, such as nfsvers=3, in mountOptions of both the PersistentVolume and its StorageClass;
        or enable the version in /etc/nfs.conf on the server. Longhorn's shared volumes need NFS 4.1 in the node's
        kernel.
      zh: 在 PersistentVolume 及其 StorageClass 的 mountOptions 中指定服务器支持的版本（如 nfsvers=3），或在服务器的 /etc/nfs.conf 中启用所需版本。Longhorn 的共享卷要求节点内核支持 NFS 4.1。
examples:
  fires:
    - |
      Output: mount.nfs: requested NFS version or transport protocol is not supported
    - |
      Output: mount.nfs: Protocol not supported for 10.20.0.9:/srv/media on /var/lib/kubelet/pods/7c1e/volumes/kubernetes.io~nfs/media
  quiet:
    - |
      mount.nfs: trying text-based options 'vers=4.2,addr=10.20.0.9'
      mount.nfs: mount(2): Protocol not supported
      mount.nfs: trying text-based options 'vers=4.1,addr=10.20.0.9'
