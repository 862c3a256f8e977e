id: kubesphere.log-store-shard-limit
severity: warning
scope: object
match:
  - all: [this action would add, maximum shards open]
    confidence: confirmed
  - all: [this action would add, maximum normal shards open]
    confidence: confirmed
captures:
  - '(?<storeUrl>https?://[\w.-]+:9200)'
resolvedBy: []
title:
  en: Elasticsearch has reached its limit of shards
  zh: Elasticsearch 的分片数已达上限
cause:
  en: >-
    Each day's logs need new indices, and Elasticsearch or OpenSearch allows 1,000 shards a data node. It refuses to make more,
    so new records are lost. Old indices are not being removed, or are kept too long.
  zh: 每天的日志都需要新建索引，而 Elasticsearch 或 OpenSearch 每个数据节点最多允许 1000 个分片。现在已无法新建索引，新记录会丢失。原因是旧索引没有被清理，或保留时间过长。
checks:
  - text:
      en: List the oldest indices, and see whether the curator's Jobs succeed.
      zh: 列出最早的索引，并查看 curator 任务是否成功。
    command: curl -s '{{storeUrl}}/_cat/indices?s=creation.date' | head; kubectl -n kubesphere-logging-system get cronjobs,jobs
fixes:
  - text:
      en: If the curator's Jobs fail, repair them; they then delete what is past the retention. To keep everything, add a data node or raise cluster.max_shards_per_node.
      zh: 如果 curator 任务失败，请修复它，之后它会删除超过保留时间的索引。如需全部保留，请增加数据节点或调大 cluster.max_shards_per_node。
  - text:
      en: Or shorten the retention (logMaxAge in KubeSphere 3), if the site may lose its older records. They are deleted for good.
      zh: 如果允许丢弃较早的记录，也可以缩短保留时间（KubeSphere 3 中为 logMaxAge）。超期的记录会被永久删除。
    risk: loses-data
examples:
  fires:
    - "Validation Failed: 1: this action would add [2] total shards, but this cluster currently has [1000]/[1000] maximum shards open;"
  quiet:
    - "[INFO ][o.e.c.m.MetadataCreateIndexService] [plant-master-0] [ks-logstash-log-2024.05.06] creating index, shards [1]/[1]"
