id: controlplane.encryption-key-mismatch
severity: critical
scope: cluster
match:
  - any: [unable to transform key, failed to decrypt data, Internal error occurred]
    pattern: "no matching prefix found|no matching key was found for the provided|invalid padding on input|identity transformer tried to read encrypted data|unable to transform key.*message authentication failed"
    confidence: confirmed
    relayed: true
breaks: [api]
explains: [workload.crash-loop]
resolvedBy: []
title:
  en: The API server cannot decrypt what etcd holds
  zh: API Server 无法解密 etcd 中的数据
cause:
  en: Objects, usually Secrets, were stored under a key that this API server does not have. The encryption configuration was replaced or removed, differs between masters, or does not belong to a restored snapshot.
  zh: 这些对象（通常是 Secret）是用当前 API Server 没有的密钥加密的。可能是加密配置被替换或删除、各 master 的配置不一致，或与恢复的快照不配套。
checks:
  - text:
      en: On each master, find the file and compare its checksum.
      zh: 在每台 master 上找到该文件并对比校验和。
    command: "{{>flags-of kube-apiserver}} | grep -oP 'encryption-provider-config=\\K\\S+' | xargs -r sha256sum"
fixes:
  - text:
      en: Find the earlier encryption configuration, on another master or in a backup, and keep a copy of every version.
      zh: 在其他 master 或备份中找到原来的加密配置，并把每个版本都保留一份副本。
  - text:
      en: Put the old key back under its old name, after the new one (the first key encrypts, and all decrypt), on all masters, and restart their API servers one at a time. Do not delete the objects; with the key they are readable again.
      zh: 在所有 master 上把旧密钥按原名称加回配置，排在新密钥之后（第一个密钥用于加密，所有密钥都可解密），再逐台重启 API Server。不要删除这些对象，找回密钥后即可读取。
    risk: disrupts
examples:
  fires:
    - 'Error from server (InternalError): Internal error occurred: unable to transform key "/registry/secrets/shop/db": no matching prefix found'
  quiet:
    - "Error from server (InternalError): Internal error occurred: resource quota evaluation timed out"
