# Without these kubeadm asks the internet for a version, and needs a default route for an address.
kubeadm-offline:
  - is: --kubernetes-version "$(kubeadm version -o short)" --apiserver-advertise-address "$(hostname -I | cut -d' ' -f1)"

# It needs the CA's key and no API server, which may be waiting for this very kubelet. The server is the one that all hosts use.
issue-kubelet-kubeconfig:
  - is: >-
      new=$(mktemp -d) && kubeadm init phase kubeconfig kubelet --node-name {{host}} --kubeconfig-dir "$new" {{>kubeadm-offline}}
      && server=$(grep -om1 'server: .*' /etc/kubernetes/admin.conf) && (umask 077 && sed "s|server: .*|$server|" "$new"/kubelet.conf > ~/kubelet-{{host}}.conf)
      && unlink "$new"/kubelet.conf

# For the sites that have no `kubeadm certs`.
list-end-dates:
  - is: for f in {{rancherDir}}/server/tls/*.crt; do echo $f $(openssl x509 -noout -enddate -in $f); done
    when: { layout: [k3s, rke2] }
  - is: for f in $(grep -rls 'BEGIN CERTIFICATE' /etc/kubernetes); do echo $f $(openssl x509 -noout -enddate -in $f); done
    when: { layout: binary }

cluster-ca:
  - { is: /etc/kubernetes/pki/ca.crt, when: { layout: kubeadm } }
  - { is: "{{rancherDir}}/agent/server-ca.crt", when: { layout: [k3s, rke2] } }
