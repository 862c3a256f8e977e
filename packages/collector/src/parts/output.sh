# -------------------------------------------------------------------------------------------------------- the output

# A field of an archive's first tar header.
header_field() { gzip -dc <"$1" | head -c $(($2 + $3)) | tail -c "$3" | tr -d '\000'; } 2>/dev/null # header_field FILE OFFSET LENGTH

# Many hosts are called localhost. A redacted copy keeps its original's names, but has no owner, or one of its own.
is_own_bundle() {
  case $host in localhost | localhost.* | unknown) return 1 ;; esac
  case $(header_field "$1" 257 40) in ustar00 | ustar00ksbundle-redact) return 1 ;; esac
  first_name=$(header_field "$1" 0 100)
  [ "${first_name%-[0-9]*-[0-9]*/manifest.json}" = "ksbundle-$host" ]
}

may_replace() { [ ! -s "$1" ] || is_own_bundle "$1"; }

# Sets $target, the file behind any link, and its $folder. The inputs are all over the host, the kubeconfig and this
# script among them, so nothing is replaced but an earlier bundle of this host.
check_output() {
  target=${output:=$top.tgz}
  case $output in */) fail 2 "--output needs the name of a file, and $output is a folder's" "--output 需要文件名，而 $output 是目录" ;; esac
  if [ -e "$output" ] || [ -L "$output" ]; then
    [ -f "$output" ] || fail 2 "--output needs the name of a file, and $output is something else" "--output 需要文件名，而 $output 不是普通文件"
    may_replace "$output" || fail 2 "$output is not an earlier bundle known to be of this host, and would be lost. Choose another --output." \
      "无法确认 $output 是本机以前的诊断包，覆盖后会丢失。请用 --output 指定其他文件。"
    [ ! -L "$output" ] || target=$(readlink -f "$output" 2>/dev/null) || fail 2 "cannot follow the link $output" "无法解析符号链接 $output"
  fi
  folder=$(cd "$(dirname "$target")" 2>/dev/null && pwd) || fail 2 "the folder of $output does not exist" "$output 所在的目录不存在"
}

# The work folder lies beside the output, so that --output alone gets round a full disk.
make_work_folder() {
  work='' cache=''
  trap 'rm -rf ${work:+"$work"} ${cache:+"$cache"}; [ -z "$watcher" ] || kill -KILL "$watcher"' EXIT
  { work=$(mktemp -d "$folder/.ksbundle.XXXXXX") && mkdir "$work/$top" "$work/jobs" && touch "$work/mask-counts"; } 2>/dev/null ||
    fail 1 "cannot write in $folder. Choose another folder with --output." "无法写入 ${folder}。请用 --output 指定其他目录。"
  bundle=$work/$top
  export TMPDIR="$work"
}

# Writes over the blocks that FILE holds, then cuts it to length and flushes it. Blocks that were given back first
# could be taken at once by whatever is filling the disk.
write_over() { # write_over FILE FUNCTION
  bytes=$(($("$2" | wc -c)))
  [ $((bytes / 1024)) -le $((held + manifest_room + free / 2)) ] || { tell 'the disk is full' '磁盘已满' && return 1; }
  [ "$2" != print_archive ] || [ $((bytes / 1024)) -lt "${most_archive:-$MOST_BUDGET}" ] || { say 'it is too large' && return 1; }
  if [ "$held" = 0 ]; then "$2" >"$1"; else "$2" 1<>"$1" && invoke dd if=/dev/null of="$1" bs=1 seek="$bytes" conv=fsync; fi
}

# An older bundle hands on its mode, unless a stranger has put it there.
put_in_place() { # put_in_place DRAFT
  older=$([ ! -s "$target" ] || stat -c '%u %a' "$target" 2>/dev/null)
  case ${older% *} in "$user" | "${SUDO_UID:-$user}") chmod "${older#* }" "$1" 2>/dev/null ;; esac
  [ -z "${SUDO_UID-}" ] || chown "$SUDO_UID" "$1" # or its user could not copy it away
  mv -f "$1" "$target"
}
