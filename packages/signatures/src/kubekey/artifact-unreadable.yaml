id: kubekey.artifact-unreadable
severity: critical
scope: object
match:
  - any: ["[UnArchiveArtifact] exec failed", "[CheckArtifactMd5] exec failed", "unArchive "]
    pattern: 'gzip: invalid|unexpected EOF|invalid tar header|flate: corrupt|failed: EOF|\.(?:tar\.gz|tgz): no such file'
    carriers: [command, text]
  - all: [Artifact file, does not have the required extension]
captures:
  - '(?<artifact>[\w./-]+\.t(?:ar\.)?gz)\b'
endedBy:
  - any: ["success: [", "Pipeline] execute successfully", Installation is complete, Installation is successful]
title:
  en: KubeKey cannot unpack its artifact
  zh: KubeKey 无法解压制品
cause:
  en: The file given with -a is missing, cut short or no gzipped tar archive. Large artifacts are often damaged on their way to the site.
  zh: -a 指定的文件不存在、不完整，或者不是 gzip 压缩的 tar 包。体积很大的制品在拷贝到现场的过程中容易损坏。
checks:
  - text:
      en: Test it, and compare its checksum with that on the machine that exported it.
      zh: 测试该文件，并与导出机器上的校验和对比。
    command: gzip -t {{artifact}}; sha256sum {{artifact}}
fixes:
  - text:
      en: Copy it again, on a medium that takes files of over 4 GB, and give its full path.
      zh: 使用支持 4 GB 以上文件的介质重新拷贝，并指定完整路径。
examples:
  fires:
    - "failed: [LocalHost] [UnArchiveArtifact] exec failed after 1 retries: unArchive /opt/plant.tar.gz failed: unexpected EOF"
  quiet:
    - 09:14:02 CST [UnArchiveArtifactModule] UnArchive the KubeKey artifact
