- text:
    en: >-
      Stop {{>rancher-unit}} on every server. On the one that is to be reset, copy {{rancherDir}}/server, and take `server:` out of its settings (also --server, or the URL in
      the unit's environment): a reset is refused while that is set.
    zh: 在所有 server 上停止 {{>rancher-unit}}。在将要重置的那台上先复制 {{rancherDir}}/server，并去掉配置中的 `server:`（以及 --server 参数、unit 环境变量中的 URL），否则重置会被拒绝。
  risk: disrupts
