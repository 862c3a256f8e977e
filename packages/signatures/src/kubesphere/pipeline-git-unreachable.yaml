id: kubesphere.pipeline-git-unreachable
severity: warning
scope: object
match:
  - any: ["fatal: unable to access", "ssh: connect to host", "ssh: Could not resolve hostname"]
    pattern: "Could not resolve|Failed (?:to )?connect|timed out|Connection refused|Connection reset|SSL|certificate|gnutls|Empty reply|Network is unreachable|No route"
    carriers: [command, text]
    alongside:
      {
        any:
          [
            hudson.plugins.git,
            Error cloning remote repo,
            Error fetching remote repo,
            returned status code 128,
            "[Pipeline]",
            "s2ibuilder",
          ],
      }
    confidence: confirmed
captures:
  - 'unable to access \W*https?://(?:[^@/\s]*@)?(?<server>[\w.-]+)[:/]'
  - '(?<repositoryUrl>(?:https?://[\w.:-]+/|git@[\w.-]+:)[\w./-]*\w)'
resolvedBy: []
endedBy:
  - all: ["Finished: SUCCESS"]
title:
  en: A pipeline cannot connect to its Git server
  zh: 流水线连不上 Git 服务器
cause:
  en: >-
    Git in the Jenkins or agent pod cannot resolve, reach or trust {{server|the server}}; the end of its error says which. Pods
    do not see the nodes' /etc/hosts or their certificates.
  zh: Jenkins 或 agent Pod 中的 Git 无法解析、访问或信任 {{server|该服务器}}，具体见报错末尾。Pod 不会使用节点上的 /etc/hosts 和证书。
checks:
  - text:
      en: Try it from the Jenkins pod.
      zh: 在 Jenkins Pod 中测试。
    command: kubectl -n kubesphere-devops-system exec deployment/devops-jenkins -- git ls-remote {{repositoryUrl}}
fixes:
  - text:
      en: >-
        Give the name to the cluster's DNS, open the way from the pods, or add the server's CA to the Jenkins and agent images. At an
        offline site, mirror the repository on a local server.
      zh: 把该域名加入集群 DNS、打通 Pod 到服务器的网络，或把服务器的 CA 加入 Jenkins 和 agent 镜像。离线环境请把仓库同步到本地的 Git 服务器。
examples:
  fires:
    - |
      ERROR: Error cloning remote repo 'origin'
      stderr: fatal: unable to access 'https://git.plant.example/shop/web.git/': Could not resolve host: git.plant.example
  quiet:
    - "ssh: connect to host 10.20.0.21 port 22: Connection refused"
