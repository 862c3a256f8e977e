id: kubesphere.version-not-documented
severity: note
scope: object
title:
  en: This pair of KubeSphere and Kubernetes versions is not clearly supported
  zh: 当前 KubeSphere 与 Kubernetes 的版本组合未获明确支持
cause:
  en: >-
    KubeSphere {{kubesphere|here}} runs on Kubernetes {{kubernetes|of another generation}}. Sources that support this pair: {{listing|none}}.
    Sources that do not: {{omitting|all}}. That is no fault by itself, but suspect it first if a component fails with "no matches for kind".
  zh: >-
    KubeSphere {{kubesphere|当前版本}} 运行在 Kubernetes {{kubernetes|当前版本}} 上。支持该组合的官方资料：{{listing|无}}；不支持的：{{omitting|全部}}。这本身不是故障，但如果有组件报“no matches for kind”，应首先怀疑版本问题。
examples:
  fires:
    - |
      $ kubectl get nodes
      NAME       STATUS   ROLES           AGE   VERSION
      plant-m1   Ready    control-plane   41d   v1.28.8
      $ kubectl -n kubesphere-system get deployments -o wide
      NAME           READY   UP-TO-DATE   AVAILABLE   AGE   CONTAINERS     IMAGES                           SELECTOR
      ks-apiserver   1/1     1            1           41d   ks-apiserver   kubesphere/ks-apiserver:v3.4.1   app=ks-apiserver
  quiet:
    - |
      $ kubectl get nodes
      NAME       STATUS   ROLES           AGE   VERSION
      plant-m1   Ready    control-plane   41d   v1.22.12
      $ kubectl -n kubesphere-system get deployments -o wide
      NAME           READY   UP-TO-DATE   AVAILABLE   AGE   CONTAINERS     IMAGES                           SELECTOR
      ks-apiserver   1/1     1            1           41d   ks-apiserver   kubesphere/ks-apiserver:v3.4.1   app=ks-apiserver
