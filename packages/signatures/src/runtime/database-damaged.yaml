id: runtime.database-damaged
severity: critical
scope: host
match:
  - any:
      &bolt [
        invalid freelist page,
        failed to get all reachable pages,
        invalid page type,
        "assertion failed: Page expected to be",
        already freed,
      ]
    all: [panic]
    alongside:
      {
        any:
          [
            containerd/containerd/metadata,
            containerd/v2/core/metadata,
            containerd/containerd/snapshots,
            docker/libnetwork,
            moby/buildkit,
          ],
      }
    confidence: confirmed
  - any: *bolt
    pattern: '\b(?:containerd|dockerd)\[\d+\]'
  - all: [failed to recover state, failed to reserve]
    confidence: confirmed
  - all: [error while opening volume store metadata database, invalid database]
    confidence: confirmed
breaks: [runtime, kubelet, pod-start]
explains: [runtime.container-name-conflict]
resolvedBy: [runtime, restart]
window: never
title:
  en: The runtime's own database is damaged
  zh: 运行时自身的数据库已损坏
cause:
  en: containerd or Docker on {{host|the node}} exits while it reads its records of containers and images, as happens after a power cut or a full disk. This is not etcd's data.
  zh: "{{host|该节点}} 上的 containerd 或 Docker 在读取容器和镜像记录时退出，这常见于断电或磁盘写满之后。损坏的不是 etcd 的数据。"
checks:
  - text:
      en: The lines under the error show which part was being read.
      zh: 从报错下方的内容可以看出当时在读取哪一部分。
    command: "{{>runtime-log 300}} | grep -A25 -E 'panic|fatal' | tail -n 60; df -h /var/lib"
    host: "{{host}}"
fixes:
  - text:
      en: If the disk is full, free some space first. See that a registry or an archive has every image of the node.
      zh: 如果磁盘已满，请先腾出空间。确认该节点的所有镜像在镜像仓库或镜像包中都有。
  - text:
      en: Disable the kubelet and the runtime and reboot, since containers that still run would be started a second time on the same volumes. If the host has an etcd member, see first that all others are healthy. Then rename containerd's data folder or Docker's damaged .db file, keep it, and enable and start both. containerd then has no images.
      zh: 先禁用 kubelet 和运行时的开机自启并重启主机，否则仍在运行的容器会被再启动一份，同时写同一个卷。主机上有 etcd 成员时，请先确认其余成员全部健康。然后把 containerd 的数据目录或 Docker 损坏的 .db 文件改名保留，再启用并启动这两个服务。此后 containerd 中将没有任何镜像。
    risk: loses-data
examples:
  fires:
    - |
      Mar 04 09:00:01 oak-1 containerd[700]: panic: invalid freelist page: 412, page type is leaf
      Mar 04 09:00:01 oak-1 containerd[700]: github.com/containerd/containerd/metadata.(*DB).Init(0xc000123)
    - 'Mar 04 09:00:01 oak-1 containerd[700]: time="2025-03-04T09:00:01Z" level=fatal msg="Failed to run CRI service" error="failed to recover state: failed to reserve sandbox name \"web-0_shop_1f2e_2\": name \"web-0_shop_1f2e_2\" is reserved for \"9a1f3c5e7b9d\""'
  quiet:
    - "Mar 04 09:00:01 oak-1 etcd[640]: panic: freepages: failed to get all reachable pages (page 412: multiple references)"
