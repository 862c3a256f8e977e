# shellcheck shell=bash
# An operator, ada, who runs the collector under sudo while her key is in her agent alone. The site needs sudo and openssh-server.

OPERATOR_HOME=/var/lib/ada

as_operator() { on "$1" runuser -u ada -- env -C $OPERATOR_HOME sh -ec "$2"; } # as_operator HOST SCRIPT

add_operator() { # add_operator HOST; she works there, and knows the other hosts' keys by their addresses only
  local host
  allow_ssh
  ! on "$1" id ada &>/dev/null || return 0
  for host in "${MASTERS[@]}" "${NODES[@]}"; do
    on "$host" sh -ec "useradd -l -m -d $OPERATOR_HOME -s /bin/sh -p '*' ada && install -d -o ada -m 700 $OPERATOR_HOME/.ssh"
    printf '%s\n' "Defaults env_reset, secure_path=\"$HOST_PATH\"" 'ada ALL=(ALL) NOPASSWD: ALL' | put "$host" /etc/sudoers
    printf '%s required pam_permit.so\n' auth account session | put "$host" /etc/pam.d/sudo
  done
  as_operator "$1" "ssh-keygen -q -t ed25519 -N '' -f key"
  for host in "${MASTERS[@]}" "${NODES[@]}"; do
    on "$1" cat $OPERATOR_HOME/key.pub | put "$host" $OPERATOR_HOME/.ssh/authorized_keys
    as_operator "$1" "echo '$(address_of "$host") $(<"$STATE/ssh/host.pub")' >>.ssh/known_hosts"
  done
}

# What a visit could have left on a host: files, and processes of hers or the collector's.
traces_on() { # traces_on HOST
  on "$1" sh -c "find /tmp /dev/shm $OPERATOR_HOME /root -mindepth 1 -newer /run/visited; pgrep -a -u ada; pgrep -af -- '--far[-]end'; true"
}

has_no_traces() { wait_until 20 not prints . traces_on "$1" || { traces_on "$1" >&2 && return 1; }; } # has_no_traces HOST

type_collect() { # type_collect HOST OPTIONS
  put "$1" $OPERATOR_HOME/ksbundle-collect.sh <"$PROJECT/dist/ksbundle-collect.sh"
  as_operator "$1" "ssh-agent sh -ec 'ssh-add -q key; sudo sh ksbundle-collect.sh --output bundle.tgz --timeout 15 $2'"
}

# Stands in for the lab's `collect`: one command, after which the other hosts are in the bundle, and as they were.
collect_as_operator() { # collect_as_operator FOLDER HOST OPTIONS OTHER_HOST...
  local host
  for host in "${@:4}"; do on "$host" touch /run/visited; done
  type_collect "$2" "$3" 2>"$1/$2.log"
  on "$2" cat $OPERATOR_HOME/bundle.tgz >"$1/$2.tgz"
  for host in "${@:4}"; do
    prints "/hosts/$host.tgz" tar -tzf "$1/$2.tgz" || { say "the bundle lacks $host" && return 1; }
    has_logged "$host" ssh 'Accepted publickey for ada' || { say "ada did not log in to $host" && return 1; }
    has_no_traces "$host"
  done
}
