id: runtime.docker-config-invalid
severity: critical
scope: host
match:
  - any:
      - unable to configure the Docker
      - directives are specified both as a flag and in the configuration file
      - "directives don't match any configuration option"
    confidence: confirmed
  - any: [failed to start daemon, Error starting daemon, configuration validation from file failed]
    pattern: 'invalid mirror|insecure registry \S+ (?:is not valid|should not)|unknown log opt|unknown option|native\.cgroupdriver|validation from file'
breaks: [runtime, kubelet, pod-start]
explains: [kubekey.etcd-health-check-failed]
resolvedBy: [runtime, restart]
endedBy:
  - any: [Daemon has completed initialization, Started Docker Application Container Engine]
window: never
title:
  en: Docker cannot start with its daemon.json
  zh: daemon.json 配置有误，Docker 无法启动
cause:
  en: dockerd on {{host|the node}} exits while it reads /etc/docker/daemon.json. The file is not valid JSON, has an unknown key or value, or sets something that the systemd unit also passes as a flag.
  zh: "{{host|该节点}} 上的 dockerd 在读取 /etc/docker/daemon.json 时退出：文件不是合法的 JSON、含有无法识别的配置项，或与 systemd 单元中的启动参数重复。"
checks:
  - text:
      en: Check the syntax. Look for a missing or trailing comma, full-width punctuation, curly quotes or an empty file.
      zh: 检查语法。留意缺少或多余的逗号、全角标点、中文引号，以及文件是否为空。
    command: '"$(command -v python3 || command -v python)" -m json.tool /etc/docker/daemon.json'
    host: "{{host}}"
  - text:
      en: See which flags the unit and its drop-ins pass.
      zh: 查看 systemd 单元及其附加配置传入了哪些参数。
    command: systemctl cat docker
    host: "{{host}}"
fixes:
  - text:
      en: Correct the file, keeping each setting in one place only. Do not just delete it, since it may hold data-root and the cgroup driver.
      zh: 改正文件，每项配置只保留在一处。不要直接删除该文件，其中可能有 data-root 和 cgroup 驱动等配置。
    command: cp -p /etc/docker/daemon.json /etc/docker/daemon.json.before-$(date +%s) && ${EDITOR:-vi} /etc/docker/daemon.json
    host: "{{host}}"
  - text:
      en: Start Docker.
      zh: 启动 Docker。
    command: systemctl daemon-reload && systemctl reset-failed docker && systemctl start docker
    host: "{{host}}"
examples:
  fires:
    - |
      Mar 04 09:00:01 oak-1 dockerd[812]: unable to configure the Docker daemon with file /etc/docker/daemon.json: invalid character '}' looking for beginning of object key string
      Mar 04 09:00:01 oak-1 systemd[1]: Failed to start Docker Application Container Engine.
    - 'Mar 04 09:00:01 oak-1 dockerd[812]: failed to start daemon: invalid mirror: "hub.plant.example" is not a valid URI'
  quiet:
    - |
      Mar 04 09:00:01 oak-1 dockerd[812]: unable to configure the Docker daemon with file /etc/docker/daemon.json: EOF
      Mar 04 09:02:10 oak-1 dockerd[990]: time="2025-03-04T09:02:10Z" level=info msg="Daemon has completed initialization"
