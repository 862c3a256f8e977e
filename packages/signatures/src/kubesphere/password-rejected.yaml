id: kubesphere.password-rejected
severity: warning
scope: object
match:
  # In a log, that is one user's slip.
  - all: [incorrect password]
    any: [invalid_grant, "Unauthorized: incorrect"]
    carriers: [command, text]
resolvedBy: []
title:
  en: KubeSphere rejects the user name or the password
  zh: KubeSphere 提示用户名或密码错误
cause:
  en: >-
    ks-apiserver is working, and found no user with that password. The first password of admin holds only until the first login,
    and a member cluster takes the host's accounts.
  zh: ks-apiserver 工作正常，只是用户名与密码不匹配。admin 的初始密码只在首次登录前有效；成员集群使用的是主集群的账号。
checks:
  - text:
      en: See that the user exists and is Active.
      zh: 确认该用户存在且状态为 Active。
    command: kubectl get users.iam.kubesphere.io
fixes:
  - text:
      en: If another administrator can log in, have them set the password under Access Control in the console.
      zh: 如果其他管理员仍能登录，可请其在控制台的“访问控制”中重设密码。
  - text:
      en: On the host cluster, set a new password of 8 or more characters, with a digit and both cases. ks-controller-manager encrypts it.
      zh: 在主集群上设置新密码（至少 8 位，包含数字和大小写字母），ks-controller-manager 会将其加密。
    command: kubectl patch users.iam.kubesphere.io "${ACCOUNT:?}" --type=merge -p "{\"metadata\":{\"annotations\":{\"iam.kubesphere.io/password-encrypted\":null}},\"spec\":{\"password\":\"${NEW_PASSWORD:?}\"}}"
    risk: disrupts
examples:
  fires:
    - '{"error":"invalid_grant","error_description":"incorrect password"}'
  quiet:
    - "E0506 11:12:46.100200       1 handler.go:380] Unauthorized: incorrect password"
