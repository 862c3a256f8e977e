# shellcheck shell=bash
# etcd as KubeKey sets it up: a unit, /etc/etcd.env, a CA of its own, and certificates named after their hosts.

ETCD_SSL=/etc/ssl/etcd/ssl

etcdctl() {
  on master1 env ETCDCTL_API=3 /opt/etcd/bin/etcdctl --endpoints "$ETCD_URLS" \
    --cacert "$ETCD_SSL/ca.pem" --cert "$ETCD_SSL/admin-master1.pem" --key "$ETCD_SSL/admin-master1-key.pem" "$@"
}

# Every etcd host gets all of them.
issue_etcd_certificates() {
  local folder=$STATE/etcd/ca name host
  mkdir -p "$STATE/etcd" "$STATE/etcd/ssl"
  STATE=$STATE/etcd make_authority
  openssl req -x509 -key "$folder/ca.key" -out "$folder/ca.crt" -subj /CN=etcd-ca -days 3650
  for name in {admin,member,node}-master{1,2,3}; do
    STATE=$STATE/etcd issue "$name" "/CN=etcd-$name" "DNS:localhost,IP:127.0.0.1,IP:$NET.11,IP:$NET.12,IP:$NET.13"
  done
  for name in ca {admin,member,node}-master{1,2,3}; do
    cp "$folder/$name.crt" "$STATE/etcd/ssl/$name.pem"
    cp "$folder/$name.key" "$STATE/etcd/ssl/$name-key.pem"
  done
}

configure_etcd() { # configure_etcd HOST
  local url host members=''
  for host in "${MASTERS[@]}"; do members+=,etcd-$host=https://$(address_of "$host"):2380; done
  url=https://$(address_of "$1")
  [[ -d $STATE/etcd/ssl ]] || issue_etcd_certificates
  tar -C "$STATE/etcd" -c ssl | on "$1" sh -c 'mkdir -p /etc/ssl/etcd /var/backups/kube_etcd && tar -C /etc/ssl/etcd -x'
  on "$1" ln -s /opt/etcd/bin/etcd{,ctl} /usr/local/bin/
  {
    printf 'ETCD_%s\n' DATA_DIR=/var/lib/etcd "ADVERTISE_CLIENT_URLS=$url:2379" {INITIAL_ADVERTISE,LISTEN}_PEER_URLS="$url:2380" \
      INITIAL_CLUSTER_STATE=new "LISTEN_CLIENT_URLS=$url:2379,https://127.0.0.1:2379" INITIAL_CLUSTER_TOKEN=k8s_etcd "NAME=etcd-$1" \
      "INITIAL_CLUSTER=${members#,}" \
      PROXY=off ENABLE_V2=true ELECTION_TIMEOUT=5000 HEARTBEAT_INTERVAL=250 AUTO_COMPACTION_RETENTION=8 SNAPSHOT_COUNT=10000 \
      QUOTA_BACKEND_BYTES=33554432 \
      {,PEER_}{TRUSTED_CA_FILE="$ETCD_SSL/ca.pem",CERT_FILE="$ETCD_SSL/member-$1.pem",KEY_FILE="$ETCD_SSL/member-$1-key.pem",CLIENT_CERT_AUTH=true}
    printf 'ETCDCTL_%s\n' ENDPOINTS=https://127.0.0.1:2379 "CA_FILE=$ETCD_SSL/ca.pem" "KEY_FILE=$ETCD_SSL/admin-$1-key.pem" "CERT_FILE=$ETCD_SSL/admin-$1.pem"
  } | put "$1" /etc/etcd.env
}

start_etcd() { # start_etcd HOST
  configure_etcd "$1"
  # Type=notify: `systemctl start` returns only once there is a quorum.
  printf '%s\n' '[Unit]' Description=etcd DefaultDependencies=no '[Service]' Type=notify NotifyAccess=all EnvironmentFile=/etc/etcd.env \
    ExecStart=/usr/local/bin/etcd Restart=always RestartSec=10s | put "$1" /etc/lab-units/etcd.service
  on "$1" systemctl start --no-block etcd
}
