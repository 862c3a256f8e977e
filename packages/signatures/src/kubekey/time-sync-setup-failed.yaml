id: kubekey.time-sync-setup-failed
severity: critical
scope: object
match:
  - any:
      - "[ConfigureNtpServer] exec failed"
      - restart chronyd failed
      - chronyc makestep failed
      - timedatectl set-ntp true failed
      - failed, please check file /etc/chrony
    carriers: [command, text]
endedBy:
  - any: ["success: [", "Pipeline] execute successfully", Installation is complete, Installation is successful]
title:
  en: KubeKey could not set up chrony or the time zone
  zh: KubeKey 配置 chrony 或时区失败
cause:
  en: >-
    The cluster file sets system.ntpServers or system.timezone, so kk edits chrony's configuration and restarts it. That failed
    on {{host|a host}}: chrony is missing or masked, or its file is not where this kk expects.
  zh: 集群配置文件中设置了 system.ntpServers 或 system.timezone，kk 因此要修改 chrony 的配置并重启它，但在 {{host|某台主机}} 上失败了：chrony 未安装、被屏蔽，或其配置文件不在当前 kk 预期的位置。
checks:
  - text:
      en: Look for the service and its file.
      zh: 查看该服务及其配置文件。
    command: systemctl status {{>chrony-unit}} --no-pager; ls -l /etc/chrony.conf /etc/chrony/chrony.conf
fixes:
  - text:
      en: Install chrony on every host. Or keep the clocks in step yourself, and take ntpServers and timezone out of the cluster file.
      zh: 在每台主机上安装 chrony；或者自行保证时钟同步，并从集群配置文件中去掉 ntpServers 和 timezone。
examples:
  fires:
    - 'failed: [plant-w1] [ConfigureNtpServer] exec failed after 3 retries: restart chronyd failed: Failed to exec command: sudo -E /bin/bash -c "systemctl restart chronyd.service"'
  quiet:
    - 09:14:02 CST [ConfigureOSModule] configure the ntp server for each node
