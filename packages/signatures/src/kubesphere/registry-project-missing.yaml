id: kubesphere.registry-project-missing
severity: warning
scope: object
match:
  - any: [trying to reuse blob, writing blob, pushing image error, failed to push, "[CopyImagesToRegistry]"]
    pattern: 'project (?:(?<project>[\w.-]+) )?not found'
    confidence: confirmed
  - all: ["unauthorized: project"]
    pattern: 'project (?:(?<project>[\w.-]+) )?not found'
    carriers: [command, text]
    alongside: { all: [The push refers to] }
    confidence: confirmed
captures:
  - '(?:(?:https?|docker)://|image |repository \[)(?<registry>[\w-]+(?:\.[\w-]+)+(?::\d+)?)/'
explains: [image.not-found, image.auth-failed, kubesphere.image-push-denied]
resolvedBy: []
endedBy:
  - any: ["Finished: SUCCESS", "Pipeline] execute successfully"]
title:
  en: The Harbor project to push to does not exist
  zh: 要推送到的 Harbor 项目不存在
cause:
  en: >-
    Harbor has no project {{project|of that name}}, and a push does not create one. kk pushes to each image's own namespace, or
    to registry.namespaceOverride.
  zh: Harbor 中没有项目 {{project|（见报错）}}，推送也不会自动创建项目。kk 会推送到镜像原有的命名空间，或 registry.namespaceOverride 指定的项目。
checks:
  - text:
      en: List Harbor's projects. curl asks for the password.
      zh: 列出 Harbor 的项目，curl 会提示输入密码。
    command: curl -sS -u admin 'https://{{registry}}/api/v2.0/projects?page_size=100' | grep -o '"name":"[^"]*"'
fixes:
  - text:
      en: Create the project in Harbor, and push again.
      zh: 在 Harbor 中创建该项目，然后重新推送。
examples:
  fires:
    - "failed: [LocalHost] [CopyImagesToRegistry] exec failed after 1 retries: copy image oci:/opt/kubekey/images:ks:pause:3.9-amd64 to docker://hub.plant.example/ks/pause:3.9-amd64 failed: writing blob: initiating layer upload to /v2/ks/pause/blobs/uploads/ in hub.plant.example: unauthorized: project ks not found: project ks not found"
  quiet:
    - 'Failed to pull image "hub.plant.example/ks/pause:3.9": unauthorized: project ks not found'
