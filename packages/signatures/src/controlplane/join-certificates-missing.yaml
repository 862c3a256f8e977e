id: controlplane.join-certificates-missing
severity: critical
scope: host
match:
  - all: [kubeadm-certs, This Secret might have expired]
    confidence: confirmed
  - all: [error decoding secret data with provided key]
    confidence: confirmed
  - all: [error downloading certs]
    any: [error decoding certificate key, "crypto/aes: invalid key size", does not include the required certificate]
  - any:
      [
        failure loading certificate for CA,
        failure loading key for service account,
        failure loading certificate for front-proxy CA,
        failure loading certificate for etcd CA,
      ]
    pattern: no such file
    confidence: confirmed
explains: [node.kubelet-config-missing, controlplane.file-missing]
endedBy:
  - any: [control-plane has initialized successfully, This node has joined the cluster]
title:
  en: The joining master cannot get the cluster's CA keys
  zh: 待加入的 master 拿不到集群的 CA 密钥
cause:
  en: A new master needs the CAs and the service account key of the first. kubeadm shares them for two hours, under a certificate key that changes at each upload. On {{host|this host}} that key was left out, is wrong or has expired.
  zh: 新 master 需要第一台 master 的各 CA 和 ServiceAccount 密钥。kubeadm 只共享两小时，且每次上传都会生成新的 certificate key。{{host|该主机}} 加入时没有提供这个 key，或者 key 有误、已过期。
checks:
  - text:
      en: On a working master, see whether they are still shared.
      zh: 在正常的 master 上查看共享的证书是否还在。
    command: kubectl -n kube-system get secret kubeadm-certs
fixes:
  - text:
      en: On a working master, upload them again; with an external etcd, add --config and the cluster's file. Then join with --control-plane, and --certificate-key with the key that this prints.
      zh: 在正常的 master 上重新上传；使用外部 etcd 时需加上 --config 和集群的配置文件。然后在 join 时加上 --control-plane 和 --certificate-key（取本命令输出的值）。
    command: "{{>upload-certs}}"
examples:
  fires:
    - 'error execution phase control-plane-prepare/download-certs: error downloading certs: error downloading the secret: Secret "kubeadm-certs" was not found in the "kube-system" Namespace. This Secret might have expired.'
    - "error execution phase control-plane-prepare/download-certs: error downloading certs: error decoding secret data with provided key: cipher: message authentication failed"
    - "failure loading certificate for CA: couldn't load the certificate file /etc/kubernetes/pki/ca.crt: open /etc/kubernetes/pki/ca.crt: no such file or directory"
  quiet:
    - '[download-certs] Downloading the certificates in Secret "kubeadm-certs" in the "kube-system" Namespace'
