id: kubesphere.login-rate-limited
severity: warning
scope: object
match:
  - any: [auth rate limit exceeded, Failed login attempts exceed]
    confidence: confirmed
captures:
  - 'username: (?<user>[\w.@-]+)'
resolvedBy: []
title:
  en: A KubeSphere account is locked after failed logins
  zh: KubeSphere 账号因多次登录失败被锁定
cause:
  en: >-
    Too many wrong passwords were tried for {{user|the user}}, so even the right one is refused for a while, ten minutes by
    default. A script or Jenkins with an old password keeps it locked.
  zh: "{{user|该用户}} 输错密码的次数过多，一段时间内（默认 10 分钟）即使密码正确也会被拒绝。如果有脚本或 Jenkins 仍在使用旧密码，账号会一直被锁定。"
checks:
  - text:
      en: See where the failed logins come from.
      zh: 查看失败的登录来自哪里。
    command: kubectl get loginrecords.iam.kubesphere.io --sort-by=.metadata.creationTimestamp | tail -20
fixes:
  - text:
      en: Correct or stop that client, and wait; the lock lifts by itself.
      zh: 改正或停止该客户端后等待，锁定会自动解除。
examples:
  fires:
    - "E0506 11:12:46.100200       1 password.go:88] auth rate limit exceeded, username: plant-ops"
  quiet:
    - "authenticateRateLimiterMaxTries: 10"
