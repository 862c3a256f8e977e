# ----------------------------------------------------------------------------------------------------------- options

usage() {
  tell 'Usage: sh ksbundle-collect.sh [options]

Gathers the state of this host and its cluster into a tarball for `ksbundle analyze`. Run it as root, on a master first.

  --output FILE.tgz       where to write the bundle (default: ksbundle-HOST-TIME.tgz)
  --hosts A,B|auto        also collect these hosts, over your own ssh and sudo; auto: the masters and the hosts in trouble
  --namespace NS          gather this namespace in depth, with the logs of all its pods (may be repeated)
  --app-logs              also gather the logs of failing pods outside the system namespaces
  --kubeconfig FILE       the kubeconfig to use (default: $KUBECONFIG, ~/.kube/config, /etc/kubernetes/admin.conf)
  --no-probe              ask no API server but the kubeconfig'\''s, and no etcd member but this host'\''s
  --timeout SECONDS       the time limit of one command (default: 30)
  --host-timeout SECONDS  the time limit of each other host (default: 360)
  --deadline SECONDS      the time limit of the whole run (default: 600, and what the other hosts need)
  --lang zh|en            the language of these messages (default: that of the locale)' '用法：sh ksbundle-collect.sh [选项]

把本机及其所在集群的状态打成诊断包，供 `ksbundle analyze` 分析。请以 root 身份运行，先在 master 上运行。

  --output 文件.tgz       诊断包的保存位置（默认：ksbundle-主机名-时间.tgz）
  --hosts A,B|auto        通过你自己的 ssh 和 sudo 一并采集这些主机；auto 表示各 master 和有异常的主机
  --namespace 命名空间    深入采集该命名空间，包括其中所有 Pod 的日志（可多次指定）
  --app-logs              同时采集系统命名空间之外异常 Pod 的日志
  --kubeconfig 文件       使用的 kubeconfig（默认：$KUBECONFIG、~/.kube/config、/etc/kubernetes/admin.conf）
  --no-probe              只访问 kubeconfig 中的 API Server 和本机的 etcd 成员
  --timeout 秒数          单条命令的时限（默认：30）
  --host-timeout 秒数     其他每台主机的时限（默认：360）
  --deadline 秒数         整个采集的时限（默认：600，另加其他主机所需的时间）
  --lang zh|en            提示信息的语言（默认：跟随系统语言）' 2>&1
}

say() { printf '%s\n' "$*" >&2; }

tell() { # tell ENGLISH CHINESE
  case $language in
    zh) say "$2" ;;
    zh-gbk) say "$(printf '%s' "$2" | iconv -f UTF-8 -t GB18030 2>/dev/null || printf '%s' "$1")" ;;
    *) say "$1" ;;
  esac
}

fail() { # fail EXIT_CODE ENGLISH CHINESE
  tell "ksbundle-collect: $2" "ksbundle-collect: $3"
  exit "$1"
}

# Before the other options, whose errors are in this language too.
choose_language() {
  locale=${LC_ALL:-${LC_MESSAGES:-${LANG-}}} above=''
  case $locale in zh*) language=zh ;; *) language=en ;; esac
  for word in "$@"; do
    case $above=$word in --lang=zh | *=--lang=zh) language=zh ;; --lang=en | *=--lang=en) language=en ;; esac
    above=$word
  done
  case $language=$locale in zh=zh_CN | zh=zh_*.[Gg][Bb]*) language=zh-gbk ;; esac
}

read_options() {
  choose_language "$@"
  output='' timeout=30 deadline='' host_timeout=360 kubeconfig='' probe=yes app_logs='' hosts='' namespaces='' part=all most_archive=''
  while [ $# -gt 0 ]; do
    case ${1%%=*} in
      --output | --timeout | --deadline | --kubeconfig | --hosts | --host-timeout | --namespace | --lang | --far-end)
        case $1 in *=*) set_option "${1%%=*}" "${1#*=}" ;; *) set_option "$1" "${2-}" && shift ;; esac ;;
      *) set_switch "$1" ;;
    esac
    shift
  done
  deadline_is_given=$deadline
  : "${deadline:=600}"
}

set_switch() {
  case $1 in
    --no-probe) probe='' ;;
    --app-logs) app_logs=yes ;;
    -h | --help) usage && exit 0 ;;
    *) fail 2 "unknown option $1 (see --help)" "未知选项 $1（见 --help）" ;;
  esac
}

set_option() { # set_option NAME VALUE
  case $1=$2 in
    "$1=" | --output=-* | --kubeconfig=-* | --hosts=-* | --namespace=-*) fail 2 "$1 needs a value" "$1 需要一个值" ;;
    --output=*) output=$2 ;;
    --kubeconfig=*) if [ -f "$2" ] && [ -r "$2" ]; then kubeconfig=$2; else fail 2 "cannot read the kubeconfig $2" "无法读取 kubeconfig 文件 $2"; fi ;;
    --hosts=*) add_names "$1" "$2" "$HOST_NAME" "$hosts" && hosts=$names ;;
    --namespace=*) add_names "$1" "$2" '^[a-z0-9]([a-z0-9-]*[a-z0-9])?$' "$namespaces" && namespaces=$names ;;
    --lang=zh | --lang=en) ;;
    --lang=*) fail 2 "--lang takes zh or en, not $2" "--lang 只能是 zh 或 en，不能是 $2" ;;
    --far-end=*) part=${2%:*} most_archive=${2#*:} ;; # how --hosts starts this script on another host
    *=0* | *=*[!0-9]* | *=????????*) fail 2 "$1 needs a whole number of seconds above 0, not $2" "$1 需要大于 0 的整数秒数，不能是 $2" ;;
    --timeout=*) timeout=$2 ;;
    --host-timeout=*) host_timeout=$2 ;;
    --deadline=*) deadline=$2 ;;
  esac
}

# Sets $names to those so far and those of a list, each once. A Chinese keyboard gives a comma of its own.
add_names() { # add_names OPTION LIST PATTERN SO_FAR
  names=$(printf '%s\n' "$4,$2" | LC_ALL=C awk -v pattern="$3" '{
      gsub(/，|、|,|\r/, " ")
      for (i = 1; i <= NF; i++) if ($i !~ pattern) { wrong = $i; exit } else if (!seen[$i]++) all = all (all == "" ? "" : " ") $i
    }
    END { print (wrong == "" ? all : wrong); exit wrong != "" || all == "" }') ||
    fail 2 "$1 takes names parted by commas, and \"${names:-$2}\" is none" "$1 需要用逗号分隔的名称，\"${names:-$2}\" 不是有效的名称"
}
