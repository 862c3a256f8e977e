# For the repair of a member that does not run. Only an environment file and kubeadm's manifest get commands; steps/etcd-tools.yaml comes first.

# Sets $ctl, and the member's own ETCD_ variables where a file has them.
etcdctl-offline:
  - { is: "{{>etcdctl-of-env-file}}", when: { etcdSetup: env-file } }
  - is: ctl="env ETCDCTL_API=3 /root/etcd-tools/etcdctl {{>etcd-client-files}}"
    when: { etcdSetup: manifest }

# Sets $utl to the program that reads snapshots: etcdutl, which came with 3.5 and is the only one from 3.6.
etcdutl:
  - { is: 'utl="env ETCDCTL_API=3 $(command -v etcdutl etcdctl | head -n 1)"', when: { etcdSetup: env-file } }
  - { is: 'utl="env ETCDCTL_API=3 $(ls /root/etcd-tools/etcd[cu]tl | tail -n 1)"', when: { etcdSetup: manifest } }

# The guard of every step that changes a member. One that dies at each start listens for moments; a healthy one never stops.
etcd-is-down:
  - is: timeout 60 sh -c 'while ss -ltn | grep -q ":2379 "; do sleep 1; done'

etcd-off:
  - { is: systemctl stop etcd, when: { etcdSetup: env-file } }
  - { is: mv /etc/kubernetes/manifests/etcd.yaml /etc/kubernetes/etcd.yaml.stopped, when: { etcdSetup: manifest } }

etcd-on:
  - { is: systemctl start --no-block etcd, when: { etcdSetup: env-file } }
  - { is: mv /etc/kubernetes/etcd.yaml.stopped /etc/kubernetes/manifests/etcd.yaml, when: { etcdSetup: manifest } }

# One of the stopped member's own settings, by its variable and its flag.
etcd-own:
  - { is: "$ETCD_{{1}}", when: { etcdSetup: env-file } }
  - { is: "$(sed -n 's/.*- --{{2}}=//p' /etc/kubernetes/etcd.yaml.stopped)", when: { etcdSetup: manifest } }

etcd-own-name:
  - is: "{{>etcd-own NAME name}}"

etcd-own-peer-url:
  - is: "{{>etcd-own INITIAL_ADVERTISE_PEER_URLS initial-advertise-peer-urls}}"

# What the input shows, or else what the member's own settings say.
etcd-member-and-url:
  - is: "{{memberName|{{>etcd-own-name}}}} --peer-urls={{peerUrl|{{>etcd-own-peer-url}}}}"

etcd-member-id:
  - is: '{{memberId|"$($ctl member list | grep -F "{{>etcd-own-peer-url}}," | cut -d, -f1)"}}'

etcd-find-data:
  - is: 'data={{etcdDataDir|{{>etcd-own DATA_DIR data-dir}}}} && test -d "$data"'

# Started without data in the state `new`, a member can found an empty cluster that looks healthy.
etcd-join-cluster:
  - is: >-
      sed -i.bak '/^ETCD_INITIAL_CLUSTER=/d; /^ETCD_INITIAL_CLUSTER_STATE=/d' {{etcdEnvFile}}
      && printf '\nETCD_INITIAL_CLUSTER=%s\nETCD_INITIAL_CLUSTER_STATE=existing\n' "$members" >> {{etcdEnvFile}}
    when: { etcdSetup: env-file }
  - is: >-
      sed -i.bak -E -e '/--initial-cluster-state=/d' -e "s#(.*--initial-cluster)=.*#\1=$members\n\1-state=existing#" /etc/kubernetes/etcd.yaml.stopped
    when: { etcdSetup: manifest }

etcd-data-aside:
  - is: mkdir -p $data/member && mv $data/member $data/member.old-$(date +%s)

# A learner has no vote, so it cannot cost the quorum if it never starts. etcd has learners from 3.4, one at a time.
# It refuses a new member until the others have been connected for five seconds.
etcd-add-and-start:
  - is: >-
      timeout 60 sh -c "until $ctl member add {{>etcd-member-and-url}} --learner > /root/etcd-added.txt; do sleep 3; done" && {{>etcd-start-added}}
      && timeout 240 sh -c "until $ctl member promote $(awk '/^Member/ { print $2 }' /root/etcd-added.txt); do sleep 3; done"
    when: { etcdVersion: ">=3.4" }
  - is: >-
      timeout 60 sh -c "until $ctl member add {{>etcd-member-and-url}} > /root/etcd-added.txt; do sleep 3; done" && {{>etcd-start-added}}
      && timeout 240 sh -c "while $ctl member list | grep unstarted; do sleep 3; done"
    unless: { etcdVersion: ">=3.4" }

etcd-start-added:
  - is: >-
      members=$(grep -oP '^ETCD_INITIAL_CLUSTER="\K[^"]+' /root/etcd-added.txt) && {{>etcd-join-cluster}} && {{>etcd-data-aside}} && {{>etcd-on}}

# Makes a cluster of this one member from a snapshot or a database file, with any flags in $flags. Its new ID keeps the old members out.
# The restored folder is inside the data directory, since KubeKey's etcd in Docker sees no other.
etcd-restore:
  - is: >-
      {{>etcd-is-down}} && {{>etcdctl-offline}}
      && test -z "$($ctl --endpoints=$(echo {{>etcd-own INITIAL_CLUSTER initial-cluster}},{{etcdEndpoints|$(hostname):2379}} | sed 's/[^,]*=//g; s/:2380/:2379/g') endpoint status 2>/dev/null)"
      && name={{>etcd-own-name}} && url={{>etcd-own-peer-url}} && {{>etcd-find-data}} && new=$data/restored-$(date +%s)
      && $utl snapshot restore {{1}} $flags --data-dir=$new --name=$name --initial-cluster=$name=$url --initial-advertise-peer-urls=$url --initial-cluster-token=${new##*/}
      && chown -R --reference=$data $new && {{>etcd-data-aside}} && mv $new/member $data/ && rmdir $new && {{>etcd-on}}
      && timeout 240 sh -c "until $ctl get health; do sleep 3; done"

control-plane-off:
  - {
      is: "mv /etc/kubernetes/manifests/kube-{apiserver,controller-manager,scheduler}.yaml /etc/kubernetes/",
      when: { layout: kubeadm },
    }
  - { is: systemctl stop kube-apiserver kube-controller-manager kube-scheduler, when: { layout: binary } }
  - { is: systemctl stop k3s, when: { layout: k3s } }

control-plane-on:
  - {
      is: "mv /etc/kubernetes/kube-{apiserver,controller-manager,scheduler}.yaml /etc/kubernetes/manifests/",
      when: { layout: kubeadm },
    }
  - { is: systemctl start --no-block kube-apiserver kube-controller-manager kube-scheduler, when: { layout: binary } }
  - { is: systemctl start --no-block k3s, when: { layout: k3s } }

# The service of a k3s or RKE2 server.
rancher-unit:
  - { is: k3s, when: { etcdSetup: k3s } }
  - { is: rke2-server, when: { etcdSetup: rke2 } }
