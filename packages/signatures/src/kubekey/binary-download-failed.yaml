id: kubekey.binary-download-failed
severity: critical
scope: object
match:
  - all: [SHA256 no match]
    confidence: confirmed
  - all: [Failed to download, binary]
    pattern: 'Failed to download (?<binary>[\w-]+) binary'
    none: [No SHA256 found]
    confidence: confirmed
  - any: [Failed to load kube binaries, "[DownloadBinaries] exec failed", Failed to check SHA256 of]
    none: [No SHA256 found, Unsupported architecture]
  - all: [Having a problem with accessing, KKZONE]
  - all: ["curl: ("]
    any:
      [
        storage.googleapis.com,
        kubernetes-release.pek3b.qingstor.com,
        kubernetes-helm.pek3b.qingstor.com,
        get.helm.sh,
        download.docker.com,
        github.com,
      ]
    pattern: 'curl: \(\d+\)'
    carriers: [command, text]
    alongside:
      {
        all: [downloading],
        pattern: 'downloading (?:amd64 |arm64 )?(?:kubeadm|kubelet|kubectl|kubecni|helm|crictl|etcd|docker|containerd|runc)\b',
      }
  - all: [Failed to download, iso file]
    pattern: 'Failed to download (?<binary>[\w.-]+) iso file'
  # KubeKey 4.
  - all: [") run failed", Download]
    pattern: 'task \[(?:Binary|ISO|Tools|Package|Artifact) \| (?:Download|Ensure)'
  - any: [dl.k8s.io/release, get.helm.sh, /releases/download/, download.docker.com]
    pattern: 'dial tcp|i/o timeout|connection reset|TLS handshake timeout|curl: \(\d+\)'
    carriers: [command, text]
    alongside: { all: ["task [", ") run failed"] }
endedBy:
  - any: ["[ConfigureOSModule]", Configuring operating system]
  - any: ["Pipeline] execute successfully", Installation is complete, Congratulations! Installation is successful]
title:
  en: KubeKey could not get a good copy of a binary
  zh: KubeKey 未能获取完好的二进制文件
cause:
  en: >-
    kk keeps each binary in the kubekey folder of its working directory, and downloads any that is absent or fails its checksum. That
    failed for {{binary|one of them}}. Offline, it means that the media lack this version or architecture, or that the copy is damaged.
  zh: >-
    kk 把各个二进制文件存放在工作目录的 kubekey 文件夹中，文件缺失或校验不通过时就会联网下载，而 {{binary|其中一个文件}} 获取失败。在离线环境中，这说明安装介质缺少该版本或架构，或者文件已损坏。
checks:
  - text:
      en: In the directory where kk runs, compare the versions and sizes with the cluster file. A file of a few hundred bytes is an error page.
      zh: 在运行 kk 的目录下，对照集群配置文件核对版本和文件大小。只有几百字节的文件其实是错误页面。
    command: find kubekey -type f \( -path '*amd64*' -o -path '*arm64*' \) -exec ls -l {} +
fixes:
  - text:
      en: On a connected machine, export an artifact for exactly these versions with the same kk. In mainland China, set KKZONE=cn first.
      zh: 在能联网的机器上，用同一个 kk 导出版本完全一致的制品。在中国大陆请先设置 KKZONE=cn。
    command: ./kk artifact export -m manifest-sample.yaml -o kubesphere.tar.gz
    unless: { kubekey: [1, 4] }
  - text:
      en: Carry it over, and run the same kk command again with `-a kubesphere.tar.gz`.
      zh: 把制品带到现场，再次执行原来的 kk 命令并加上 `-a kubesphere.tar.gz`。
    unless: { kubekey: [1, 4] }
  - text:
      en: There are no artifacts. Let the same kk download these versions on a connected machine, and copy its whole kubekey folder here.
      zh: 该版本没有制品功能。请在联网机器上用同一个 kk 下载这些版本，再把整个 kubekey 目录复制过来。
    site: { kubekey: 1 }
  - text:
      en: On a connected machine, export an artifact with the same kk and config.yaml, carry it over, and pass it with `-a`.
      zh: 在联网机器上用同一个 kk 和 config.yaml 导出制品，带到现场后通过 `-a` 指定。
    command: ./kk artifact export -c config.yaml
    when: { kubekey: 4 }
examples:
  fires:
    - |
      error: Pipeline[CreateClusterPipeline] execute failed: Module[NodeBinariesModule] exec failed:
      failed: [LocalHost] [DownloadBinaries] exec failed after 1 retries: Failed to download crictl binary: curl -L -o /opt/kubekey/crictl.tgz https://github.com/x error: exit status 6
    - "Failed to load kube binaries: SHA256 no match. 3f1a9c not in 77be02  /opt/kubekey/v1.18.6/amd64/helm"
    - |
      downloading amd64 kubeadm v1.23.10 ...
      curl: (6) Could not resolve host: storage.googleapis.com; Unknown error
    - |
      Error: task [Binary | Download tools to binary directory](default/create-cluster-7hq2x-b4k9d) run failed:
      [localhost][executor]: module run failed
  quiet:
    - |
      09:14:02 CST [WARN] Having a problem with accessing https://storage.googleapis.com? You can try again after setting environment 'export KKZONE=cn'
      09:14:31 CST [ConfigureOSModule] Get OS release
    - |
      09:14:02 CST message: [localhost]
      downloading amd64 kubeadm v1.23.10 ...
      09:14:03 CST message: [localhost]
      kubeadm is existed
    - "Failed to download kubeadm binary: curl -L -o kubeadm error: No SHA256 found for kubeadm. v1.27.9 is not supported."
