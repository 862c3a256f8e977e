#!/usr/bin/env bash
# host-init.sh HOST CGROUP_CONTROLLER...: pid 1 of a new host. It hides whatever is machine-wide, then becomes systemd.
set -euo pipefail
[[ $$ == 1 ]] || { echo "This runs only as pid 1 of new namespaces." >&2; exit 2; }
host=$1 own=$STATE/$1

mkdir -p "$own"/{etc,work/{etc,usr},usr,var/{lib,backups,log/journal},opt/{kubernetes,etcd,coredns,images},root,tmp}
chmod 1777 "$own/tmp"
mount -t overlay overlay -o "lowerdir=/etc,upperdir=$own/etc,workdir=$own/work/etc" /etc
mount -t overlay overlay -o "lowerdir=$UNPACKED/usr:/usr,upperdir=$own/usr,workdir=$own/work/usr" /usr
mount -t tmpfs -o mode=755 tmpfs /usr/local/bin
mount --bind "$IMAGES" "$own/opt/images"
mount --bind "$KUBERNETES_PACKAGE" "$own/opt/kubernetes"
mount --bind "$ETCD_PACKAGE" "$own/opt/etcd"
mount --bind "$COREDNS_PACKAGE" "$own/opt/coredns"
for folder in var/{lib,backups,log} opt root tmp; do mount --rbind "$own/$folder" "/$folder"; done
mount -t tmpfs -o mode=755 tmpfs /run
# In memory, so that a busy disk on the machine does not become a slow etcd.
mkdir /var/lib/etcd
mount -t tmpfs -o mode=700 tmpfs /var/lib/etcd

mount -t tmpfs -o mode=755 tmpfs /dev
for device in null:1:3 zero:1:5 full:1:7 random:1:8 urandom:1:9 tty:5:0 kmsg:1:3 console:1:3; do
  IFS=: read -r name major minor <<<"$device"
  mknod -m 666 "/dev/$name" c "$major" "$minor"
done

mkdir /dev/shm
ln -s /proc/self/fd /dev/fd

mount -t sysfs -o ro sysfs /sys
mount -t tmpfs -o mode=755 tmpfs /sys/fs/cgroup
for controller in "${@:2}"; do
  mkdir "/sys/fs/cgroup/$controller"
  case $controller in
    unified) mount -t cgroup2 cgroup /sys/fs/cgroup/unified ;;
    systemd) mount -t cgroup -o none,name=systemd cgroup /sys/fs/cgroup/systemd ;;
    *) mount -t cgroup -o "$controller" cgroup "/sys/fs/cgroup/$controller" ;;
  esac
done

# /proc/sys is read-only, except net, which is the host's own, and dummies for what the kubelet insists on.
mount --bind /proc/sys /proc/sys
mount --bind /proc/sys/net /proc/sys/net
mount -o remount,bind,ro /proc/sys
for setting in vm/overcommit_memory=1 vm/panic_on_oom=0 kernel/panic=10 kernel/panic_on_oops=1 \
  kernel/keys/root_maxkeys=1000000 kernel/keys/root_maxbytes=25000000; do
  dummy=$(mktemp /run/sysctl.XXXX)
  echo "${setting#*=}" >"$dummy"
  mount --bind "$dummy" "/proc/sys/${setting%=*}"
done
mount --make-rshared /

rm -rf /etc/{hostname,hosts,resolv.conf,machine-id,kubernetes,docker,containerd,haproxy,keepalived,etcd,cni,systemd/system}
echo "$host" >/etc/hostname
hostname "$host"
systemd-id128 new >/etc/machine-id
printf '%s\n' '[Journal]' ReadKMsg=no Audit= RateLimitBurst=0 >/etc/systemd/journald.conf

# Only these units exist, so nothing that the machine has enabled is started.
mkdir /etc/lab-units /etc/systemd/system
cp /lib/systemd/system/systemd-journald{,-dev-log}.socket /etc/lab-units/
printf '%s\n' '[Unit]' DefaultDependencies=no {Requires,After}=systemd-journald{,-dev-log}.socket '[Service]' Type=notify \
  FileDescriptorStoreMax=512 StandardOutput=null ExecStart=/lib/systemd/systemd-journald >/etc/lab-units/systemd-journald.service
printf '%s\n' '[Unit]' {Requires,After}=systemd-journald.service >/etc/lab-units/lab.target
exec env -i container=lab SYSTEMD_UNIT_PATH=/etc/systemd/system:/etc/lab-units:/run/systemd/transient SYSTEMD_GENERATOR_PATH=/nonexistent \
  /lib/systemd/systemd --system --unit=lab.target
