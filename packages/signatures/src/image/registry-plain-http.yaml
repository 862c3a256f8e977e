id: image.registry-plain-http
severity: critical
scope: object
match:
  - # Docker and containerd log the same words when they fall back to HTTP for a registry that is listed as insecure.
    all: [server gave HTTP response to HTTPS client]
    none: &fallbacks [Attempting next endpoint, Error getting v2 registry, trying next host, Error logging in to]
    pattern: "/v2/|/v1/(?:_ping|users)|pull|registry|from daemon"
    confidence: confirmed
  - any: ["tls: oversized record received", first record does not look like a TLS handshake]
    none: *fallbacks
    pattern: 'https://[^/\s]+/(?:v2/(?:\W|\S+/manifests/)|v1/_ping)'
  - # The bare error, with no sign of who was asked.
    all: [server gave HTTP response to HTTPS client]
    none: [Get, Head, Post]
    carriers: [text]
captures:
  - '(?:image|reference) "(?<image>[^"\s]+)"'
  - 'https?://(?<registry>[^/"\s]+)/v[12]/'
breaks: [pod-start, image]
explains: [image.registry-unreachable]
endedBy:
  - any: [Successfully pulled image, Pulled image]
    pattern: 'pulled image "(?<image>[^"\s]+)"'
  - all: [PullImage, returns image reference]
    pattern: 'PullImage "(?<image>[^"\s]+)"'
title:
  en: The runtime expects HTTPS from a plain HTTP registry
  zh: 镜像仓库使用 HTTP，而运行时按 HTTPS 访问
cause:
  en: "{{registry|The registry}} speaks plain HTTP, and the node's runtime uses only HTTPS unless it is told otherwise. No certificate is involved, so skipping verification does not help."
  zh: "{{registry|镜像仓库}} 只提供 HTTP 服务，而节点上的容器运行时默认只使用 HTTPS。问题与证书无关，跳过证书校验并不能解决。"
checks:
  - text:
      en: Confirm that it answers over HTTP.
      zh: 确认仓库可以通过 HTTP 访问。
    command: curl -i -m 10 http://{{registry}}/v2/
    host: "{{host}}"
  - text:
      en: See which of the two ways containerd's registries are set in. Where config_path is empty, it is by mirrors.
      zh: 确认 containerd 采用哪种方式配置仓库。config_path 为空时，即为 mirrors 方式。
    command: "{{>runtime-path}}containerd config dump | grep -E 'config_path|registry\\.mirrors\\.'"
    host: "{{host}}"
    when: { layout: [kubeadm, binary] }
    unless: { registries: "*", runtime: [docker, cri-o] }
