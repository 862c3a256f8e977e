id: kubesphere.pipeline-sonarqube-failing
severity: warning
scope: object
match:
  - all: [SonarQube server, can not be reached]
    confidence: confirmed
  - any:
      - Not authorized. Please check the properties sonar.
      - Not authorized. Analyzing this project requires
      - Not authorized. Please check the user token
      - does not match any configured installation
      - please check sonarqube status
    pattern: "sonar"
captures:
  - 'server \[(?<sonarqubeUrl>https?://[\w.:-]+)'
resolvedBy: []
endedBy:
  - all: ["Finished: SUCCESS"]
title:
  en: A pipeline cannot use SonarQube
  zh: 流水线无法使用 SonarQube
cause:
  en: >-
    The analysis did not start: SonarQube does not answer at the address that Jenkins has, refuses its token, or is not set up in
    Jenkins under the name that the pipeline uses.
  zh: 代码分析没有开始：Jenkins 中配置的 SonarQube 地址没有响应、令牌被拒绝，或者 Jenkins 中没有流水线所用名称的 SonarQube 配置。
checks:
  - text:
      en: Ask the server from the Jenkins pod.
      zh: 从 Jenkins Pod 中访问该服务器。
    command: kubectl -n kubesphere-devops-system exec deployment/devops-jenkins -- curl -sS -m 10 {{sonarqubeUrl}}/api/system/status
fixes:
  - text:
      en: In Jenkins' system settings, give the server the name that withSonarQubeEnv uses, an address that pods can reach, and a valid token.
      zh: 在 Jenkins 的系统配置中，把服务器名称设为 withSonarQubeEnv 所用的名称，并填写 Pod 可访问的地址和有效的令牌。
examples:
  fires:
    - "[ERROR] SonarQube server [http://10.20.0.11:30900] can not be reached"
  quiet:
    - "[INFO] ANALYSIS SUCCESSFUL, you can browse http://10.20.0.11:30900/dashboard?id=web"
