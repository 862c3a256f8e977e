id: cert.kubelet-client-expired
severity: critical
scope: host
match:
  - all: ["existing bootstrap client certificate", "expired"]
    confidence: confirmed
  - any:
      [
        "currently active client certificate has expired",
        "Current certificate is expired",
        "client certificate has expired and the server is not responsive",
      ]
    confidence: confirmed
  - all: ["No valid client certificate is found but the server is not responsive"]
    confidence: possible
captures:
  - 'is expired: (?<date>\d{4}-\d\d-\d\d)'
breaks: [kubelet]
explains:
  [
    cert.expired,
    cert.outside-validity,
    node.kubelet-kubeconfig-missing,
    controlplane.credentials-rejected,
    node.hostname-mismatch,
    workload.rbac-forbidden,
  ]
resolvedBy: []
endedBy:
  - any: ["Successfully registered node", "Certificate rotation detected"]
title:
  en: The kubelet's client certificate has expired
  zh: kubelet 的客户端证书已过期
cause:
  en: >-
    The certificate with which the kubelet on {{host|the node}} signs in ended on {{date|a past date}}. It can be rotated only while it is valid,
    and `kubeadm certs renew` does not cover it. The missing bootstrap-kubelet.conf is only a consequence.
  zh: "{{host|该节点}} 上 kubelet 用于认证的证书已过期（到期日：{{date|未知}}）。该证书只能在有效期内自动轮换，`kubeadm certs renew` 也不会更新它。提示缺少 bootstrap-kubelet.conf 只是连带现象。"
checks:
  - text:
      en: Read its end date. Before 1.17, the first master's kubelet.conf embeds a certificate that is never rotated.
      zh: 查看到期时间。1.17 之前，第一台 master 的 kubelet.conf 内嵌的证书不会轮换。
    command: openssl x509 -noout -enddate -in /var/lib/kubelet/pki/kubelet-client-current.pem; grep -c client-certificate-data /etc/kubernetes/kubelet.conf
    host: "{{host}}"
    when: { layout: kubeadm }
    unless: { date: "*" }
  - text:
      en: On a master, see whether the control plane's certificates have ended too, and renew those first.
      zh: 在 master 上检查控制平面证书是否也已过期，如是请先续期。
    command: "{{>kubeadm-certs}} check-expiration"
  - text:
      en: Read the end date of the certificate that the kubelet's kubeconfig names or holds.
      zh: 查看 kubelet 的 kubeconfig 所引用或内嵌的证书何时到期。
    command: grep client-certificate {{>kubelet-kubeconfig}} | cut -c1-120
    host: "{{host}}"
    unless: { layout: kubeadm }
fixes:
  - text:
      en: See first that the node's clock is right, and that the control plane's own certificates are valid. The kubelet can get no new one otherwise.
      zh: 请先确认节点时钟正确，且控制平面自身的证书仍然有效，否则 kubelet 无法获得新证书。
  - use: reissue-kubelet-kubeconfig
examples:
  fires:
    - |
      E0506 11:12:46.100200    2210 bootstrap.go:265] part of the existing bootstrap client certificate is expired: 2024-05-02 08:30:11 +0000 UTC
      F0506 11:12:46.100400    2210 server.go:274] failed to run Kubelet: unable to load bootstrap kubeconfig: stat /etc/kubernetes/bootstrap-kubelet.conf: no such file or directory
    - 'E0506 11:12:46.100200    2210 bootstrap.go:266] "Unhandled Error" err="part of the existing bootstrap client certificate in /etc/kubernetes/kubelet.conf is expired: 2024-05-02 08:30:11 +0000 UTC"'
    - "E0506 11:12:46.100200    2210 transport.go:112] The currently active client certificate has expired and the server is responsive, exiting."
  quiet:
    - "I0506 11:12:46.100200    2210 server.go:837] Client rotation is on, will bootstrap in background"
