id: kubesphere.member-cluster-already-managed
severity: warning
scope: object
match:
  - any:
      [
        cluster is managed by another host cluster,
        MUST not import the same cluster twice,
        MUST not be more than one host clusters,
      ]
    confidence: confirmed
resolvedBy: []
title:
  en: The cluster to be added already has a host cluster
  zh: 要添加的集群已有所属的主集群
cause:
  en: >-
    A cluster can have one host only. This one was added before, or runs KubeSphere as its own host, as a default ks-core does. A
    kubeconfig that points at lb.kubesphere.local also leads back to the host itself.
  zh: 一个集群只能属于一个主集群。该集群此前已被添加过，或者它自己就以主集群身份运行着 KubeSphere（ks-core 默认如此）。如果 kubeconfig 指向 lb.kubesphere.local，访问到的也会是主集群自己。
checks:
  - text:
      en: On the cluster to be added, read whose it is.
      zh: 在要添加的集群上查看它的归属。
    command: kubectl get namespace kubesphere-system -o 'jsonpath={.metadata.annotations}'
fixes:
  - text:
      en: See that the kubeconfig has the member's own address. In KubeSphere 4 a member needs no ks-core of its own.
      zh: 确认 kubeconfig 中是成员集群自己的地址。KubeSphere 4 的成员集群无需自行安装 ks-core。
  - text:
      en: If it has another host, or is its own, back up its users and workspaces first. Then remove it from that host, or turn it into a member. Its present accounts may stop working.
      zh: 如果它属于其他主集群，或自身就是主集群，请先备份其用户和企业空间，再从原主集群中移除它，或将其转为成员集群。原有账号可能因此无法使用。
    risk: loses-data
examples:
  fires:
    - cluster plant-b already exists (plant-a), MUST not import the same cluster twice
  quiet:
    - I0506 11:12:46.100200       1 cluster_controller.go:320] Cluster is available now
