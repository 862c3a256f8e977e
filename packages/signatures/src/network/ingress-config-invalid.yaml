id: network.ingress-config-invalid
severity: critical
scope: object
match:
  - any: [Unexpected failure reloading the backend, Error reloading NGINX, validate.nginx.ingress.kubernetes.io]
    all: ["[emerg]"]
    none: [Permission denied, Address already in use, Address in use]
    confidence: confirmed
  - all: ["[emerg]", " in /tmp/nginx"]
    pattern: "in /tmp/nginx(?:/nginx)?-cfg"
    confidence: confirmed
captures:
  - '\[emerg\][^"]*"(?<word>[\w./-]+)"'
explains: [workload.admission-denied]
resolvedBy: []
endedBy:
  - all: [Backend successfully reloaded]
title:
  en: nginx rejects the configuration made from the Ingresses
  zh: nginx 不接受根据 Ingress 生成的配置
cause:
  en: An annotation, a path or a setting in the controller's ConfigMap gives an nginx configuration that fails its test. While such an object is in the cluster, no change to any Ingress takes effect.
  zh: 某个注解、路径或控制器 ConfigMap 中的设置生成了无法通过检查的 nginx 配置。只要该对象还在集群中，任何 Ingress 的修改都不会生效。
checks:
  - text:
      en: Search the Ingresses for the word that follows [emerg].
      zh: 在 Ingress 中查找 [emerg] 之后提到的内容。
    command: kubectl get ingress -A -o yaml | grep -n -F {{word}}
fixes:
  - text:
      en: "Correct that Ingress or setting. Do not restart the controller first: a new pod has no working configuration to fall back on."
      zh: 改正该 Ingress 或设置。不要先重启控制器：新的 Pod 没有可沿用的旧配置。
examples:
  fires:
    - |
      E0304 09:00:01.000000 7 controller.go:205] Unexpected failure reloading the backend:
      Error: exit status 1
      nginx: [emerg] unknown directive "proxy_set_heder" in /tmp/nginx/nginx-cfg1204:611
      nginx: configuration file /tmp/nginx/nginx-cfg1204 test failed
  quiet:
    - I0304 09:00:01.000000 7 controller.go:210] "Backend successfully reloaded"
