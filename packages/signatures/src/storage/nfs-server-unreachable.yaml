id: storage.nfs-server-unreachable
severity: critical
scope: object
match:
  - all: [mount.nfs]
    pattern: 'mount\.nfs4?: (?:Connection timed out|Connection refused|No route to host|Network is unreachable|连接超时|拒绝连接|没有到主机的路由)'
    confidence: confirmed
  # With -v, each attempt is printed, and a later one may succeed.
  - all: [mount.nfs]
    pattern: 'mount\(2\): (?:Connection timed out|Connection refused|No route to host)|portmap query failed: RPC: (?:Timed out|Unable to receive|Remote system error)|mount to NFS server \S+ failed'
    without: { any: [access denied by server, reason given by server, requested NFS version] }
  - all: ["nfs: server", not responding]
  - all: ["clnt_create: RPC:"]
    any: [Port mapper failure, Unable to receive, Timed out, Program not registered]
    # A server that offers only NFSv4 does not answer showmount either.
    confidence: possible
  # BusyBox's mount.
  - all: ["mount: mounting"]
    pattern: 'mounting [\w.-]+:/\S* on \S+ failed: (?:Connection refused|(?:Connection|Operation) timed out|Host is unreachable|No route to host)'
    confidence: possible
captures:
  - '-t nfs4? (?:-o \S+ )?(?<server>[\w.-]+):/'
  - 'nfs: server (?<server>[\w.-]+) '
  - 'mounting (?<server>[\w.-]+):/'
  - '[ 、](?<server>[\w.-]+):/\w'
endedBy:
  - all: ["nfs: server"]
    pattern: 'nfs: server (?<server>[\w.-]+) OK'
breaks: [pod-start, provisioning]
title:
  en: The NFS server does not answer
  zh: NFS 服务器没有响应
cause:
  en: >-
    The node {{host|in question}} gets no NFS service from {{server|the server's address}}. A refusal means that the
    service is stopped; a time-out or "no route to host" means a firewall, a wrong address or a dead machine.
  zh: "{{host|节点}} 连不上 {{server|服务器}} 的 NFS 服务。连接被拒绝说明服务未运行；超时或“no route to host”则说明有防火墙拦截、地址有误或主机已宕机。"
checks:
  - text:
      en: Try the NFS port from the node.
      zh: 从节点测试 NFS 端口。
    command: timeout 5 bash -c 'echo > /dev/tcp/{{server}}/2049' && echo open
    host: "{{host}}"
  - text:
      en: On the server, see whether the service runs.
      zh: 在服务器上查看服务是否在运行。
    command: systemctl status nfs-server
    host: "{{server}}"
fixes:
  - text:
      en: On the server, start the service and have it start at boot.
      zh: 在服务器上启动服务，并设为开机自启。
    command: systemctl enable --now nfs-server
    host: "{{server}}"
  - text:
      en: On the server, open TCP 2049 to the nodes. NFSv3 needs rpcbind (111) and mountd too.
      zh: 在服务器上对各节点放行 TCP 2049；NFSv3 还需要 rpcbind（111）和 mountd。
    command: firewall-cmd --add-service=nfs --add-service=rpc-bind --add-service=mountd && firewall-cmd --permanent --add-service=nfs --add-service=rpc-bind --add-service=mountd
    host: "{{server}}"
    site: { os: [rhel, suse] }
  - text:
      en: On the server, open TCP 2049 to the nodes. NFSv3 needs rpcbind (111) and mountd too.
      zh: 在服务器上对各节点放行 TCP 2049；NFSv3 还需要 rpcbind（111）和 mountd。
    command: ufw allow 2049/tcp && ufw allow 111
    host: "{{server}}"
    site: { os: debian }
examples:
  fires:
    - |
      Warning  FailedMount  1m (x5 over 14m)  kubelet  MountVolume.SetUp failed for volume "media" : mount failed: exit status 32 Output: mount.nfs: Connection timed out
    - |
      mount.nfs: mount(2): No route to host
    - |
      Mar 04 09:12:01 worker-b kernel: nfs: server 10.20.0.9 not responding, still trying
    - |
      clnt_create: RPC: Port mapper failure - Unable to receive: errno 113 (No route to host)
    - |
      mount: mounting 10.20.0.9:/srv/media on /mnt/media failed: Connection refused
  quiet:
    - |
      Mar 04 09:12:01 worker-b kernel: nfs: server 10.20.0.9 not responding, still trying
      Mar 04 09:12:09 worker-b kernel: nfs: server 10.20.0.9 OK
    - |
      mount.nfs: trying text-based options 'vers=3,addr=172.20.3.9'
      mount.nfs: portmap query failed: RPC: Remote system error - Connection refused
      mount.nfs: requested NFS version or transport protocol is not supported
    - |
      mount.nfs: mount(2): Protocol not supported
      mount.nfs: portmap query failed: RPC: Timed out
      mount.nfs: access denied by server while mounting 172.20.3.9:/data
