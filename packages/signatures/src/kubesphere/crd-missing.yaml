id: kubesphere.crd-missing
severity: critical
scope: object
match:
  - all: [no matches for kind]
    pattern: 'kind \W*(?<resource>\w+)\W* in version \W*(?<group>(?:[\w.]+\.)?(?:kubesphere\.io|kubefed\.io|monitoring\.coreos\.com|istio\.io|fluent\.io|jaegertracing\.io|kiali\.io|argoproj\.io|kubeedge\.io|projectcalico\.org|app\.k8s\.io|snapshot\.storage\.k8s\.io))/'
    # The garbage collector says so of any kind that was once uninstalled.
    none: [unable to get REST mapping, error syncing item]
    from: [ks-api, ks-controller-manager, ks-installer, devops, kubefed, notification-manager]
    confidence: confirmed
  - all: [the server could not find the requested resource]
    pattern: '\((?:get|post|put|patch) (?<resource>\w+)\.(?<group>[\w.]*kubesphere\.io|snapshot\.storage\.k8s\.io|app\.k8s\.io)'
    from: [ks-api, ks-controller-manager, ks-installer, devops]
  - all: [the server doesn't have a resource type]
    pattern: 'resource type \W*(?<resource>cc|clusterconfigurations?|workspaces?|workspacetemplates?|globalroles?|globalrolebindings?|users)\b'
    carriers: [command]
    alongside: { all: [FAILED! =>] }
  - all: [failed to fetch group version resources, could not find]
    pattern: 'version resources (?<group>[\w.]*(?:kubesphere\.io|kubefed\.io|coreos\.com|istio\.io|projectcalico\.org|app\.k8s\.io|snapshot\.storage\.k8s\.io))/'
    confidence: confirmed
  - all: [the server doesn't have a resource type clusterconfiguration]
  - all: [the server could not find the requested resource]
    pattern: '\(get (?<resource>\w+)\.(?<group>monitoring\.coreos\.com|[\w.]*(?:istio|kubefed)\.io)'
    from: [ks-apiserver, ks-controller-manager]
    alongside:
      { any: [Start cache objects, not exists in the cluster, kubesphere.io/kubesphere], carriers: [log, text] }
  - all: [error getting GVR for kind, ClusterConfiguration]
    pattern: "kind (?<resource>ClusterConfiguration) is not supported"
explains:
  - kubesphere.installer-task-failed
  - kubesphere.console-cannot-reach-apiserver
  - workload.crash-loop
  - workload.unavailable
  - workload.crd-missing
endedBy:
  - all: [Welcome to KubeSphere]
title:
  en: A custom resource type that KubeSphere needs is not installed
  zh: KubeSphere 所需的自定义资源类型未安装
cause:
  en: >-
    The API server does not serve {{resource|the kind}} in {{group|its API group}}. Its CustomResourceDefinition was never applied, was deleted, or is
    from another release and lacks the version that is asked for.
  zh: >-
    API Server 没有提供 {{group|相应 API 组}} 中的 {{resource|该资源类型}}。对应的 CRD 从未创建、已被删除，或者来自其他版本而不包含所请求的 API 版本。
checks:
  - text:
      en: See which kinds and versions of the group are served.
      zh: 查看该 API 组目前提供哪些资源类型和版本。
    command: kubectl api-resources --api-group={{group}}
    needs: [group]
  - text:
      en: See whether the kind is served, and in which version.
      zh: 查看集群是否提供该资源类型，以及是哪个版本。
    command: kubectl api-resources | grep -i {{resource|kubesphere}}
    unless: { group: "*" }
fixes:
  - text:
      en: >-
        For ClusterConfiguration, apply kubesphere-installer.yaml before cluster-configuration.yaml. For other kinds, apply the CRD from the
        same release's media, or let the installer run again. Do not delete a CRD to replace it, since its objects go with it.
      zh: >-
        如果缺少的是 ClusterConfiguration，请先应用 kubesphere-installer.yaml，再应用 cluster-configuration.yaml。其他类型请从同版本的安装介质中应用 CRD，或让安装器重新运行。不要用先删后建的方式替换 CRD，否则其下的对象会一并被删除。
  - use: rerun-installer
examples:
  fires:
    - 'error: unable to recognize "cluster-configuration.yaml": no matches for kind "ClusterConfiguration" in version "installer.kubesphere.io/v1alpha1"'
    - 'F0506 11:12:46.100200       1 server.go:240] unable to run the manager: no matches for kind "Application" in version "app.k8s.io/v1beta1"'
    - "E0506 11:12:46.100200       1 reflector.go:138] Failed to list *v1alpha2.User: the server could not find the requested resource (get users.iam.kubesphere.io)"
    - "Error: failed to fetch group version resources snapshot.storage.k8s.io/v1: the server could not find the requested resource"
    - "2024-05-06T11:12:46+08:00 ERROR    : error getting GVR for kind 'ClusterConfiguration': kind ClusterConfiguration is not supported"
  quiet:
    - 'error: unable to recognize "web.yaml": no matches for kind "Deployment" in version "extensions/v1beta1"'
    - "W0506 11:12:46.100200       1 apiserver.go:509] resource devops.kubesphere.io/v1alpha3, Resource=pipelines not exists in the cluster"
