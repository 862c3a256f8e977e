# ----------------------------------------------------------------------------------------------------------- packing

print_manifest() {
  printf '%s' "$entries" | HOST=$host OTHERS=$others awk -F '\t' -v now="$collected_at" -v duration=$((seconds - first_second)) -v root="$is_root" \
    -v ending="$ending" -v api="$api" -v masked="$masked" '
    function text(value,    escaped) {
      gsub(/[\001-\037]/, " ", value)
      for (escaped = ""; match(value, /["\\]/); value = substr(value, RSTART + 1))
        escaped = escaped substr(value, 1, RSTART - 1) "\\" substr(value, RSTART, 1)
      return "\"" escaped value "\""
    }
    function time(value) { return text(substr(value, 1, 22) ":" substr(value, 23)) }
    BEGIN {
      printf "{\n  \"formatVersion\": 1,\n  \"collector\": \"ksbundle-collect\",\n  \"host\": %s,\n", text(ENVIRON["HOST"])
      printf "  \"collectedAt\": %s,\n  \"durationSeconds\": %d,\n  \"root\": %s,\n", time(now), duration, root
      printf "  \"ending\": %s,\n  \"api\": %s,\n  \"maskedValues\": %d,\n  \"alsoRunOn\": [", text(ending), text(api), masked
      count = split(ENVIRON["OTHERS"], others, " ")
      for (i = 1; i <= count; i++) printf "%s%s", (i > 1 ? ", " : ""), text(others[i])
      printf "],\n  \"commands\": ["
    }
    {
      printf "%s\n    {\"file\": %s, \"argv\": [", (NR > 1 ? "," : ""), text($1)
      for (i = 10; i <= NF; i++) printf "%s%s", (i > 10 ? ", " : ""), text($i)
      printf "], \"state\": %s", text($2)
      if ($3 != "") printf ", \"reason\": %s", text($3)
      if ($4 != "") printf ", \"exitCode\": %d", $4
      if ($5 != "") printf ", \"startedAt\": %s", time($5)
      if ($6 != "") printf ", \"durationSeconds\": %d", $6
      printf ", \"truncated\": %s}", $7
    }
    END { print "\n  ]\n}" }'
}

print_archive() {
  set -- "$top/manifest.json"
  for part in cluster etcd host hosts; do [ ! -d "$bundle/$part" ] || set -- "$@" "$top/$part"; done
  (cd "$work" && tar -czf - "$@")
}

write_archive() {
  write_over "$bundle/manifest.json" print_manifest && write_over "$work/bundle.tgz" print_archive && gzip -t "$work/bundle.tgz"
}

# While the archive cannot be written, it loses the third of its files that matters least.
pack() {
  end_entry
  masked=$(awk '{ sum += $1 } END { print sum + 0 }' "$work/mask-counts")
  rm -rf ${cache:+"$cache"} "$work/jobs"
  find "$bundle" -type f -size 0 -exec rm -f {} +
  find "$bundle"/* -depth -type d -exec rmdir {} + 2>/dev/null
  read_clock
  measure 1
  shed 1 $((used - most_budget))
  until measure 1 && complaint=$(write_archive 2>&1); do
    shed 1 $((used / 3)) || shed 0 $((used / 3)) || fail_to_write
  done
}

fail_to_write() { fail 1 "could not write $output: ${complaint##*"$NL"}" "无法写入 ${output}：${complaint##*"$NL"}"; }

deliver() {
  # Another host may have written to a shared folder meanwhile.
  if ! may_replace "$target"; then
    tell "$output has been taken during the run, and is left as it is." "$output 在采集期间已被占用，未作改动。"
    target=$folder/$top.tgz output=$folder/$top.tgz
  fi
  complaint=$(put_in_place "$work/bundle.tgz" 2>&1) || fail_to_write
}

# shellcheck disable=SC2046 # nine numbers
summarize() {
  say ''
  tell "Wrote $output" "已生成 $output"
  set -- $(printf '%s' "$entries" | awk -F '\t' -v no_room="$NO_ROOM" '{ count[$2]++ } $3 == no_room { if ($2 == "skipped") left_out++; else cut++ }
    END { print count["ok"] + 0, count["empty"] + 0, count["failed"] + 0, count["denied"] + 0, count["timed out"] + 0, count["absent"] + 0, count["skipped"] + 0, cut + 0, left_out + 0 }')
  tell "Commands: $1 ok, $2 empty, $3 failed, $4 denied, $5 timed out, $6 absent, $7 skipped." \
    "命令：成功 $1，无输出 $2，失败 $3，无权限 $4，超时 $5，不存在 $6，跳过 $7。"
  [ "$8$9" = 00 ] || tell "For want of room, the bundle is incomplete (files cut: $8, left out: $9). Choose another disk with --output." \
    "磁盘空间不足，诊断包不完整（截断 $8 个文件，省略 $9 个）。请用 --output 指定其他磁盘。"
  [ "$ending" != deadline ] || tell "The deadline of $deadline s was reached, so the bundle is incomplete. Raise it with --deadline." \
    "已到 $deadline 秒的时限，诊断包不完整。可用 --deadline 调大。"
  [ "$ending" != interrupted ] || tell 'The run was interrupted, so the bundle is incomplete.' '采集被中断，诊断包不完整。'
  [ "$is_root" = true ] || tell 'Without root, journals, certificates, etcd and the runtime are mostly out of reach. Run it again with sudo.' \
    '没有 root 权限，系统日志、证书、etcd 和容器运行时大多无法读取。请用 sudo 重新运行。'
  [ "$api" != not-asked ] || [ -n "$has_lists" ] || ended_as cluster/api.txt skipped ||
    tell 'This bundle holds no cluster state. Run it on a master as well, or give --kubeconfig.' \
      '这个诊断包不含集群状态。请在 master 上再运行一次，或指定 --kubeconfig。'
  [ "$withheld_logs" = 0 ] ||
    tell "The logs of $withheld_logs failing containers outside the system namespaces were left out. Add them with --app-logs." \
      "系统命名空间之外有 $withheld_logs 个异常容器，未采集其日志。如有需要，请加 --app-logs。"
  masked=$((masked + masked_elsewhere))
  tell "$masked values were masked. Masking can miss a secret, so unpack the bundle and read it before you send it." \
    "已脱敏 $masked 处。脱敏可能有遗漏，发送前请解压检查。"
  [ -z "$visited" ] || tell "It holds, as archives in hosts/, the bundles of:$visited" "其中 hosts/ 目录下的压缩包是这些主机的诊断包：${visited# }"
  [ -z "$others" ] || tell "Also run on: $others" "还需在这些主机上运行：$others"
  [ -z "$others" ] || [ -n "$hosts" ] || tell 'Or collect them from here over ssh, with --hosts auto.' '也可以加 --hosts auto，在本机通过 ssh 一并采集。'
}
