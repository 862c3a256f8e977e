id: storage.nfs-export-denied
severity: critical
scope: object
match:
  - any: [access denied by server while mounting, "reason given by server: Permission denied"]
    confidence: confirmed
  # The server's own log, of a client.
  - all: [refused mount request from]
    any: [unmatched host, not exported, no export entry, illegal port]
    relayed: true
    confidence: confirmed
  # A "secure" export answers so when NAT has moved the client to a high port.
  - any: ["mount.nfs: Operation not permitted", "mount.nfs4: Operation not permitted"]
  # BusyBox's mount.
  - all: ["mount: mounting"]
    pattern: 'mounting [\w.-]+:/\S* on \S+ failed: (?:Permission denied)'
    confidence: possible
  # With -v, an attempt at one version can be refused and the next succeed.
  - all: ["mount.nfs: mount(2): Permission denied"]
    confidence: possible
captures:
  - 'mounting (?<server>[\w.-]+):(?<path>/[^\s"\\,]*)'
  - '-t nfs4? (?:-o \S+ )?(?<server>[\w.-]+):(?<path>/[^\s"\\,]*)'
  - 'request from (?<host>[\w.-]+) for (?<path>/\S*)'
  - '[ 、](?<server>[\w.-]+):/\w'
subject: { kind: Host, name: "{{host}}" }
breaks: [pod-start, provisioning]
title:
  en: The NFS server refuses the mount
  zh: NFS 服务器拒绝挂载
cause:
  en: >-
    The NFS server {{server|in question}} answers, but its export list does not offer {{path|the path}} to
    {{host|this node}}. The mount comes from the node's address, not the pod's. Some servers answer the same when the
    directory does not exist.
  zh: "{{server|NFS 服务器}} 有响应，但其导出列表不允许 {{host|该节点}} 挂载 {{path|该路径}}。挂载请求来自节点的地址，而不是 Pod 的地址。目录不存在时，有些服务器也会给出同样的回答。"
checks:
  - text:
      en: Compare the exported paths and client ranges with the volume's path and the node's address.
      zh: 将导出的路径和客户端网段与卷的路径、节点的地址逐一对照。
    command: showmount -e {{server}}
    host: "{{host}}"
  - text:
      en: On the NFS server, mountd logs whom it refused and why.
      zh: 在 NFS 服务器上，mountd 的日志会记录拒绝了谁以及原因。
    command: journalctl -t rpc.mountd -n 30 --no-pager
    host: "{{server}}"
fixes:
  - text:
      en: >-
        On the server, add the nodes' subnet to the path's line in /etc/exports, with no space before the bracket, and
        reload. Add the option insecure if the nodes connect through NAT.
      zh: 在服务器的 /etc/exports 中为该路径加上节点网段（括号前不能有空格），然后重新加载。如果节点经 NAT 访问，还需加上 insecure 选项。
    command: exportfs -av
    host: "{{server}}"
examples:
  fires:
    - |
      Warning  FailedMount  20s (x9 over 3m)  kubelet  MountVolume.SetUp failed for volume "media" : mount failed: exit status 32 Output: mount.nfs: access denied by server while mounting 10.20.0.9:/srv/media
    - |
      Mar 04 09:12:01 filer rpc.mountd[811]: refused mount request from 10.21.0.14 for /srv/media (/srv/media): unmatched host
    - |
      mount.nfs: Operation not permitted
    - |
      mount: mounting 10.20.0.9:/srv/media on /mnt/media failed: Permission denied
  quiet:
    - |
      Mar 04 09:12:01 filer rpc.mountd[811]: authenticated mount request from 10.21.0.14:871 for /srv/media (/srv/media)
