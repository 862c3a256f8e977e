id: controlplane.single-master-dependency
severity: warning
scope: cluster
breaks: [api]
explains: [controlplane.lb-no-backend, controlplane.endpoint-down, controlplane.apiserver-etcd-unreachable]
title:
  en: The cluster depends on one particular master
  zh: 集群依赖某一台特定的 master
cause:
  en: >-
    The cluster has several masters, but {{setting|its configuration}} leads only to {{master|one of them}}.
    Whenever that master is down, the API is down, although the others could serve it.
  zh: 集群有多台 master，但“{{setting|配置}}”只指向 {{master|其中一台}}。这台 master 一旦宕机，即使其余 master 正常，API 也无法访问。
checks:
  - text:
      en: On each of the other masters, confirm that the API server answers. A 401 or 403 is an answer.
      zh: 在其余每台 master 上确认 API Server 有响应，401 或 403 也算。
    command: curl -ksS -m 5 --noproxy '*' https://127.0.0.1:6443/healthz
fixes:
  - text:
      en: Bring {{deadMaster}} back, or its network. That ends the outage, and its etcd member catches up by itself.
      zh: 恢复 {{deadMaster}} 或它的网络，故障即可解除，它的 etcd 成员会自动追平数据。
    needs: [deadMaster]
  - text:
      en: On every balancer, give {{backend}} a line for each other master (`{{serverLines|server NAME ADDRESS:6443 check}}`), and reload.
      zh: 在每台负载均衡主机上，为 {{backend}} 补全其余每个 master 的配置行（`{{serverLines|server NAME ADDRESS:6443 check}}`），然后重新加载。
    command: haproxy -c -f /etc/haproxy/haproxy.cfg && systemctl reload haproxy
    needs: [backend]
  - text:
      en: Point {{endpoint}} at a working virtual IP or balancer in every node's /etc/hosts. Clients that use the name need no new certificate.
      zh: 在每个节点的 /etc/hosts 中将 {{endpoint}} 指向可用的虚拟 IP 或负载均衡器。通过域名访问的客户端不需要新证书。
    needs: [endpoint]
  - text:
      en: Set controlPlaneEndpoint.address in kk's file too, since kk rewrites /etc/hosts.
      zh: 同时修改 kk 配置中的 controlPlaneEndpoint.address，因为 kk 会重写 /etc/hosts。
    needs: [endpoint]
    site: { installer: kubekey }
  - text:
      en: Change `server:` in {{kubeconfig}} to the balancer's name or address, which the API server's certificate must list, and restart what uses it.
      zh: 将 {{kubeconfig}} 中的 `server:` 改为负载均衡器的域名或地址（须已包含在 API Server 证书中），并重启使用它的组件。
    needs: [kubeconfig]
    risk: disrupts
  - text:
      en: Replace {{etcdServer}} in --etcd-servers with all the members, in {{>flags-file kube-apiserver}}, one master at a time. Keep the backup in another folder.
      zh: 在 {{>flags-file kube-apiserver}} 中，把 --etcd-servers 的 {{etcdServer}} 替换为全部成员，逐台 master 操作。备份文件请放在其他目录。
    needs: [etcdServer]
    risk: disrupts
  - text:
      en: Afterwards, in a maintenance window and with all three etcd members still healthy, shut that master down and check that kubectl works.
      zh: 改完之后，在维护窗口内先确认三个 etcd 成员仍全部正常，再关闭这台 master，验证 kubectl 仍可使用。
    when: { etcdMembers: 3, etcdAnswering: 3 }
    risk: disrupts
  - text:
      en: Do not test this by shutting a master down unless etcd has three or more members and all are healthy. It would lose its quorum.
      zh: 除非 etcd 至少有三个成员且全部正常，否则不要用关闭 master 的方式验证，那会使 etcd 失去多数派。
    unless: { etcdAnswering: 3 }
examples:
  fires:
    - |
      [root@cp-a ~]# kubectl get nodes -o wide
      NAME   STATUS   ROLES    AGE   VERSION   INTERNAL-IP   EXTERNAL-IP   OS-IMAGE         KERNEL-VERSION   CONTAINER-RUNTIME
      cp-a   Ready    master   40d   v1.18.8   172.20.3.11   <none>        CentOS Linux 7   3.10.0           docker://19.3.8
      cp-b   Ready    master   40d   v1.18.8   172.20.3.12   <none>        CentOS Linux 7   3.10.0           docker://19.3.8
      cp-c   Ready    master   40d   v1.18.8   172.20.3.13   <none>        CentOS Linux 7   3.10.0           docker://19.3.8
      [root@cp-a ~]# cat /etc/haproxy/haproxy.cfg
      frontend api
        bind :8443
        default_backend api
      backend api
        server cp-a 172.20.3.11:6443 check
  quiet:
    - |
      [root@cp-a ~]# cat /etc/haproxy/haproxy.cfg
      frontend api
        bind :8443
        default_backend api
      backend api
        server cp-a 172.20.3.11:6443 check
