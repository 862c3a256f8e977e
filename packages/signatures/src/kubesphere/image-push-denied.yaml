id: kubesphere.image-push-denied
severity: warning
scope: object
match:
  - all: [unauthorized to access repository, "action: push"]
    confidence: confirmed
  - any: [pushing image error, error checking push permissions, trying to reuse blob, writing blob, failed to push]
    pattern: "unauthorized|denied: (?:requested )?access|authentication required|no basic auth credentials"
    none: [some refs]
    confidence: confirmed
  - any:
      [
        "denied: requested access to the resource is denied",
        "unauthorized: authentication required",
        no basic auth credentials,
      ]
    none: [pull access denied, pull image, ErrImagePull]
    carriers: [command, text]
    alongside: { all: [The push refers to] }
captures:
  - '(?:(?:https?|docker)://|image |repository \[)(?<registry>[\w-]+(?:\.[\w-]+)+(?::\d+)?)/'
explains: [image.auth-failed]
resolvedBy: []
endedBy:
  - any: ["Finished: SUCCESS", "Pipeline] execute successfully"]
title:
  en: The registry refuses a push
  zh: 镜像仓库拒绝了推送
cause:
  en: >-
    The pusher is not logged in to this registry, or its account may not write to that project. Harbor answers the same if the
    project does not exist, and a name without a registry goes to Docker Hub.
  zh: 推送方没有登录该镜像仓库，或其账号对目标项目没有写权限。Harbor 在项目不存在时也会这样回应；镜像名称不带仓库地址时则会推送到 Docker Hub。
checks:
  - text:
      en: Check that the name is registry/project/image, that the project exists, and that the account can log in.
      zh: 确认镜像名称是“仓库地址/项目/镜像”的形式、项目已存在，且账号可以登录。
    command: curl -sSk -u {{registryUser}} https://{{registry}}/v2/
fixes:
  - text:
      en: Create the project, and let the account push to it. For KubeKey, give that account under registry.auths, keyed by the registry's exact name; give a pipeline or S2I a credential for it.
      zh: 创建该项目，并授予账号推送权限。KubeKey 需在 registry.auths 中以仓库的完整名称配置该账号；流水线或 S2I 则需配置对应的凭证。
examples:
  fires:
    - "unauthorized: unauthorized to access repository: shop/web, action: push: unauthorized to access repository: shop/web, action: push"
    - |
      The push refers to repository [hub.plant.example/shop/web]
      denied: requested access to the resource is denied
  quiet:
    - "unauthorized: unauthorized to access repository: shop/web, action: pull"
