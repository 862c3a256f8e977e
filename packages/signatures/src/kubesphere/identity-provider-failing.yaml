id: kubesphere.identity-provider-failing
severity: warning
scope: object
match:
  - any:
      - failed to create oidc provider
      - "oidc: failed to get token"
      - "cas: failed to validate service ticket"
      - failed to exchange identity for
      - failed to get identity provider configuration
    from: [ks-apiserver]
  - all: [failed to create identity provider]
    from: [ks-apiserver]
resolvedBy: []
title:
  en: KubeSphere cannot log users in through its identity provider
  zh: KubeSphere 无法通过第三方身份提供者登录
cause:
  en: >-
    ks-apiserver's exchange with the OIDC, CAS or OAuth server failed. The end of the error tells whether that server is out of
    reach, untrusted, or rejects the client's secret or redirect address. Local accounts are not affected.
  zh: ks-apiserver 与 OIDC、CAS 或 OAuth 服务器交互失败。报错末尾会说明是服务器不可达、证书不受信任，还是客户端密钥或回调地址被拒绝。本地账号不受影响。
checks:
  - text:
      en: Read the whole error.
      zh: 查看完整的报错。
    command: kubectl -n kubesphere-system logs deployment/ks-apiserver --tail=1000 | grep -iE 'oidc|identity|cas:'
fixes:
  - text:
      en: Make the issuer, client and redirect address the same on both sides, to the last slash, and see that pods can resolve and reach the issuer.
      zh: 确保两侧的 issuer、客户端和回调地址完全一致（包括末尾的斜杠），并且 Pod 能解析并访问 issuer。
examples:
  fires:
    - "E0506 11:12:46.100200       1 identity_provider.go:110] failed to create identity provider plant-sso: failed to create oidc provider: 404 Not Found"
  quiet:
    - I0506 11:12:46.100200       1 identity_provider.go:114] create identity provider plant-sso successfully
