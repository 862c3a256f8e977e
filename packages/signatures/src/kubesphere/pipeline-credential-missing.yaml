id: kubesphere.pipeline-credential-missing
severity: warning
scope: object
match:
  - any:
      [
        Could not find credentials entry with ID,
        Could not find credentials matching,
        Cannot find kubeconfig credentials with id,
      ]
    confidence: confirmed
  - all: [Credentials, is of type, was expected]
    pattern: 'Credentials \W*(?<credential>[\w.-]+)\W* is of type'
    confidence: confirmed
  - all: [CredentialNotFoundException]
    alongside:
      {
        any:
          ["[Pipeline]", /home/jenkins, script returned exit code, "Finished: FAILURE", hudson.plugins, org.jenkinsci],
      }
captures:
  - '(?:entry with ID|credentials matching|credentials with id) \W*(?<credential>[\w.-]+)'
resolvedBy: []
endedBy:
  - all: ["Finished: SUCCESS"]
title:
  en: A pipeline names a credential that its project does not have
  zh: 流水线引用的凭证在项目中不存在
cause:
  en: >-
    Jenkins has no credential {{credential|of that ID}} of the type that the step needs. Credentials belong to one DevOps
    project, and reach Jenkins only once they are synchronised.
  zh: Jenkins 中没有该步骤所需类型的凭证 {{credential|（ID 见报错）}}。凭证只属于某一个 DevOps 项目，并且要同步之后才会出现在 Jenkins 中。
checks:
  - text:
      en: List the project's credentials and their types.
      zh: 列出该项目的凭证及其类型。
    command: kubectl -n {{devopsProject}} get secrets | grep credential.devops
fixes:
  - text:
      en: >-
        Create it in this project with exactly that ID and type, or correct the ID in the Jenkinsfile. If it is there, read
        devops-controller's log for why it is not synchronised.
      zh: 在当前项目中按该 ID 和类型创建凭证，或改正 Jenkinsfile 中的 ID。如果凭证已存在，请查看 devops-controller 的日志，了解未同步的原因。
examples:
  fires:
    - "ERROR: Could not find credentials entry with ID 'plant-hub'"
  quiet:
    - using credential plant-git
