id: kubesphere.pipeline-branch-missing
severity: warning
scope: object
match:
  - all: [find any revision to build, Verify the repository and branch configuration]
    confidence: confirmed
  - all: [find remote ref refs/]
    alongside:
      {
        any:
          ["[Pipeline]", /home/jenkins, script returned exit code, "Finished: FAILURE", hudson.plugins, org.jenkinsci],
      }
captures:
  - '(?<repositoryUrl>(?:https?://[\w.:-]+/|git@[\w.-]+:)[\w./-]*\w)'
resolvedBy: []
endedBy:
  - all: ["Finished: SUCCESS"]
title:
  en: The branch that a pipeline checks out does not exist
  zh: 流水线要拉取的分支不存在
cause:
  en: The repository answered, but has no such branch. The Git step takes master unless told otherwise, while newer repositories have main.
  zh: 仓库可以访问，但其中没有该分支。Git 步骤默认使用 master，而较新的仓库使用的是 main。
checks:
  - text:
      en: List the branches.
      zh: 列出仓库的分支。
    command: git ls-remote --heads {{repositoryUrl}}
fixes:
  - text:
      en: Name one of them in the Git step or the pipeline's parameter.
      zh: 在 Git 步骤或流水线参数中填写其中一个分支。
examples:
  fires:
    - "ERROR: Couldn't find any revision to build. Verify the repository and branch configuration for this job."
  quiet:
    - Checking out Revision 4be1c07 (refs/remotes/origin/main)
