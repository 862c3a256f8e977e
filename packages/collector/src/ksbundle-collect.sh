#!/bin/sh
# ksbundle-collect: gathers the state of this host and of its Kubernetes cluster into one tarball.
# It only reads. Secrets are never asked for, and all output is masked before it reaches the disk.
# Run it as root on a master: sh ksbundle-collect.sh --output bundle.tgz
#
# Parts: settings, options, masking, size caps, room on the disk, running a command, the host, its services, the path to
# the API server, the runtime, etcd, the cluster, its objects, logs, other hosts, ssh, the far end, the output, packing, main.
#
# shellcheck disable=SC2016 # awk programs are quoted so that the shell leaves them alone
if [ -f "$0" ] && head -n 1 "$0" | grep -q "^#!.*$(printf '\r')"; then printf '%s\n' "This file has Windows line ends. Repair it with: sed -i 's/\r\$//' $0" >&2; exit 2; fi # one line, which still runs with them

# include parts/settings.sh

# include parts/options.sh

# include parts/masking.sh

# include parts/caps.sh

# include parts/room.sh

# include parts/run.sh

# include parts/rancher.sh

# include parts/host.sh

# include parts/units.sh

# include parts/api-path.sh

# include parts/runtime.sh

# include parts/etcd.sh

# include parts/cluster.sh

# include parts/objects.sh

# include parts/logs.sh

# include parts/hosts.sh

# include parts/ssh.sh

# include parts/far-end.sh

# include parts/output.sh

# include parts/pack.sh

# include parts/main.sh

main "$@"
