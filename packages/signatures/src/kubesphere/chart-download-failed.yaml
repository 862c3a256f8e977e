id: kubesphere.chart-download-failed
severity: critical
scope: object
match:
  - any:
      - does not appear to be a gzipped archive
      - is not a valid chart repository or cannot be reached
      - seems to be a YAML file, but expected a gzipped archive
    confidence: confirmed
  - any: ["Error: failed to download", "FAILED: failed to download"]
    pattern: 'failed to download \W?[\w.:/-]+\W?(?: at version| \(hint|$)'
    none: [binary]
    carriers: [command, text]
  - all: [failed to fetch http]
    pattern: 'failed to fetch \S+(?:\.tgz|index\.yaml) : [45]\d\d'
    confidence: confirmed
  - any:
      [
        dial tcp,
        "x509: certificate",
        connection reset by peer,
        TLS handshake timeout,
        context deadline exceeded,
        "tgz: EOF",
      ]
    all: [.tgz]
    pattern: '(?:Error|FAILED): Get \W?https?://\S+\.tgz\b'
    confidence: confirmed
  - any: [charts.kubesphere.io, charts.kubesphere.com.cn]
    pattern: 'Get \W?https?://charts\.kubesphere\.\S+\.tgz\W*: '
  - any: [failed to load chart data, failed to fetch chart data]
  - all: [failed to do request, "Error: "]
    pattern: 'https://\S+/v2/\S*/ks-core/manifests/'
captures:
  - '(?<url>https?://[\w.:-]+/[\w./-]*(?:\.tgz|index\.yaml))'
explains:
  [kubesphere.installer-task-failed, kubesphere.extension-failed, cert.unknown-authority, image.registry-unreachable]
resolvedBy: []
endedBy:
  - any: [Welcome to KubeSphere, has been upgraded. Happy Helming, "STATUS: deployed"]
title:
  en: Helm could not get the chart
  zh: Helm 未能获取 Chart
cause:
  en: >-
    {{url|The chart's address}} cannot be reached, or answers with something else, such as a web page. The chart has moved, a
    proxy or DNS is in the way, or the site has no route there.
  zh: "{{url|Chart 的地址}} 无法访问，或者返回的是网页等其他内容。可能是 Chart 已迁移、被代理或 DNS 拦截，或者现场网络无法到达该地址。"
checks:
  - text:
      en: From where Helm runs, see what the address returns. For an extension or an app, that is a pod in kubesphere-system.
      zh: 在运行 Helm 的位置查看该地址返回什么。扩展组件和应用是由 kubesphere-system 中的 Pod 下载的。
    command: curl -sSIL -m 10 {{url}}
fixes:
  - text:
      en: >-
        On a connected machine, get the chart from the address in its current manual, carry it over, and give Helm the local .tgz. Or
        serve it from a repository on the site. This must print its name and version.
      zh: 在能联网的机器上按最新文档中的地址下载 Chart，拷贝到现场后让 Helm 使用本地的 .tgz，或放入现场的 Chart 仓库。以下命令应能输出它的名称和版本。
    command: helm show chart "${CHART_FILE:?}"
examples:
  fires:
    - "Error: file '/tmp/plant-web-0.3.1.tgz' does not appear to be a gzipped archive; got 'text/plain; charset=utf-8'"
    - 'Error: Get "https://charts.plant.example/main/ks-core-1.1.3.tgz": dial tcp: lookup charts.plant.example on 10.20.0.2:53: no such host'
    - 'Error: looks like "https://charts.plant.example" is not a valid chart repository or cannot be reached: failed to fetch https://charts.plant.example/index.yaml : 404 Not Found'
  quiet:
    - "install.go:242: [debug] CHART PATH: /root/.cache/helm/repository/ks-core-1.1.3.tgz"
