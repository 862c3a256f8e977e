# shellcheck shell=bash
# A real sshd on every host, which lets in root of any other. The site needs openssh-server among its SITE_PACKAGES.

allow_ssh() {
  local keys=$STATE/ssh host
  [[ ! -d $keys ]] || return 0
  mkdir "$keys"
  for host in host root; do ssh-keygen -q -t ed25519 -N '' -C lab -f "$keys/$host"; done
  for host in "${MASTERS[@]}" "${NODES[@]}"; do
    on "$host" sh -c 'mkdir -p /run/sshd && { id sshd || useradd -r -d /run/sshd sshd; }' >/dev/null 2>&1
    put "$host" /etc/ssh/ssh_host_ed25519_key <"$keys/host"
    put "$host" /root/.ssh/id_ed25519 <"$keys/root"
    put "$host" /root/.ssh/authorized_keys <"$keys/root.pub"
    echo "* $(<"$keys/host.pub")" | put "$host" /root/.ssh/known_hosts
    on "$host" chmod 600 /etc/ssh/ssh_host_ed25519_key /root/.ssh/id_ed25519
    printf '%s\n' 'HostKey /etc/ssh/ssh_host_ed25519_key' 'Subsystem sftp internal-sftp' "SetEnv PATH=$HOST_PATH" | put "$host" /etc/ssh/sshd_config
    start_service "$host" ssh 'OpenBSD Secure Shell server' /usr/sbin/sshd -D
  done
}
