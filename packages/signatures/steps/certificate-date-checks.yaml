- text:
    en: The input does not show whose certificate it is. Find the address that the program calls, and compare the dates served there with the clock.
    zh: 输入中看不出这是谁的证书。请找到程序访问的地址，将其证书的有效期与当前时间对比。
  command: date -u; openssl s_client -connect ADDRESS:PORT </dev/null 2>/dev/null | openssl x509 -noout -subject -dates
  when: { peer: unknown }
  unless: { file: "*" }
- text:
    en: Nothing shows that {{file}} is the control plane's. See whom it is for, and who issued it.
    zh: 看不出 {{file}} 属于控制平面。请查看它签发给谁、由谁签发。
  command: openssl x509 -noout -subject -issuer -dates -in {{file}}
  host: "{{host}}"
  needs: [file]
  when: { peer: unknown }
- use: foreign-certificate-check
- text:
    en: On each master, check the clock and list the end dates; kubeadm and KubeKey issue most certificates on one day, for one year.
    zh: 在每台 master 上核对时间并列出到期日；kubeadm 和 KubeKey 签发的证书大多同日签发，有效期一年。
  command: date; {{>kubeadm-certs}} check-expiration
  when: { peer: [control-plane, unknown] }
- text:
    en: That list leaves out the kubelet's certificate.
    zh: 上面的列表不包含 kubelet 的证书。
  command: openssl x509 -noout -enddate -in /var/lib/kubelet/pki/kubelet-client-current.pem
  when: { peer: [control-plane, unknown], layout: kubeadm }
- text:
    en: Nor does it have those of KubeKey's etcd, which kubeadm does not renew.
    zh: 该列表也不包含 KubeKey 部署的 etcd 的证书，kubeadm 不会为它们续期。
  command: openssl x509 -noout -enddate -in /etc/ssl/etcd/ssl/member-$(hostname).pem
  site: { installer: kubekey }
  when: { peer: [control-plane, unknown] }
  unless: { etcd: static-pod }
- text:
    en: On each master, check the clock and list the end dates.
    zh: 在每台 master 上核对时间并列出到期日。
  command: date; {{>list-end-dates}}
  when: { peer: [control-plane, unknown] }
- text:
    en: The certificate is the webhook's own, not the control plane's. Find the Secret that holds it.
    zh: 过期的是 Webhook 自己的证书，与控制平面无关。找到存放它的 Secret。
  command: kubectl -n {{serviceNamespace}} get secrets
  when: { peer: webhook }
