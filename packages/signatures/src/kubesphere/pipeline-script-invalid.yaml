id: kubesphere.pipeline-script-invalid
severity: warning
scope: object
match:
  - any: [No such DSL method, "WorkflowScript: "]
    pattern: 'No such DSL method \W*(?<word>\w+)|WorkflowScript: (?<line>\d+): '
    none: [kubernetesDeploy]
    confidence: confirmed
  - all: [MissingPropertyException, No such property]
    pattern: 'No such property: (?<word>\w+) for class: (?:groovy\.lang\.Binding|WorkflowScript)'
    confidence: confirmed
  - all: [Scripts not permitted to use]
    confidence: confirmed
resolvedBy: []
endedBy:
  - all: ["Finished: SUCCESS"]
title:
  en: Jenkins cannot run the Jenkinsfile as it is written
  zh: Jenkins 无法执行当前的 Jenkinsfile
cause:
  en: The script has a syntax error, or uses {{word|a name}} that is no variable, no step of an installed plugin, or not allowed in Jenkins' sandbox.
  zh: 脚本有语法错误，或者其中的 {{word|某个名称}} 既不是已定义的变量，也不是已安装插件提供的步骤，或不被 Jenkins sandbox 允许。
checks:
  - text:
      en: Read the place that the error names.
      zh: 查看报错所指的位置。
    command: cat -n Jenkinsfile
fixes:
  - text:
      en: >-
        Correct it. Groovy expands variables in double quotes, so put the shell's own in single quotes. For an unknown step install
        its plugin; for a refused method, have an administrator review it under Script Approval.
      zh: 改正脚本。Groovy 会展开双引号中的变量，shell 自己的变量应放在单引号中。步骤不存在时请安装对应插件；方法被拒绝时请管理员在 Script Approval 中审核。
examples:
  fires:
    - |
      org.codehaus.groovy.control.MultipleCompilationErrorsException: startup failed:
      WorkflowScript: 14: Expected a step @ line 14, column 9.
    - "groovy.lang.MissingPropertyException: No such property: REGISTRY for class: groovy.lang.Binding"
  quiet:
    - "\tat WorkflowScript.run(WorkflowScript:14)"
