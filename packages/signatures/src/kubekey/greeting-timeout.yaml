id: kubekey.greeting-timeout
severity: critical
scope: object
match:
  - all: [execute task timeout]
    pattern: 'Timeout=(?:30s|30000000000)\b'
    alongside: { all: ["Module[GreetingsModule] exec failed"] }
captures:
  - 'failed to connect to (?<address>[\w.-]*\w)'
endedBy:
  - any: ["success: [", "Pipeline] execute successfully", Installation is complete, Installation is successful]
title:
  en: KubeKey's first command on a host never returns
  zh: KubeKey 在主机上执行的第一条命令没有返回
cause:
  en: >-
    kk greets each host with one echo through sudo, and got no answer in 30 seconds. Usually sudo asks for the password in a
    language other than English, which kk does not recognise; else the login is slow or its packets are dropped.
  zh: kk 会先通过 sudo 在每台主机上执行一条 echo，但 30 秒内没有得到回应。通常是 sudo 用中文等非英文提示输入密码，kk 无法识别；也可能是登录很慢或网络丢包。
checks:
  - text:
      en: Time the same thing by hand, and read the prompt.
      zh: 手工执行同样的操作，留意耗时和提示语。
    command: time ssh -t {{sshUser}}@{{address}} sudo -E /bin/bash -c true
fixes:
  - text:
      en: >-
        If it prompts, use root, give the user sudo without a password, or set that user's LANG to en_US.UTF-8. If it is slow, set
        `UseDNS no` for sshd and put the host's own name into /etc/hosts.
      zh: 如果出现密码提示，请改用 root、为该用户配置免密 sudo，或把该用户的 LANG 设为 en_US.UTF-8。如果是登录慢，请为 sshd 设置 `UseDNS no`，并把本机主机名写入 /etc/hosts。
examples:
  fires:
    - |
      error: Pipeline[CreateClusterPipeline] execute failed: Module[GreetingsModule] exec failed:
      failed: [plant-w1] execute task timeout, Timeout=30s
  quiet:
    - |
      error: Pipeline[CreateClusterPipeline] execute failed: Module[PullModule] exec failed:
      failed: [plant-w1] execute task timeout, Timeout=2h