fixes:
  - text:
      en: >-
        Give {{registry|the registry}} a mirror with an http:// endpoint, and restart containerd; containers keep running. The file is replaced only if containerd can read the new one,
        and the old one is kept. Never set config_path beside mirrors: the CRI plugin then fails to load, and the node goes NotReady.
      zh: 为 {{registry|该仓库}} 添加 endpoint 为 http:// 的 mirror，然后重启 containerd，已有容器不会中断。只有 containerd 能读取新文件时才会替换，旧文件留有备份。有 mirrors 时切勿再设置 config_path，否则 CRI 插件无法加载，节点会变为 NotReady。
    command: >-
      f=/etc/containerd/config.toml && ! grep -E '^\s*config_path\s*=\s*./' $f && cp -p $f $f.new
      && printf '\n[plugins."io.containerd.grpc.v1.cri".registry.mirrors."%s"]\n  endpoint = ["http://%s"]\n' {{registry}} {{registry}} >> $f.new
      && {{>runtime-path}}containerd -c $f.new config dump | grep -F http://{{registry}} && mv --backup=numbered $f.new $f && systemctl restart containerd && {{>await-cri}}
    host: "{{host}}"
    site: { runtime: containerd, registries: mirrors }
    unless: { installer: [k3s, rke2] }
    risk: disrupts
  - text:
      en: Name the http:// address in the registry's hosts.toml, in the folder of config_path. containerd reads it at each pull, and needs no restart.
      zh: 在 config_path 目录下该仓库的 hosts.toml 中写入 http:// 地址。containerd 每次拉取时都会读取，无需重启。
    command: >-
      printf 'server = "http://%s"\n\n[host."http://%s"]\n' {{registry}} {{registry}}
      | install -D -m 644 --backup=numbered /dev/stdin {{registryFolder|/etc/containerd/certs.d}}/{{registry}}/hosts.toml
    host: "{{host}}"
    site: { runtime: containerd, registries: config_path }
    when: { layout: [kubeadm, binary] }
  - text:
      en: Add {{registry|the registry}} to insecure-registries in /etc/docker/daemon.json. A reload applies it without stopping containers. If Docker does not take the new file, the old one is put back.
      zh: 在 /etc/docker/daemon.json 中把 {{registry|该仓库}} 加入 insecure-registries。reload 即可生效，不会中断容器。若 Docker 未接受新文件，会自动恢复旧文件。
    command: >-
      f=/etc/docker/daemon.json r={{registry}} && old=$f.before-$(date +%s) && { test -s $f || echo {} | install -D -m 644 /dev/stdin $f; } && cp -p $f $old
      && { grep -q '"insecure-registries"' $f || sed -zi -E 's/\{/{\n  "insecure-registries": [],/; s/\[\],(\s*\}\s*)$/[]\1/' $f; }
      && sed -zi -E 's|("insecure-registries"\s*:\s*\[)|\1"'$r'", |; s|("'$r'"), \s*\]|\1]|' $f
      && { systemctl reload docker && sleep 3 && docker info | grep -Fw $r || ! cp -p $old $f; }
    host: "{{host}}"
    site: { runtime: docker }
  - text:
      en: In /etc/rancher/{{layout}}/registries.yaml, give {{registry|the registry}} a mirror whose endpoint begins with http://. Then restart the {{layout}} service, one node at a time.
      zh: 在 /etc/rancher/{{layout}}/registries.yaml 中为 {{registry|该仓库}} 添加 endpoint 以 http:// 开头的 mirror，然后逐个节点重启 {{layout}} 服务。
    when: { layout: [k3s, rke2] }
    unless: { runtime: docker }
    risk: disrupts
  - text:
      en: In /etc/containers/registries.conf, give {{registry|the registry}} a [[registry]] table with `insecure = true`, and reload crio.
      zh: 在 /etc/containers/registries.conf 中为 {{registry|该仓库}} 添加 [[registry]] 配置并设置 `insecure = true`，然后 reload crio。
    when: { runtime: cri-o }
  - text:
      en: The kubelet pulls again within five minutes. Every other node that may run the pod needs the same change.
      zh: kubelet 会在五分钟内重新拉取。可能运行该 Pod 的其他节点也需要同样的修改。
  - text:
      en: List it under registry.insecureRegistries in KubeKey's configuration too, so that nodes added later have it.
      zh: 同时把它写入 KubeKey 配置的 registry.insecureRegistries，以便之后新增的节点也能使用。
    when: { installer: kubekey }
examples:
  fires:
    - 'Error response from daemon: Get "https://10.8.0.40:5000/v2/": http: server gave HTTP response to HTTPS client'
    - 'Warning  Failed  9s (x4 over 2m)  kubelet  Failed to pull image "10.8.0.40:5000/ledger:2.1": failed to do request: Head "https://10.8.0.40:5000/v2/ledger/manifests/2.1": http: server gave HTTP response to HTTPS client'
  quiet:
    - 'Mar 04 09:00:01 oak-1 dockerd[812]: time="2025-03-04T09:00:01Z" level=warning msg="Error getting v2 registry: Get https://10.8.0.40:5000/v2/: http: server gave HTTP response to HTTPS client"'
    - 'Warning  Unhealthy  5s (x9 over 2m)  kubelet  Readiness probe failed: Get "https://10.244.1.7:8080/ready": http: server gave HTTP response to HTTPS client'
