- text:
    en: >-
      Point chrony on all nodes at one time server on the site, and enable it at boot. If there is none, let a master whose clock is right serve,
      with `local stratum 10` and an `allow` line in its chrony.conf.
    zh: 将所有节点的 chrony 指向同一台内网时间服务器，并设为开机自启。若没有，可选一台时间准确的 master，在其 chrony.conf 中配置 `local stratum 10` 和 `allow` 作为时间源。
- text:
    en: These systems come with systemd-timesyncd. Where `chronyc` is missing, install chrony from the offline repository first.
    zh: 这类系统默认使用 systemd-timesyncd。如果没有 `chronyc`，请先从离线源安装 chrony。
  command: apt-get install -y chrony
  site: { os: debian }
- text:
    en: Step each wrong clock, one host at a time. A large step backwards upsets databases and Prometheus, so drain that node first.
    zh: 逐台校正时间不准的主机。时间大幅回拨会影响数据库和 Prometheus，请先排空（drain）该节点。
  command: systemctl restart {{>chrony-unit}} && chronyc waitsync 12 && chronyc makestep
  risk: disrupts
