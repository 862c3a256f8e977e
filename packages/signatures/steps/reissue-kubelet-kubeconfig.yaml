- text:
    en: If the node's certificate has expired or is lost, issue a kubeconfig for it on a master. The node's name must be the one that `kubectl get nodes` shows.
    zh: 若节点证书已过期或丢失，在一台 master 上为它签发 kubeconfig。节点名须与 `kubectl get nodes` 显示的一致。
  command: "{{>issue-kubelet-kubeconfig}}"
  when: { layout: kubeadm }
  unless: { role: master }
- text:
    en: From that master, copy it into root's home folder on the node, by this or any other way. It holds the node's key, so keep no copy.
    zh: 从这台 master 把它复制到该节点 root 用户的主目录，用其他方式复制也可以。文件中含有节点的私钥，请勿保留副本。
  command: scp -p ~/kubelet-{{host}}.conf root@{{host}}:. && unlink ~/kubelet-{{host}}.conf
  when: { layout: kubeadm }
  unless: { role: master }
- text:
    en: If the kubelet's certificate has expired or is lost, issue a kubeconfig for it. This master has the CA, and needs no API server for that.
    zh: 若 kubelet 证书已过期或丢失，为它签发 kubeconfig。这台 master 上有 CA，签发不依赖 API Server。
  command: "{{>issue-kubelet-kubeconfig}}"
  host: "{{host}}"
  when: { layout: kubeadm, role: master }
- text:
    en: Give it to the kubelet as its bootstrap kubeconfig, and restart the kubelet. It then asks for a certificate of its own, which rotates, and writes kubelet.conf anew. Containers keep running.
    zh: 把它作为 kubelet 的 bootstrap kubeconfig，然后重启 kubelet。kubelet 会自行申请可自动轮换的证书，并重新生成 kubelet.conf。已有容器不会中断。
  command: >-
    test -s ~/kubelet-{{host}}.conf && cp -a /etc/kubernetes /etc/kubernetes.before-$(date +%s)
    && mv ~/kubelet-{{host}}.conf /etc/kubernetes/bootstrap-kubelet.conf && systemctl restart kubelet
  host: "{{host}}"
  when: { layout: kubeadm }
  risk: disrupts
- text:
    en: Wait for that certificate. If none comes, the control plane must be repaired first, or `kubectl get csr` shows a request to approve.
    zh: 等待新证书签发。如果一直没有签发，需要先修复控制平面，或用 `kubectl get csr` 查看是否有待批准的请求。
  command: timeout 180 sh -c 'until openssl x509 -checkend 0 -noout -in /var/lib/kubelet/pki/kubelet-client-current.pem; do sleep 5; done'
  host: "{{host}}"
  when: { layout: kubeadm }
  unless: { confidence: possible }
- text:
    en: Restart the {{layout}} service on the node. At its start it gets the kubelet a new certificate and kubeconfig from a server.
    zh: 重启该节点上的 {{layout}} 服务。它在启动时会从 server 节点为 kubelet 获取新的证书和 kubeconfig。
  command: "{{>restart-kubelet}}"
  host: "{{host}}"
  when: { layout: [k3s, rke2] }
  risk: disrupts
- text:
    en: Issue the node a certificate from the cluster's CA (O=system:nodes, CN=system:node:{{host|its name}}) by the tool that made the first, put it into the kubelet's kubeconfig, and restart the kubelet.
    zh: 用最初签发的工具，从集群 CA 为该节点签发证书（O=system:nodes，CN=system:node:{{host|节点名}}），写入 kubelet 的 kubeconfig，然后重启 kubelet。
  when: { layout: binary }
  risk: disrupts
