id: cert.expired
severity: critical
scope: cluster
match:
  # The end that refuses a certificate reports it, and has not the certificate.
  - all: ["certificate has expired or is not yet valid", "is after"]
    none: &registry ["pull image", "pulling image", "/v2/", "ErrImagePull"]
    confidence: confirmed
    relayed: true
  - any: ["tls: expired certificate", "the certificate has expired"]
    none: *registry
    relayed: true
  - any: ["certificate verify failed: certificate has expired", "SSL certificate problem: certificate has expired"]
    pattern: "6443|:2379|kube"
    relayed: true
  # The rows of `kubeadm certs check-expiration`.
  - any:
      [
        "admin.conf",
        "apiserver",
        "controller-manager.conf",
        "scheduler.conf",
        "front-proxy-client",
        "etcd-server",
        "etcd-peer",
      ]
    all: [UTC]
    pattern: '\d{4} \d\d:\d\d UTC\s+<invalid>'
    confidence: confirmed
captures:
  - 'current time (?<now>\d\S+) is after'
  - 'is after (?<date>\d{4}-\d\d-\d\d)'
  - '(?<date>\w{3} \d\d, \d{4}) \d\d:\d\d UTC\s+<invalid>'
  - 'https://(?<server>[\w.-]+(?::\d+)?|\[[\da-f:]+\](?::\d+)?)\S* (?:tls: failed to verify certificate: |remote error: )?(?:x509|tls):'
  - "(?<webhook>calling (?:admission )?webhook|call webhook)"
  - 'webhook\W.*?https://(?<service>[\w-]+)\.(?<serviceNamespace>[\w-]+)\.svc'
# Keeps the messages about different servers apart; the check then names the subject.
subject: { kind: Server, name: "{{server}}" }
breaks: [etcd-member, api, node-api, pod-network]
explains:
  [
    cert.outside-validity,
    controlplane.credentials-rejected,
    etcd.tls-rejected,
    kubesphere.user-webhook-failing,
    workload.crash-loop,
  ]
resolvedBy: []
title:
  en: A certificate has expired ({{date|date not shown}})
  zh: 证书已过期（{{date|日期未显示}}）
cause:
  en: "{{file|A certificate}} ended on {{date|a past date}}, and every connection that uses it is refused."
  zh: "{{file|证书}} 已于 {{date|此前}} 到期，使用它的连接都会被拒绝。"
checks:
  - use: certificate-date-checks
fixes:
  - use: renew-certificate
examples:
  fires:
    - 'E0506 11:12:46.100200       1 authentication.go:63] "Unable to authenticate the request" err="x509: certificate has expired or is not yet valid: current time 2024-05-06T03:12:46Z is after 2024-05-02T08:30:11Z"'
    - |
      CERTIFICATE                EXPIRES                  RESIDUAL TIME   CERTIFICATE AUTHORITY   EXTERNALLY MANAGED
      admin.conf                 May 02, 2024 08:30 UTC   <invalid>       ca                      no
      apiserver                  May 02, 2024 08:30 UTC   <invalid>       ca                      no
  quiet:
    - "Unable to connect to the server: x509: certificate has expired or is not yet valid"
    - "Unable to connect to the server: x509: certificate has expired or is not yet valid: current time 2024-05-06T03:12:46Z is before 2024-05-06T11:02:11Z"
    - |
      CERTIFICATE                EXPIRES                  RESIDUAL TIME   CERTIFICATE AUTHORITY   EXTERNALLY MANAGED
      admin.conf                 May 02, 2025 08:30 UTC   361d            ca                      no
