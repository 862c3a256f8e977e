# ------------------------------------------------------------------------------------------------------ k3s and RKE2

# Prints where the program is told to keep its data. A flag beats config.yaml, which beats the unit's environment.
# These files hold the cluster's token, so nothing else is taken from them.
configured_data_dir() { # configured_data_dir k3s|rke2
  for path in "$root"/etc/default/"$1"* "$root"/etc/sysconfig/"$1"* "$root/etc/rancher/$1/config.yaml" "$root/etc/rancher/$1"/config.yaml.d/*.y*ml \
    "$root"/usr/lib/systemd/system/"$1"*.service "$root"/usr/local/lib/systemd/system/"$1"*.service \
    "$root"/etc/systemd/system/"$1"*.service "$root"/etc/systemd/system/"$1"*.service.env "$root"/etc/systemd/system/"$1"*.service.d/*.conf; do
    [ ! -f "$path" ] || { cat "$path"; echo; }
  done 2>/dev/null | awk '
    { gsub(/["\047\r]/, "") }
    /^[ \t]*#/ { next }
    /^ExecStart=/ { in_command = 1; by_flag = "" }
    in_command {
      in_command = sub(/\\$/, "")
      gsub(/=/, " ")
      for (i = 1; i <= NF; i++) { if (above ~ /^--?(data-dir|d)$/) by_flag = $i; above = $i }
      next
    }
    match($0, /(^|[ {,])data-dir: *[^ ,}]+/) { by_file = substr($0, RSTART, RLENGTH); sub(/^[^:]*: */, "", by_file) }
    sub(/^(Environment=)?(K3S|RKE2)_DATA_DIR=/, "") { by_variable = $1 }
    END { dir = by_flag != "" ? by_flag : by_file != "" ? by_file : by_variable; sub(/\/+$/, "", dir); print dir }'
}

# Sets $data_dir where k3s or RKE2 has one of its own. It then stands for /var/lib/rancher/* in every path.
find_data_dir() {
  data_dir=''
  for program in k3s rke2; do
    folder=$(configured_data_dir "$program")
    case $folder in '' | [!/]* | *[!A-Za-z0-9/._-]* | */..* | "/var/lib/rancher/$program") continue ;; esac
    [ -d "$root$folder/agent" ] || [ -d "$root$folder/server" ] || continue
    data_dir=$folder
    # The kubectl and crictl of k3s would unpack their programs into the default folder.
    [ "$program" != k3s ] || export K3S_DATA_DIR="$root$folder"
  done
}
