id: image.content-damaged
severity: critical
scope: object
match:
  - any: [filesystem layer verification failed for digest, "archive/tar: invalid tar header"]
    pattern: "layer|tar file|ctr:|from daemon|pull"
  - any:
      [unexpected commit digest, unexpected commit size, wrong diff id calculated on extraction, failed size validation]
    pattern: "sha256:|pull"
  - all: ["content digest sha256:"]
    pattern: '(?:ctr: |pull|unpack|import|export|create container).*content digest sha256:\w+: not found'
captures:
  - '(?:image|reference) "(?<image>[^"\s]+)"'
breaks: [pod-start, image]
explains: [image.not-found]
endedBy:
  - any: [Successfully pulled image, Pulled image]
    pattern: 'pulled image "(?<image>[^"\s]+)"'
title:
  en: An image's data is incomplete or damaged
  zh: 镜像数据不完整或已损坏
cause:
  en: A part of {{image|the image}} is missing or does not match its checksum. An archive was cut short or holds one platform of several, or the copy in the registry, a cache or the node is damaged.
  zh: "{{image|该镜像}} 的一部分缺失，或与校验和不符。可能是镜像包不完整或只包含多个平台中的一个，也可能是仓库、缓存或节点上的副本已损坏。"
checks:
  - text:
      en: For an archive, compare its checksum with that of the original. For a pull, try another node.
      zh: 使用镜像包时，与源文件对比校验和；通过拉取获得时，换一个节点试试。
    command: sha256sum {{archive}}
fixes:
  - text:
      en: Copy or push the image again from a good source. With ctr, give the same --platform to pull, export and import.
      zh: 从完好的来源重新复制或推送该镜像。使用 ctr 时，pull、export 和 import 要指定相同的 --platform。
examples:
  fires:
    - "ctr: content digest sha256:41aa77b0: not found"
    - 'Warning  Failed  9s (x4 over 2m)  kubelet  Failed to pull image "hub.example.test/shop/web:2": rpc error: code = Unknown desc = filesystem layer verification failed for digest sha256:41aa'
  quiet:
    - 'time="2025-03-04T09:00:01Z" level=warning msg="failed to get usage" error="content digest sha256:41aa: not found"'
