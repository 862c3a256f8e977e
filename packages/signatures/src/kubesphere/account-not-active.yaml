id: kubesphere.account-not-active
severity: warning
scope: object
match:
  - all: [account is not active]
    any: ["Internal error occurred: account", invalid_grant, "active, username:", "Unauthorized: account"]
  - all: [account is not active]
    pattern: '^\W*account is not active\W*$'
    carriers: [text]
captures:
  - 'username: (?<user>[\w.@-]+)'
resolvedBy: []
title:
  en: A KubeSphere account is not active
  zh: KubeSphere 账号未激活
cause:
  en: >-
    ks-apiserver refuses {{user|the user}}, whose state is not Active. It was disabled, or ks-controller-manager has not
    activated it, as happens to admin after an installation if the controller, its webhook or OpenLDAP is not working.
  zh: "{{user|该用户}} 的状态不是 Active，ks-apiserver 因此拒绝登录。可能是账号被禁用，也可能是 ks-controller-manager 尚未激活它；安装后如果控制器、其 Webhook 或 OpenLDAP 不正常，admin 就会如此。"
checks:
  - text:
      en: Read the users' states, and what the controller says of them.
      zh: 查看各用户的状态，以及控制器的相关日志。
    command: kubectl get users.iam.kubesphere.io; kubectl -n kubesphere-system logs deployment/ks-controller-manager --tail=500 | grep -i user
fixes:
  - text:
      en: >-
        If the state is empty, repair what that log names; the controller then activates the user. If it is Disabled, have an
        administrator enable it in the console.
      zh: 如果状态为空，请修复日志所指的问题，控制器随后会激活该用户。如果是 Disabled，请管理员在控制台中启用它。
examples:
  fires:
    - "Internal error occurred: account is not active"
  quiet:
    - "Error: the storage account is not active in this region"
