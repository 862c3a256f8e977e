id: kubesphere.version-not-documented
severity: note
scope: object
title:
  en: This pair of KubeSphere and Kubernetes versions is not clearly supported
  zh: 当前 KubeSphere 与 Kubernetes 的版本组合未获明确支持
cause:
  en: >-
    KubeSphere {{kubesphere|here}} runs on Kubernetes {{kubernetes|of another generation}}, which is in {{listing|none}} of the published version lists for that
    release ({{ranges|see its documentation}}). That is no fault by itself.
  zh: >-
    KubeSphere {{kubesphere|当前版本}} 运行在 Kubernetes {{kubernetes|当前版本}} 上，官方为该版本发布的支持列表（{{ranges|见其文档}}）中有 {{listing|0}} 份包含这一组合。这本身并不是故障。
checks:
  - text:
      en: Kubernetes {{outside}} is outside all sources. If a component fails with "no matches for kind", suspect the versions first.
      zh: Kubernetes {{outside}} 不在任何一份列表之内。如果有组件报“no matches for kind”，应首先怀疑版本问题。
    needs: [outside]
  - text:
      en: The sources differ on Kubernetes {{disputed}}. Try each optional component before you rely on it.
      zh: 各份列表对 Kubernetes {{disputed}} 的说法不一致。启用可选组件前请先逐一验证。
    needs: [disputed]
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
