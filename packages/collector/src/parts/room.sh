# -------------------------------------------------------------------------------------------------- room on the disk

# Sizes are in kilobytes. The host keeps a reserve. Half of the rest is the budget of the gathered files, and the other
# half is for packing them. Files compete by rank, so that what runs late but matters more displaces what ran early.

# Sets the $rank of $file, from 1, which diagnosis needs most, to 5. It may take one part in $parts of what is left.
rank_file() {
  case $file in
    cluster/get/nodes.txt | cluster/get/pods.txt | cluster/get/events.txt) rank=1 parts=4 ;;
    host/journal/kubelet.log | host/program-logs/kubelet.log | host/journal/etcd.log | host/journal/k3s*.log | host/journal/rke2-*.log) rank=1 parts=10 ;;
    cluster/api*.txt | etcd/* | host/units/* | host/df.txt | host/kubeconfigs.txt | host/probes.txt | host/certificates.txt) rank=1 parts=10 ;;
    # These tell where etcd and the API server are.
    host/files/*etcd* | host/files/*/kube-apiserver.yaml | host/files/*/haproxy.cfg | host/unit-files/etcd.txt | host/unit-files/kube-apiserver.txt)
      rank=1 parts=10 ;;
    cluster/get/pods.json | cluster/namespaces/*/pods.json) rank=2 parts=4 ;;
    hosts/*) rank=2 parts=$((hosts_left + 1)) ;;
    cluster/get/*/pods.json | cluster/get/nodes.json | cluster/describe/* | cluster/get/*.txt) rank=2 parts=12 ;;
    cluster/logs/* | host/logs/*) rank=3 parts=$((log_count > 8 ? log_count : 8)) ;;
    cluster/get/*.json | host/iptables.txt | host/ipvs.txt | host/runtime/*-images.txt) rank=5 parts=3 ;;
    host/previous-boot/*) rank=4 parts=4 ;;
    *.log) rank=2 parts=24 ;;
    cluster/* | host/runtime/* | host/programs.txt | host/df-inodes.txt | host/ip-addr.txt | host/files/etc/hosts) rank=2 parts=12 ;;
    *) rank=4 parts=4 ;;
  esac
}

free_in() { invoke df -Pk "$1" 2>/dev/null | awk 'NR == 2 && $4 ~ /^[0-9]+$/ { print $4 }'; }

# Sets $free, $used by the gathered files, and $ahead: the part of that which a file of this rank cannot displace.
measure() { # measure RANK
  sums=$(printf '%s' "$entries" | awk -F '\t' -v rank="$1" '{ used += $9 } $8 <= rank { ahead += $9 } END { print used + 0, ahead + 0 }')
  used=${sums% *} ahead=${sums#* }
  free=$(free_in "$folder")
  : "${free:=$((first_free - used))}"
}

plan_room() {
  first_free=$(free_in "$folder")
  if [ "${first_free:=$AMPLE_ROOM}" -lt "$LEAST_ROOM" ]; then
    fail 1 "$folder has under 1 MB free. Choose another disk, as in --output /dev/shm/bundle.tgz" \
      "$folder 的可用空间不足 1 MB。请换一块磁盘，例如 --output /dev/shm/bundle.tgz"
  elif [ "$first_free" -lt "$AMPLE_ROOM" ]; then
    tell "$folder has little room, so logs and lists may be cut or left out. For all of them, choose another disk with --output." \
      "$folder 空间较小，日志和列表可能被截断或省略。如需完整采集，请用 --output 指定其他磁盘。"
  fi
  reserve=$((first_free / 2 < MOST_RESERVE ? first_free / 2 : MOST_RESERVE))
  manifest_room=$((first_free / 16 < 256 ? first_free / 16 : 256))
  most_budget=$(((first_free - reserve - manifest_room) / 2))
  most_budget=$((most_budget < MOST_BUDGET ? most_budget : MOST_BUDGET))
  # Whatever else eats the reserve, this much is still gathered while the disk has it.
  least_budget=$((most_budget / 2 < 16000 ? most_budget / 2 : 16000))
}

# The manifest and the archive get their blocks now, so that they can be written even if the disk fills up meanwhile.
hold_room() {
  held=0
  locate dd || return 0
  held=$((least_budget / 2 < 4000 ? least_budget / 2 : 4000))
  invoke dd if=/dev/zero of="$work/bundle.tgz" bs=1024 count="$held"
  invoke dd if=/dev/zero of="$bundle/manifest.json" bs=1024 count="$manifest_room"
} 2>/dev/null

# kubectl's cache has no cap, and without one an old kubectl asks for every API group at every call.
# So it goes where its few megabytes do not matter. In the work folder, it counts as all else that takes room there.
place_cache() {
  cache=$work/cache
  [ "$first_free" -lt "$CACHE_ROOM" ] || return 0
  for place in "$root/dev/shm" "$root/run" "$root/tmp"; do
    room=$(free_in "$place")
    if [ "${room:-0}" -ge "$CACHE_ROOM" ] && cache=$(mktemp -d "$place/.ksbundle.XXXXXX" 2>/dev/null); then return; fi
  done
  cache=''
}

# Sets $room, the most that $file may take, and fails if that is nothing.
make_room() {
  rank_file
  measure "$rank"
  budget=$(((free + used + held - reserve) / 2))
  budget=$((budget > most_budget ? most_budget : budget < least_budget ? least_budget : budget))
  budget=$((budget < (free + used) * 3 / 4 ? budget : (free + used) * 3 / 4))
  if shed "$rank" $((used - budget)); then measure "$rank"; fi
  room=$(((budget - ahead) / parts))
  room=$((room > 8 ? room : budget - ahead > 8 ? 8 : budget - ahead))
  room=$((room < free / 2 ? room : free / 2))
  [ "$room" -ge 4 ]
}

# Sets $kilobytes to what the last command left on the disk, in whole blocks.
weigh() {
  for written in "$bundle/$file" "$bundle/$file.stderr"; do
    [ ! -s "$written" ] || { bytes=$(wc -c <"$written") && kilobytes=$((kilobytes + 4 * ((bytes + 4095) / 4096))); }
  done
}

# Deletes files that matter less than RANK: the last rank first, and there the latest, or in rank 1 the largest.
# Fails if there are none.
shed() { # shed RANK KILOBYTES
  [ "$2" -gt 0 ] || return 1
  victims=$(printf '%s' "$entries" | awk -F '\t' -v rank="$1" '$8 > rank && $9 > 0 { print $8, $8 == 1 ? $9 : NR, $9, $1 }' |
    sort -k 1,1nr -k 2,2nr | awk -v wanted="$2" 'freed < wanted + 0 { freed += $3; printf " %s", $4 }')
  [ -n "$victims" ] || return 1
  # Such an entry must not grow, or the manifest could outgrow its blocks.
  amended=$(printf '%s' "$entries" | VICTIMS="$victims " awk -F '\t' -v OFS='\t' -v reason="$NO_ROOM" '
    index(ENVIRON["VICTIMS"], " " $1 " ") { $2 = "skipped"; $3 = reason; $4 = $6 = ""; $7 = "false"; $9 = 0 } 1') || return 1
  entries=$amended$NL
  for victim in $victims; do
    rm -f "$bundle/$victim" "$bundle/$victim.stderr"
    (cd "$bundle" && rmdir -p "${victim%/*}") 2>/dev/null
  done
  return 0
}
