# shellcheck shell=bash source-path=SCRIPTDIR
# A site is one kind of cluster: a file in sites/ that sets KUBERNETES, ETCD, MASTERS and NODES, and defines start_cluster and etcdctl.

. "$LAB/images.sh"
. "$LAB/ssh.sh"

choose_site() {
  [[ -f $LAB/sites/$SITE.sh ]] || refuse "--site takes $(basename -s .sh "$LAB"/sites/*.sh | xargs)"
  [[ $SITE == units || -z $KUBERNETES ]] || refuse "--kubernetes is only for the site units"
  RESULTS=$PROJECT/.lab/$SITE SITE_PACKAGES=()
  # shellcheck source=/dev/null
  . "$LAB/sites/$SITE.sh"
  CACHE=${XDG_CACHE_HOME:-$HOME/.cache}/ksbundle-lab
  KUBERNETES_PACKAGE=$CACHE/k8s-$KUBERNETES ETCD_PACKAGE=$CACHE/etcd-$ETCD COREDNS_PACKAGE=$CACHE/coredns
  IMAGES=$CACHE/images-$KUBERNETES UNPACKED=$CACHE/debian-$SITE
}

# A scenario's line `# sites: units kubeadm` says where it runs. Without one, it runs on units.
scenarios_of_site() {
  local file sites
  for file in "$LAB"/scenarios/*.sh; do
    sites=$(sed -n 's/^# sites: //p' "$file")
    [[ " ${sites:-units} " != *" $SITE "* ]] || basename -s .sh "$file"
  done
}
