id: image.rke2-runtime-unavailable
severity: critical
scope: host
match:
  - all: [failed to get runtime image, rke2-runtime]
    confidence: confirmed
captures:
  - 'runtime image (?<image>\S+?): '
breaks: [api, runtime, kubelet]
explains:
  - controlplane.unit-failed
  - image.registry-unreachable
  - image.registry-untrusted-cert
  - image.registry-plain-http
  - image.not-found
  - image.auth-failed
  - cert.unknown-authority
resolvedBy: [restart]
endedBy:
  - any: [containerd is now running, is up and running]
title:
  en: RKE2 cannot get the image that holds its programs
  zh: RKE2 无法获取包含其程序的镜像
cause:
  en: RKE2 unpacks containerd and the kubelet from {{image|rke2-runtime}}. No local archive on {{host|the node}} has that version, and the pull fails for the reason at the end of the message.
  zh: RKE2 要从 {{image|rke2-runtime}} 中解压出 containerd 和 kubelet。{{host|该节点}} 的本地镜像包中没有这个版本，拉取也失败了，原因见报错末尾。
checks:
  - text:
      en: Compare the version with the archives.
      zh: 对比 RKE2 版本与本地镜像包。
    command: rke2 --version; ls -l {{rancherDir|/var/lib/rancher/rke2}}/agent/images
    host: "{{host}}"
fixes:
  - text:
      en: Put the rke2-images archive of exactly that version in that directory, or push it to your registry and set system-default-registry. The registry's CA and account go in /etc/rancher/rke2/registries.yaml.
      zh: 把版本完全一致的 rke2-images 镜像包放入该目录，或推送到私有仓库并设置 system-default-registry。仓库的 CA 和账号写在 /etc/rancher/rke2/registries.yaml 中。
examples:
  fires:
    - 'time="2025-03-04T09:00:01Z" level=fatal msg="failed to get runtime image index.docker.io/rancher/rke2-runtime:v1.28.9-rke2r1: all endpoints failed: Get \"https://index.docker.io/v2/\": dial tcp 203.0.113.9:443: i/o timeout"'
  quiet:
    - time="2025-03-04T09:00:01Z" level=info msg="Pulling runtime image index.docker.io/rancher/rke2-runtime:v1.28.9-rke2r1"
