id: network.load-balancer-pending
severity: warning
scope: object
title:
  en: A LoadBalancer Service has no address
  zh: LoadBalancer 类型的 Service 没有分到地址
cause:
  en: Kubernetes gives out no such address itself. Either no controller for it is installed (a cloud's, MetalLB, OpenELB), or that controller has no address for this Service.
  zh: Kubernetes 本身不会分配这类地址。要么没有安装相应的控制器（云厂商的控制器、MetalLB、OpenELB），要么控制器没有可分配给它的地址。
checks:
  - text:
      en: Read its events. None at all means that no controller has taken it up.
      zh: 查看它的事件。完全没有事件，说明没有控制器接手。
    command: kubectl -n {{namespace}} describe service {{name}} | grep -A 20 '^Events:'
fixes:
  - text:
      en: Install a load-balancer controller, or give its pool a free address. OpenELB takes only the Services that have its annotations.
      zh: 安装负载均衡控制器，或为其地址池补充空闲地址。OpenELB 只处理带有其注解的 Service。
  - text:
      en: If node ports are all that this site needs, make it a NodePort Service. It keeps its ports.
      zh: 如果只需要节点端口，可以把它改为 NodePort 类型，端口保持不变。
    command: >-
      kubectl -n {{namespace}} patch service {{name}} -p '{"spec":{"type":"NodePort"}}'
examples:
  fires:
    - |
      NAME         TYPE           CLUSTER-IP   EXTERNAL-IP   PORT(S)        AGE
      storefront   LoadBalancer   10.96.4.20   <pending>     80:31380/TCP   3h
  quiet:
    - |
      NAME         TYPE           CLUSTER-IP   EXTERNAL-IP   PORT(S)        AGE
      storefront   LoadBalancer   10.96.4.20   <pending>     80:31380/TCP   40s
      admin        LoadBalancer   10.96.4.21   192.0.2.10    80:31381/TCP   3h
