#!/usr/bin/env bash
# Builds a real cluster, injects faults, runs the collector, and checks what `ksbundle analyze` makes of the bundles.
#
# Usage: pnpm lab [options] [SCENARIO...]
#
#   --site SITE              units (the default), kubeadm or docker
#   --kubernetes 1.34|1.18   the version that the site `units` runs (default: 1.34)
#   --replay                 check the bundles of the last run again, without a cluster
#   --skip-if-unable         exit with 0 where this machine cannot host the lab
# shellcheck source-path=SCRIPTDIR
set -euo pipefail

LAB=$(dirname "$(readlink -f "$0")")
PROJECT=${LAB%/test/lab}
PLANTED_PASSWORD=quince42 # check.ts fails a bundle that holds it

. "$LAB/hosts.sh"
. "$LAB/install.sh"
. "$LAB/certificates.sh"
. "$LAB/cluster.sh"
. "$LAB/workloads.sh"
. "$LAB/steps.sh"
. "$LAB/site.sh"

refuse() { echo "lab: $*" >&2; exit 2; }

read_options() {
  SITE=units KUBERNETES='' replay='' skip_if_unable='' scenarios=()
  while (($#)); do
    case $1 in
      --site) SITE=${2-} && shift ;;
      --kubernetes) KUBERNETES=${2-} && shift ;;
      --replay) replay=yes ;;
      --skip-if-unable) skip_if_unable=yes ;;
      -h | --help) sed -n '2,9s/^# \?//p' "$0" && exit ;;
      *) if [[ -f $LAB/scenarios/$1.sh ]]; then scenarios+=("$1"); else refuse "$1 is neither an option nor a file in test/lab/scenarios"; fi ;;
    esac
    shift || true
  done
  choose_site
  ((${#scenarios[@]})) || mapfile -t scenarios < <(scenarios_of_site)
}

collect() { # collect FOLDER HOST
  put "$2" /root/ksbundle-collect.sh <"$PROJECT/dist/ksbundle-collect.sh"
  on "$2" sh /root/ksbundle-collect.sh --output /root/bundle.tgz --timeout 15 "${collector_options[@]}" 2>"$1/$2.log"
  cp "$STATE/$2/root/bundle.tgz" "$1/$2.tgz"
}

# A subshell, so that what one scenario defines is gone for the next.
play() ( # play SCENARIO
  collect_on=(master2) collector_options=()
  # shellcheck disable=SC2317 # unless the scenario has its own
  undo() { :; }
  # shellcheck source=/dev/null
  . "$LAB/scenarios/$1.sh"
  rm -rf "${RESULTS:?}/$1"
  inject
  mkdir -p "$RESULTS/$1"
  for host in "${collect_on[@]}"; do collect "$RESULTS/$1" "$host" & done
  for job in $(jobs -p); do wait "$job"; done
  undo
  wait_until 240 kubectl delete namespace -l lab=scenario --timeout=60s
  await_health
  forget_history
)

# The first scenario sees all the noise of a cluster's start.
start_lab() {
  say "starting Kubernetes $KUBERNETES"
  STATE=$(mktemp -d /tmp/ksbundle-lab.XXXXXX)
  trap destroy_hosts EXIT
  start_cluster
  healthy_workloads | apply shop
  await_health
}

play_all() {
  local name status
  for name in "${scenarios[@]}"; do
    [[ -d ${STATE-} ]] || start_lab
    say "$name"
    set +e
    (set -e && play "$name")
    status=$?
    set -e
    if ((status)); then
      say "$name did not run to its end, so the cluster is replaced"
      destroy_hosts
    fi
  done
  [[ ! -d $STATE ]] || destroy_hosts
  trap - EXIT
}

main() {
  local reason
  read_options "$@"
  if [[ -z $replay ]]; then
    reason=$(obstacle)
    if [[ $reason && $skip_if_unable ]]; then echo "Skipping the live lab, which this machine cannot host: $reason." && exit; fi
    [[ -z $reason ]] || refuse "this machine cannot host the lab: $reason"
  fi
  export KSBUNDLE=${KSBUNDLE:-$PROJECT/dist/ksbundle.mjs}
  [[ -f $KSBUNDLE ]] || refuse "$KSBUNDLE is missing: run pnpm build first"
  if [[ -z $replay ]]; then
    install_packages
    play_all
  fi
  exec "$PROJECT/node_modules/.bin/tsx" "$LAB/check.ts" "$RESULTS" "${scenarios[@]}"
}

main "$@"
