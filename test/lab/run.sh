#!/usr/bin/env bash
# Builds a real cluster, injects faults, checks what `ksbundle analyze` makes of the collector's bundles, and runs its fixes.
#
# Usage: pnpm lab [options] [SCENARIO...]
#
#   --site SITE              units (the default), kubeadm or docker
#   --kubernetes 1.34|1.18   the version that the site `units` runs (default: 1.34)
#   --replay                 check the bundles of the last run again, without a cluster
#   --skip-if-unable         exit with 0 where this machine cannot host the lab
#   --up, --down             keep a cluster, which later runs then use; end it
#   --resume                 on the kept cluster, go on from the first bundles of a failed scenario whose fault is still there
#   --on HOST COMMAND...     run a command on a host of the kept cluster
# shellcheck source-path=SCRIPTDIR
set -euo pipefail

LAB=$(dirname "$(readlink -f "$0")")
PROJECT=${LAB%/test/lab}
PLANTED_PASSWORD=quince42 # check.ts fails a bundle that holds it

. "$LAB/hosts.sh"
. "$LAB/install.sh"
. "$LAB/certificates.sh"
. "$LAB/etcd.sh"
. "$LAB/cluster.sh"
. "$LAB/workloads.sh"
. "$LAB/steps.sh"
. "$LAB/etcd-faults.sh"
. "$LAB/fix.sh"
. "$LAB/play.sh"
. "$LAB/site.sh"

refuse() { echo "lab: $*" >&2; exit 2; }

read_options() {
  SITE=units KUBERNETES='' replay='' skip_if_unable='' action=play_and_check resume='' scenarios=()
  while (($#)); do
    case $1 in
      --site) SITE=${2-} && shift ;;
      --kubernetes) KUBERNETES=${2-} && shift ;;
      --replay) replay=yes ;;
      --skip-if-unable) skip_if_unable=yes ;;
      --up) action=keep_lab ;;
      --down) action=end_kept_lab ;;
      --resume) resume=yes ;;
      --on) action=on_kept_lab host_command=("${@:2}") && break ;;
      -h | --help) sed -n '1d; /^# shellcheck/q; s/^# \?//p' "$0" && exit ;;
      *) if [[ -f $LAB/scenarios/$1.sh ]]; then scenarios+=("$1"); else refuse "$1 is neither an option nor a file in test/lab/scenarios"; fi ;;
    esac
    shift || true
  done
  choose_site
  ((${#scenarios[@]})) || mapfile -t scenarios < <(scenarios_of_site)
}

play_and_check() {
  export KSBUNDLE=${KSBUNDLE:-$PROJECT/dist/ksbundle.mjs}
  [[ -f $KSBUNDLE ]] || refuse "$KSBUNDLE is missing: run pnpm build first"
  [[ $replay ]] || play_all
  exec "$PROJECT/node_modules/.bin/tsx" "$LAB/check.ts" "$RESULTS" "${scenarios[@]}"
}

main() {
  local reason
  read_options "$@"
  if [[ -z $replay ]]; then
    reason=$(obstacle)
    if [[ $reason && $skip_if_unable ]]; then echo "Skipping the live lab, which this machine cannot host: $reason." && exit; fi
    [[ -z $reason ]] || refuse "this machine cannot host the lab: $reason"
  fi
  "$action"
}

# One line, so that the shell reads no further in a file that may have been edited meanwhile.
main "$@"; exit
