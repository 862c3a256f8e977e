id: kubesphere.pipeline-git-auth-failed
severity: warning
scope: object
match:
  - any:
      - "fatal: Authentication failed for"
      - "remote: HTTP Basic: Access denied"
      - "fatal: could not read Username for"
      - Permission denied (publickey
      - Host key verification failed
      - Support for password authentication was removed
      - "remote: Invalid username or password"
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
  - all: [returned status code 128]
    pattern: "Authentication failed|Access denied|could not read Username|Permission denied .publickey|Host key verification|returned error: 40[13]"
    confidence: confirmed
captures:
  - '(?<repositoryUrl>(?:https?://[\w.:-]+/|git@[\w.-]+:)[\w./-]*\w)'
resolvedBy: []
endedBy:
  - all: ["Finished: SUCCESS"]
title:
  en: The Git server refuses the pipeline's login
  zh: Git 服务器拒绝了流水线的登录
cause:
  en: >-
    The checkout reached the server, but its credential is absent, wrong or of the wrong kind, or the server's SSH host key is
    unknown. Many servers take only an access token in place of the password.
  zh: 拉取代码时已连上服务器，但凭证缺失、错误或类型不对，或者服务器的 SSH 主机密钥未被信任。许多服务器只接受访问令牌，不再接受密码。
checks:
  - text:
      en: Try the same address and credential by hand.
      zh: 用相同的地址和凭证手工测试。
    command: git ls-remote {{repositoryUrl}}
fixes:
  - text:
      en: >-
        Select a credential that may read the repository: a user name and token for an http address, an SSH key for an ssh one. For a
        host key, add it to Jenkins' known hosts.
      zh: 选择有权读取该仓库的凭证：http 地址使用用户名和令牌，ssh 地址使用 SSH 密钥。如果是主机密钥问题，请把它加入 Jenkins 的已知主机。
examples:
  fires:
    - |
      ERROR: Error cloning remote repo 'origin'
      stderr: remote: HTTP Basic: Access denied
      fatal: Authentication failed for 'https://git.plant.example/shop/web.git/'
  quiet:
    - "root@10.20.0.21: Permission denied (publickey,password)."
