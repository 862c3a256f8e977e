# Sets $ctl to an etcdctl for the member that runs on this host. A unit's certificates are named after their host, so they are
# read from its settings. A static pod's host has no etcdctl; the one in the running container's image needs no runtime's client.
etcdctl:
  - { is: "{{>etcdctl-of-env-file}}", site: { etcdSetup: env-file } }
  - { is: "{{>etcdctl-of-pod /rancher/}}", site: { etcdSetup: manifest } }
  - { is: "{{>etcdctl-of-pod /server/db/etcd/config}}", when: { etcdSetup: rke2 } }
  - { is: 'ctl="env ETCDCTL_API=3 etcdctl {{>etcd-client-files}}"', when: { etcdSetup: k3s } }
  - is: >-
      ctl="env ETCDCTL_API=3 etcdctl $(systemctl cat etcd | grep -oE -e '--(trusted-ca-file|cert-file|key-file|advertise-client-urls)=[^ ]+'
      | sed 's/trusted-ca-file=/cacert=/; s/-file=/=/; s/advertise-client-urls=/endpoints=/')"
    when: { etcdSetup: unit-flags }

etcdctl-of-env-file:
  - is: '. {{etcdEnvFile}} && ctl="env ETCDCTL_API=3 etcdctl --cacert=$ETCD_TRUSTED_CA_FILE --cert=$ETCD_CERT_FILE --key=$ETCD_KEY_FILE"'

# Only a process on the host's network counts: any tenant's pod can give itself that command line.
etcdctl-of-pod:
  - is: >-
      pid=$(pgrep --ns 1 --nslist net -of '^etcd .*({{etcdCert}}|{{1}})') && ctl="env ETCDCTL_API=3 /proc/$pid/root/usr/local/bin/etcdctl {{>etcd-client-files}}"

etcd-client-files:
  - is: --cacert={{etcdCa}} --cert={{etcdCert}} --key={{etcdKey}}

# For `endpoint status` and its like.
etcd-all-members:
  - { is: --cluster, unless: { etcdVersion: "<3.3" } }
  - { is: "--endpoints=$($ctl member list | cut -d, -f5 | tr -d ' ' | paste -sd,)", when: { etcdVersion: "<3.3" } }

etcd-defrag:
  - is: >-
      $ctl endpoint status {{>etcd-all-members}} | awk -F, '{ leads = $0 ~ /, true,/; print leads, $1 }' | sort | cut -d' ' -f2
      | xargs -I{} $ctl --endpoints={} --command-timeout=5m defrag

# Prints a member's last lines.
etcd-log:
  - { is: "journalctl -u etcd -n {{1}} --no-pager", site: { etcdSetup: env-file } }
  - { is: "tail -n {{1}} /var/log/pods/kube-system_etcd-*/etcd/*.log", site: { etcdSetup: manifest } }
  - { is: "journalctl -u etcd -n {{1}} --no-pager", when: { etcdSetup: unit-flags } }
  - { is: "tail -n {{1}} /var/log/pods/kube-system_etcd-*/etcd/*.log", when: { etcdSetup: rke2 } }
  - { is: "journalctl -u k3s -n {{1}} --no-pager", when: { etcdSetup: k3s } }

# Prints a member's settings.
etcd-settings:
  - { is: "cat {{etcdEnvFile}}", site: { etcdSetup: env-file } }
  - { is: cat /etc/kubernetes/manifests/etcd.yaml, site: { etcdSetup: manifest } }
  - { is: systemctl cat etcd, when: { etcdSetup: unit-flags } }
  - { is: "cat {{rancherDir}}/server/db/etcd/config", when: { etcdSetup: [k3s, rke2] } }

etcd-unit-or-settings:
  - { is: systemctl cat etcd, unless: { etcdSetup: [manifest, k3s, rke2] } }
  - { is: "{{>etcd-settings}}", when: { etcdSetup: [manifest, k3s, rke2] } }

# Sets $ca and $cert to a member's own files.
etcd-certificates:
  - { is: ". {{etcdEnvFile}} && ca=$ETCD_TRUSTED_CA_FILE cert=$ETCD_CERT_FILE", site: { etcdSetup: env-file } }
  - { is: "ca={{etcdCa}} cert={{etcdCert}}", site: { etcdSetup: manifest } }
  - { is: "ca={{etcdCa}} cert={{etcdCert}}", when: { etcdSetup: [k3s, rke2] } }
  - is: >-
      ca=$(systemctl cat etcd | grep -oP -e '--trusted-ca-file=\K\S+') cert=$(systemctl cat etcd | grep -oP -e '--cert-file=\K\S+')
    when: { etcdSetup: unit-flags }

# KubeKey's `etcd` may be a script that starts a member in Docker, whatever its arguments.
etcd-program-version:
  - { is: 'grep -Iho ''etcd:v[0-9.]*'' "$(command -v etcd)" || etcd --version', site: { etcdSetup: env-file } }
  - { is: "grep image: /etc/kubernetes/manifests/etcd.yaml", site: { etcdSetup: manifest } }
  - { is: "$(systemctl cat etcd | grep -oP '^ExecStart=\\K\\S+') --version", when: { etcdSetup: unit-flags } }
  - { is: "{{etcdSetup}} --version", when: { etcdSetup: [k3s, rke2] } }
