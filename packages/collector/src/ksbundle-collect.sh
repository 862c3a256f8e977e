#!/bin/sh
# ksbundle-collect: gathers the state of this host and of its Kubernetes cluster into one tarball.
# It only reads. Secrets are never asked for, and all output is masked before it reaches the disk.
# Run it as root on a master: sh ksbundle-collect.sh --output bundle.tgz
#
# Parts: settings, masking, running a command, the host, etcd, the cluster, logs, packing, main.
#
# shellcheck disable=SC2016 # awk programs are quoted so that the shell leaves them alone
if [ -f "$0" ] && head -n 1 "$0" | grep -q "^#!.*$(printf '\r')"; then printf '%s\n' "This file has Windows line ends. Repair it with: sed -i 's/\r\$//' $0" >&2; exit 2; fi # one line, which still runs with them

# ---------------------------------------------------------------------------------------------------------- settings

UNITS='kubelet containerd docker cri-docker crio etcd kube-apiserver kube-controller-manager kube-scheduler kube-proxy
  k3s k3s-agent rke2-server rke2-agent haproxy keepalived iscsid'
STATUS_ONLY_UNITS='firewalld multipathd chronyd'
PROGRAMS='mount.nfs mount.nfs4 mount.cifs mount.glusterfs mount.ceph rbd iscsiadm socat conntrack ipset ebtables'
PACKAGES='nfs-utils nfs-common cifs-utils glusterfs-fuse glusterfs-client ceph-common iscsi-initiator-utils open-iscsi
  socat conntrack conntrack-tools ipset docker-ce docker docker.io containerd containerd.io haproxy keepalived'
FILES='/etc/os-release /etc/hosts /etc/resolv.conf /etc/etcd.env /etc/etcd/etcd.conf /etc/docker/daemon.json
  /etc/containerd/config.toml /var/lib/kubelet/config.yaml /var/lib/kubelet/kubeadm-flags.env
  /etc/haproxy/haproxy.cfg /etc/kubekey/haproxy/haproxy.cfg /etc/keepalived/keepalived.conf
  /proc/filesystems /proc/mounts /proc/swaps'
STATIC_PODS='etcd kube-apiserver kube-controller-manager kube-scheduler haproxy kube-vip'

# Logs of pods in any other namespace are the tenants', and need --app-logs.
SYSTEM_NAMESPACES='^(kube-(system|flannel)|(kubesphere(-[a-z]+)?|kubekey|openpitrix|longhorn|calico|istio|metallb)-system|'\
'openebs|tigera-operator|local-path-storage|rook-ceph)$'
# System pods whose logs matter even when they look healthy.
KEY_PODS='^(ks-(installer|apiserver|controller-manager|console|account|apigateway)|etcd|haproxy|'\
'kube-(apiserver|controller-manager|scheduler|proxy|vip|flannel)|coredns|nodelocaldns|calico|cilium|longhorn-manager)-|provisioner'

CLOCK_FORMAT='+%s %Y-%m-%dT%H:%M:%S%z'
JOURNAL_LINES=20000
POD_LOG_LINES=3000
LOG_BYTES=8000000
FILE_BYTES=96000000
MOST_JSON_OBJECTS=2000 # a kind with more is listed as a table, and only its unhealthy objects as JSON
MOST_CHOSEN=100        # objects of one kind that are described, or whose logs are read
MOST_PER_WORKLOAD=3

usage() {
  cat <<'END'
Usage: sh ksbundle-collect.sh [options]

Gathers the state of this host and its cluster into a tarball for `ksbundle analyze`. Run it as root, on a master first.

  --output FILE.tgz    where to write the bundle (default: ksbundle-HOST-TIME.tgz)
  --timeout SECONDS    the time limit of one command (default: 30)
  --deadline SECONDS   the time limit of the whole run (default: 600)
  --kubeconfig FILE    the kubeconfig to use (default: $KUBECONFIG, ~/.kube/config, /etc/kubernetes/admin.conf)
  --no-probe           ask no API server but the kubeconfig's, and no etcd member but this host's
  --app-logs           also gather the logs of failing pods outside the system namespaces
END
}

say() { printf '%s\n' "$*" >&2; }

fail() { # fail EXIT_CODE MESSAGE
  say "ksbundle-collect: $2"
  exit "$1"
}

read_options() {
  output='' timeout=30 deadline=600 kubeconfig='' probe=yes app_logs=''
  while [ $# -gt 0 ]; do
    case $1 in
      --output=* | --timeout=* | --deadline=* | --kubeconfig=*) set_option "${1%%=*}" "${1#*=}" ;;
      --output | --timeout | --deadline | --kubeconfig) set_option "$1" "${2-}" && shift ;;
      --no-probe) probe='' ;;
      --app-logs) app_logs=yes ;;
      -h | --help) usage && exit 0 ;;
      *) fail 2 "unknown option $1 (see --help)" ;;
    esac
    shift
  done
}

set_option() { # set_option NAME VALUE
  case $1=$2 in
    *= | --output=-* | --kubeconfig=-*) fail 2 "$1 needs a value" ;;
    --output=*) output=$2 ;;
    --kubeconfig=*) if [ -f "$2" ] && [ -r "$2" ]; then kubeconfig=$2; else fail 2 "cannot read the kubeconfig $2"; fi ;;
    *=0* | *=*[!0-9]* | *=????????*) fail 2 "$1 needs a whole number of seconds above 0, not $2" ;;
    --timeout=*) timeout=$2 ;;
    --deadline=*) deadline=$2 ;;
  esac
}

# ----------------------------------------------------------------------------------------------------------- masking

# Copies its input with secrets replaced by [REDACTED]. The number of lines stays, and JSON stays valid.
# A line is worked through from left to right: `done` is what lies behind, `rest` what lies ahead, `low` that in lower case.
# \047 is the apostrophe.
MASKING='
function restart() { rest = done rest; done = ""; low = tolower(rest) }
function skip(n) { done = done substr(rest, 1, n); rest = substr(rest, n + 1); low = substr(low, n + 1) }
function skip_match() { skip(RSTART + RLENGTH - 1) }
function hide(n) {
  if (n < 1 || index(rest, MASK) == 1) return
  done = done MASK; rest = substr(rest, n + 1); low = substr(low, n + 1); masked++
}
function hide_match() { skip(RSTART - 1); hide(RLENGTH) }
function indent_of(text) { match(text, /^[ \t]*/); return RLENGTH }

# Steps over an opening quote, doubled by YAML or at any depth of escaping, and returns the value that follows.
function open_value(is_in_list,    depth, quote, size, ahead, slashes) {
  if (match(rest, /^\047\047+[^] \t\047,;)}"\\]/)) skip(RLENGTH - 2)
  quoted = match(rest, /^u?\\*["\047]/)
  if (!quoted) {
    size = match(rest, /^([^ \t"\047\\]|\047[A-Za-z0-9]|\\[^"\047\\nrt ])+/) ? RLENGTH : 0
    if (is_in_list && match(substr(low, 1, size), /[,&][a-z_]+[=:]|[,}]+$/)) size = RSTART - 1
    return substr(rest, 1, size)
  }
  quote = substr(rest, RLENGTH, 1); depth = RLENGTH - 1 - (rest ~ /^u/); skip(RLENGTH)
  for (ahead = rest; match(ahead, /\\*["\047]/); ahead = substr(ahead, RSTART + RLENGTH)) {
    size = length(rest) - length(ahead) + RSTART - 1; slashes = RLENGTH - 1
    if (substr(ahead, RSTART + slashes, 1) != quote) {
      if (substr(ahead, RSTART, 2) ~ /^"([],:}]|$)/) return substr(rest, 1, size)
    } else if (slashes < depth) return substr(rest, 1, size)
    else if (slashes % (2 * depth + 2) == depth) return substr(rest, 1, size + slashes - depth)
  }
  return rest
}
function hide_value(    value) {
  skip_match(); value = open_value(0)
  if (!is_placeholder(value) && value !~ /^[]-]|^[,:}|]/) hide(length(value))
}

function is_placeholder(value) {
  return tolower(value) ~ /^(true|false|yes|no|null|nil|none|<(nil|none|unset)>|\$\([a-z0-9_]+\)|\$[{][a-z0-9_]+[}])?[,)]?$/ ||
    value ~ /^\/(etc|var|run|root|home|opt|usr|tmp|data|secrets?|certs?)(\/[A-Za-z0-9_.\/@-]*)?$|^<set to the key /
}
function is_secret_name(name) {
  if (name !~ /(pass(wd|word|phrase)?|ps?wd?|psk|secret|token|credentials?|creds|auth|key|_cookie)([-_]?(data|value|hash|b64|base(64)?|[0-9]+)|_in)?$/) return 0
  if (name ~ /(by|com|proxy_)pass$|nopasswd$|(pull|existing|tls)[-_]?secret$|(cert|client|o)[-_]?auth$/) return 0
  return name !~ /key$/ || name ~ /(access|secret|api|app|private|user|admin|account|auth|client|certificate|encrypt(ion)?|license|master|signing|shared|session|ssh)[-.]?key$|_key$/
}
# Environment values are masked unless the name or the value is known to be harmless.
function is_harmless(name, value) {
  if (is_placeholder(value) || value ~ /^\(v1:[^)]*\)$/) return 1
  if (name ~ /pass|pwd|secret|token|credential|webhook|auth|key|(^|_)(pin|pw|salt)(_|$)/ && name !~ /(name|namespace|file|path|dir)$/) return 0
  return name ~ /(^|_)(hosts?|hostname|addr|address|ips?|ports?|endpoints?|servers?|service|namespace|name|path|dir|file|cidr|subnet|level|mode|type|method|driver|backend|interface|image|version|timeout|enabled?|tz|lang)$|^(calico|felix|kubernetes|etcd)_/ ||
    value ~ /^(https?:\/\/)?([0-9]+\.[0-9]+\.[0-9]+\.[0-9]+|[a-z0-9.-]+\.(svc|local))(:[0-9]+)?\/?$/
}

# NAME=VALUE, NAME: VALUE and "NAME": "VALUE", where the name is that of a secret.
function hide_assigned(    tail, name, before, name_quote, value) {
  skip(RSTART - 1); tail = substr(low, 1, RLENGTH); before = tolower(substr(done, length(done) > 80 ? length(done) - 80 : 1)); skip(RLENGTH)
  match(tail, /^[a-z0-9_-]+/); name = substr(tail, 1, RLENGTH); tail = substr(tail, RLENGTH + 1)
  if (match(before, /[a-z0-9_.-]+$/)) { name = substr(before, RSTART) name; before = substr(before, 1, RSTART - 1) }
  name_quote = match(tail, /^\\*["\047]/) ? substr(tail, 1, RLENGTH) : ""
  if (!is_secret_name(name) || (name_quote == "" && rest ~ /^\\*"([],:}]|$)/)) return
  if (tail !~ /=/ && name ~ /token$/ && rest ~ /^[a-z]+ \\*"/) return
  if (tail !~ /=/ && !(name ~ /pass|pwd/ && rest ~ /^[{][^ {}:,"\047\\]+[}]/) && rest ~ /^([[{]|map\[|<set to|[|>][-+0-9]*$)/) return
  if (tail !~ /=/ && name_quote != "" && match(rest, /^-?[0-9][0-9.]*/)) { done = done name_quote; hide(RLENGTH); done = done name_quote; return }
  value = open_value(before ~ /([?&,{] ?|-o |\\u0026)$/)
  if (is_placeholder(value) || (name ~ /^-*secret$/ && value ~ /^[a-z0-9-]+\/[a-z0-9.-]+$/)) return
  if (tail ~ /=/ || quoted) return hide(length(value))
  if (name_quote != "" || before ~ /\/$/ || (tail == ":" && value ~ /^v?[0-9]+([.\/,]|$)/ && name !~ /pass|pwd/)) return
  if (low ~ /^(invalid|failed|cannot|could|unable|unexpected|unauthorized|forbidden|permission|error|timed|context|not|no|secrets?|token|authentication|get|post|open)[ :,]/) return
  if (before ~ /^([0-9][0-9t:.z+-]* )?[ \t#-]*$/) return hide(length(rest))
  if (name ~ /pass|pwd|._|[a-z](secret|token|key)/ || before ~ /([{,]|\\n) *$/ || value ~ /[0-9]/) hide(length(value))
}

function hide_within_line(    name, value, size) {
  for (restart(); match(low, /-----begin [a-z0-9 ]*private key-----/); ) { skip_match(); hide(match(rest, /-----|\\*"/) ? RSTART - 1 : length(rest)) }
  for (restart(); match(low, /name[\\"\047]*: ?u?[\\"\047]*[a-z0-9_.-]+[\\"\047]*[, ] ?u?[\\"\047]*value[\\"\047]*: ?/); ) {
    name = substr(low, RSTART + 4, RLENGTH - 4); skip_match(); sub(/^[^:]*: ?[\\"\047]*/, "", name); sub(/[\\"\047, ].*/, "", name)
    if (done ~ /Value:$/ && match(rest, /[, ]ValueFrom:/)) value = substr(rest, 1, RSTART - 1)
    else { size = done ~ /": ?$/; value = open_value(1); if (size && !quoted) continue }
    if (!is_harmless(name, value)) hide(length(value))
  }
  for (restart(); match(low, /"(string)?data\\*": ?[{]/); )
    for (skip_match(); match(low, /^[, ]*\\*"[^"]*": ?\\*"/); skip(index(rest, "\""))) { match(low, /": ?/); skip_match(); hide(length(open_value(0))) }
  for (restart(); match(low, /authorization[\\"\047]*[:=] ?[[\\"\047]*(basic|bearer|token|negotiate) |cookie: ?[a-z0-9_.-]+=/); ) hide_value()
  for (restart(); match(low, /bearer /); ) { skip_match(); if (match(low, /^[a-z._-]*[0-9][a-z0-9._~+\/=-]+/)) hide_match() }
  for (restart(); match(low, /(pass(wd|word|phrase)?|ps?wd?|psk|secret|token|credentials?|creds|auth|key|_cookie)([-_]?(data|value|hash|b64|base(64)?|[0-9]+)|_in)?(\\*["\047])?[ \t]*(:|：|=>?)[ \t]*/); ) hide_assigned()
  for (restart(); match(low, /(--[a-z0-9_.-]*(pass(wd|word)?|pwd|secret|token|creds|key)| -password| -storepass)(\\*["\047], ?| +)/); ) {
    name = substr(low, RSTART, RLENGTH); sub(/[\\"\047, ]+$/, "", name)
    if (is_secret_name(name) && substr(low, RSTART + RLENGTH) !~ /^(is|or|and|to|flag|must|has|via) /) hide_value(); else skip_match()
  }
  for (restart(); match(low, /auth_pass[ \t]+|(requirepass|masterauth|insecure-password)(\\*", ?|[ \t]+)|^[ \t#]*user [^ ]+ password +|stats[ \t]+auth[ \t]+[^ :]+:|identified by |etcdctl_user=[^ :]+:|--from-literal[= ][a-z0-9_.-]+=|\.password(_in)? -v |is generated for [^ ]+ |mc (config host add|alias set) [^ ]+ [^ ]+ [^ ]+ /); ) hide_value()
  for (restart(); match(low, /(curl|etcdctl|ctr) /); ) { skip_match(); if (match(rest, /(^| )(-u|--user)[ =]?[\\"\047]*[A-Za-z0-9_.@-]+:/)) hide_value() }
  for (restart(); match(low, /(mysql(admin|dump)?|mariadb|redis-cli|sshpass|login|mongo(sh|dump)?|ldap[a-z]+)[ "\\]/); ) {
    name = substr(low, RSTART, RLENGTH); skip(RSTART + RLENGTH - 2)
    if (match(rest, "[ \"]" password_flag(name) (name ~ /^m[ya]/ ? "" : "(\\\\*\", ?| +)")) && substr(rest, 1, RSTART) !~ /[|;&]/ && substr(rest, RSTART + RLENGTH) !~ /^\\*"([],]|$)/) hide_value()
  }
  for (restart(); match(low, /rbd /); ) { skip_match(); if (match(low, /--key[= ]/)) hide_value() }
  for (restart(); match(low, /(passwd|password|rootpw)( is)?[ \t]+/); ) { skip_match(); if (rest ~ /^[\\"\047]*[A-Za-z]+[0-9@!#%*][A-Za-z0-9@!#%*]+([\\"\047 ,;]|$)/) hide(length(open_value(0))) }
  for (restart(); match(low, /([0-9]]?> auth|] \\*"auth\\*"|redis-cli ([^|;&]* )?auth) /); ) { hide_value(); if (match(rest, /^\\*"? /) && rest !~ /^[^ ]* [;&>]/) hide_value() }
  for (restart(); match(rest, /(^|[^A-Za-z0-9_-])AUTH /); ) {
    skip_match()
    for (size = 0; size < 2 && rest !~ /^(failed|error|XOAUTH|[A-Z]+-(MD5|SHA))/ && match(rest, /^[^ "\047\\<]+/); size++) {
      if (RLENGTH >= 6 && substr(rest, 1, RLENGTH) ~ /[0-9@!#%*]/) hide_match(); else skip_match()
      if (rest ~ /^ /) skip(1)
    }
  }
  for (restart(); match(low, /[{](s?sha[0-9]*|s?md5|[bs]?crypt|argon2|pbkdf2[a-z0-9_-]*|noop|cipher)[}]/); ) { skip_match(); if (done !~ /[\/$][{][^{]*$/ && match(rest, /^[^ \t"\047\\]+/) && RLENGTH >= 3) hide_match() }
  for (restart(); match(rest, /((^|[^A-Za-z0-9])(sk|SK)|[a-z]Sk)[\\"\047]* ?(:|=|：) *[\\"\047]*|--sk +/); ) { skip_match(); if (done !~ /[.\/-]..:$/ && match(low, /^[a-z0-9_+][a-z0-9_+\/=-]+/) && RLENGTH >= 20) hide_match() }
  # Tokens that announce their issuer, and the addresses of chat robots.
  for (restart(); match(low, /gh[pousr]_|github_pat_|glpat-|xox[abprs]-|sha256~|\/webhook\/send\?key=|\/bot\/v2\/hook\/|hooks\.slack\.com\/services\//); ) { skip_match(); if (match(low, /^[a-z0-9_\/-]+/) && RLENGTH >= 12) hide_match() }
  for (restart(); match(low, /:\/\/[^ \/:"\047\\]*:/); ) { skip_match(); if (rest !~ /^[0-9]+[\/,]/ && rest !~ /^[^ "]*@sha256:/ && match(rest, /^([^ "\047\\]|\\u)+@/)) hide(RLENGTH - 1) }
  for (restart(); match(low, /:\/\/[a-z0-9_-]+@/); ) { size = RLENGTH - 4; skip(RSTART + 2); if (size >= 16) hide(size) }
  for (restart(); match(low, /:[^ :"\047\\]+@tcp\(/); ) { size = RLENGTH - 6; skip(RSTART); hide(size) }
  for (restart(); match(low, /(密码|口令|密钥)((是|为)? *(:|：|=)|是|为) */); ) { skip_match(); if (match(rest, /^[]!#-[^-~]+/)) hide_match() }
  for (restart(); match(rest, /eyJ[A-Za-z0-9_-]+\.[A-Za-z0-9_-]+\.[A-Za-z0-9_-]*/); ) hide_match()
  # A bootstrap token: six characters of public id, a dot, and sixteen of secret. The name of an Event ends in hexadecimal.
  for (restart(); match(rest, /[ ="][a-z0-9]+\.[a-z]*[0-9][a-z0-9]*/); ) {
    size = RLENGTH; skip(RSTART)
    if (size == 24 && index(rest, ".") == 7 && substr(rest, 8, 16) ~ /[g-z]|^[^1]/ && substr(rest, 24, 1) !~ /[.\/:-]/) { skip(7); hide(16) }
  }
}
function password_flag(program) { return program ~ /^redis/ ? "-a" : program ~ /^ldap/ ? "-w" : "-p" }

# Masks what follows the key of a field. In YAML, deeper lines belong to the value.
function hide_field(    value) {
  skip(key_length)
  if (!is_json) deeper_than = key_column
  if (rest ~ /^[|>][-+0-9]*$/) return
  value = open_value(0)
  if (quoted) hide(length(value)); else if (!is_json) hide(length(rest))
}

# Splits a line of YAML, indented JSON or `kubectl describe` into key and field_value.
function read_field() {
  key = field_value = ""
  if (!match(rest, /^[ \t]*(- +)?"?[A-Za-z0-9_.\/-]+"?:([ \t]+|$)/)) return
  key_length = RLENGTH; key = substr(low, 1, RLENGTH); field_value = substr(rest, RLENGTH + 1); is_json = key ~ /"/
  match(key, /^[ \t]*(- +)?/); key_column = RLENGTH; key = substr(key, RLENGTH + 1)
  gsub(/[": \t]/, "", key); gsub(/^["\047]|["\047],?$/, "", field_value)
}

# The Environment block of `kubectl describe`. Old versions print the further lines of a value unindented.
function hide_described_environment(    indent) {
  indent = indent_of(rest)
  if ((key == "mounts" && indent == environment_column) || rest ~ /^(Conditions|Volumes|Events):( +<none>)?$/) { in_environment = 0; return }
  if (entry_column < 0) entry_column = indent
  if (key == "" || indent != entry_column) { skip(indent); hide(length(rest)) }
  else if (!is_harmless(key, field_value)) { skip(key_length); hide(length(rest)) }
}

# A flag and its value as items of a list, one on each line.
function hide_argument(    item, is_secret) {
  is_secret = expects_secret; expects_secret = 0
  match(rest, /^[ \t]*(- +)?["\047]?/); skip_match(); item = rest; sub(/["\047],?$/, "", item)
  if (is_secret && item !~ /^(-|[]}],?$)/ && !is_placeholder(item)) hide(length(item))
  else if (item ~ /^([a-z\/]*\/)?(mysql(admin|dump)?|mariadb|redis-cli|sshpass|mongo(sh|dump)?|ldap[a-z]+)$/) { program = item; sub(/.*\//, "", program); arguments_left = 20 }
  else if (arguments_left > 0 && program ~ /^m[ya]/ && item ~ /^-p./) { skip(2); hide(length(item) - 2) }
  else expects_secret = (arguments_left > 0 && item == password_flag(program)) || (item ~ /^-[A-Za-z0-9_.-]+$/ && (is_secret_name(tolower(item)) || item == "--masterauth"))
}

function hide_across_lines(    name, size) {
  if (deeper_than >= 0 && indent_of(rest) > deeper_than) { skip(indent_of(rest)); return hide(length(rest)) }
  deeper_than = -1
  if (data_column >= 0 && indent_of(rest) <= data_column) data_column = -1

  # The lines of a private key, perhaps behind timestamps, and the certificate key below its announcement by kubeadm.
  if (low ~ /private key-----$|certificate key:$/) { in_key = low !~ /-----end /; return }
  size = match(rest, /(^|[ \t"])[A-Za-z0-9+\/=]+(\\n".*)?$/) ? RSTART - (substr(rest, RSTART, 1) !~ /[ \t"]/) : -1
  if (size >= 0 && match(substr(rest, size + 1), /^[A-Za-z0-9+\/=]+/) && (in_key || (RLENGTH == 64 && substr(rest, size + 1, 64) ~ /[a-z][A-Z]/))) {
    skip(size); in_key = RLENGTH >= 64 && rest ~ /[A-Z]/; return hide(RLENGTH)
  }
  in_key = 0

  read_field()
  if (in_environment) return hide_described_environment()
  if (key == "") return hide_argument()
  expects_secret = low ~ /last-applied-configuration:$/; arguments_left = 0
  if (key == "environment" && rest ~ /Environment:$/) { in_environment = 1; environment_column = key_column; entry_column = -1 }
  else if (key ~ /^(string)?data$/ && field_value ~ /^[{]?$/) { data_column = key_column; is_plain_data = key != "data" }
  else if (data_column >= 0 && (is_plain_data || (field_value ~ /^[A-Za-z0-9+\/=]+$/ && length(field_value) % 4 == 0 && length(field_value) > 4))) hide_field()
  else if (key ~ /last-applied-configuration$/ || (field_value ~ /^[|>][-+0-9]*$/ && is_secret_name(key))) hide_field()
  else if (key == "value" && previous !~ /^[ -]*"?(key|operator|effect|type|timeadded|tolerationseconds)"?:/) {
    name = previous; if (rest ~ /^ *- / || !sub(/^[ -]*"?name"?: */, "", name)) name = ""
    gsub(/[",\047]/, "", name)
    if (field_value ~ /^[|>]/ || !is_harmless(name, field_value)) hide_field()
  }
}

function has_closing_quote(text) { if (fold_quote == "\"") gsub(/\\./, "", text); else gsub(/\047\047/, "", text); return index(text, fold_quote) }
# The quote that closes a folded YAML string on this line. Masked with the rest, it would leave the string open.
function folded_end(text,    quote) {
  if (fold_quote != "" && indent_of(text) > fold_column) {
    if (!has_closing_quote(text)) return ""
    quote = has_closing_quote(substr(text, 1, length(text) - 1)) ? "" : fold_quote; fold_quote = ""
    return substr(text, length(text)) == quote ? quote : ""
  }
  fold_quote = match(text, /^ *(- +)*([A-Za-z0-9_.\/-]+: +)?["\047]/) ? substr(text, RLENGTH, 1) : ""
  if (fold_quote != "" && has_closing_quote(substr(text, RLENGTH + 1))) fold_quote = ""
  if (fold_quote != "") fold_column = indent_of(text)
  return ""
}

BEGIN { MASK = "[REDACTED]"; deeper_than = data_column = -1 }
{
  # A colour code can stand between a secret and the name that gives it away.
  if (/\[[0-9;]*m/) gsub(/(\033|#033|\\+u001b)\[[0-9;]*m/, "")
  low = tolower($0); arguments_left--; closing = $0 == "" ? "" : folded_end($0)
  is_suspect = low ~ /pass|ps?w|psk|secret|token|cred|literal|ctr |gh[pousr]_|pat[_-]|xox|256~|hook|auth|key|value|data|environment:|last-applied|@|eyj|bearer|cookie|curl|etcdctl|mysql|mariadb|redis-cli|login|mongo|ldap|identified|mc [ac]|[{][a-z0-9_-]+[}]|sk[\\"\047 ]*(:|=|：)|--sk |密|口令/
  if (is_suspect || length(low) >= 64 || in_environment || in_key || expects_secret || arguments_left > 0 || deeper_than >= 0 || data_column >= 0) {
    done = ""; rest = $0; line_end = sub(/\r$/, "", rest) ? "\r" : closing
    if (closing != "") rest = substr(rest, 1, length(rest) - 1)
    low = tolower(rest); line = low
    if (rest ~ /[^ \t]/) hide_across_lines()
    if (is_suspect) hide_within_line()
    print done rest line_end; previous = line
  } else { print; previous = low }
}
END { if (masked && ENVIRON["MASK_COUNTS"] != "") print masked >>ENVIRON["MASK_COUNTS"] }
'

mask() { MASK_COUNTS=$work/mask-counts awk "$MASKING" || : >"$job.unmasked"; }

# ------------------------------------------------------------------------------------------------- running a command

# Sets $located to a program's path. Some shells would rather run an applet of their own.
locate() {
  unsearched=$PATH:
  while [ -n "$unsearched" ]; do
    located=${unsearched%%:*}/$1 unsearched=${unsearched#*:}
    if [ -f "$located" ] && [ -x "$located" ]; then return 0; fi
  done
  return 1
}

# Runs a program, or one of this script's steps, whose names begin with `list_`.
invoke() {
  case $1 in
    list_*) "$@"; return ;;
    kubectl) set -- "$@" --cache-dir="$work/cache" ${kubeconfig:+"--kubeconfig=$kubeconfig"} ${server:+"--server=$server"} ;;
  esac
  locate "$1" || return 127
  shift
  "$located" "$@"
}

read_clock() { # twice, if Ctrl-C hits the first date
  now=$(date "$CLOCK_FORMAT") || now=$(date "$CLOCK_FORMAT")
  seconds=${now% *} now=${now#* }
}

kill_tree() {
  family=$({ ps -A -o pid= -o ppid= || cat /proc/[0-9]*/stat | sed 's/ (.*) . / /'; } 2>/dev/null | awk -v top="$1" '
    function descend(pid,    child) { print pid; for (child in parent) if (parent[child] == pid) descend(child) }
    { parent[$1] = $2 }
    END { descend(top) }')
  # shellcheck disable=SC2086 # a list of numbers
  kill -KILL "$1" $family 2>/dev/null
}

# Keeps the beginning. A JSON list is cut between two items and closed, also when its command was stopped half-way.
keep_first() {
  CUT_FLAG=$job.cut awk -v most="$FILE_BYTES" '
    function end_list() { if (kept) print "        }"; in_list = 0 }
    NR == 1 { is_json = $0 ~ /^[{]/ }
    { size += length($0) + 1 }
    in_list && /^    ]/ { end_list() }
    in_list && size > most { cut = 1; next }
    in_list && /^        },?$/ { if (kept++) print "        },"; for (i = 0; i < lines; i++) print item[i]; lines = 0; next }
    in_list { item[lines++] = $0; next }
    is_json && /^    "items": \[$/ { in_list = 1; lines = 0 }
    { if (is_json || size <= most) print; else cut = 1 }
    END {
      if (in_list) { end_list(); print "    ],\n    \"kind\": \"List\"\n}"; cut = 1 }
      if (cut) printf "" >ENVIRON["CUT_FLAG"]
    }'
}

# Keeps the newest whole lines. A power cut leaves NUL bytes in a log.
keep_newest() {
  tr -d '\000' | tail -c "$LOG_BYTES" >"$job.tail"
  read -r tail_lines tail_bytes <<END
$(wc -lc <"$job.tail")
END
  [ "$tail_lines" -lt "$log_lines" ] || : >"$job.cut"
  if [ "$tail_bytes" -lt "$LOG_BYTES" ]; then cat "$job.tail"; else sed 1d "$job.tail" && : >"$job.cut"; fi
  rm -f "$job.tail"
}

capture() {
  case $file in *.log) keep=keep_newest ;; *) keep=keep_first ;; esac
  case $file in host/*) FILE_BYTES=$LOG_BYTES ;; esac # the packet filter of a large cluster would outweigh all else
  {
    {
      invoke "$@" </dev/null 2>&3 >&4 3>&- 4>&- &
      echo $! >"$job.pid"
      wait $!
      echo $? >"$job.exit"
    } 3>&1 | mask 4>&- | tail -c 100000 >"$bundle/$file.stderr" 4>&-
  } 4>&1 | mask | $filter | $keep >"$bundle/$file"
  : >"$job.done"
}

# Waits for a timer that the command ends early, and never for the command: one that is stuck in the kernel cannot
# even be killed. `timeout` would wait for it, and is missing or odd on some hosts. Fails if the command was stopped.
capture_in_time() {
  sleep "$limit" &
  timer=$!
  { capture "$@"; [ -e "$job.late" ] || kill -KILL "$timer"; } &
  capturing=$!
  [ "$ending" = interrupted ] || wait "$timer"
  [ ! -e "$job.done" ] || return 0
  : >"$job.late"
  [ "$ending" != interrupted ] || kill -KILL "$timer"
  [ -e "$job.exit" ]
  had_ended=$?
  if [ $had_ended != 0 ] && read -r command_pid <"$job.pid"; then kill_tree "$command_pid"; fi
  for _ in 1 2 3 4 5 6 7 8 9 10; do [ -e "$job.done" ] || sleep 0.2 || sleep 1; done
  [ -e "$job.done" ] || { kill_tree "$capturing"; return 1; }
  return $had_ended
} </dev/null >/dev/null 2>&1

complains() { [ -s "$bundle/$file.stderr" ] && grep -Eq "$1" "$bundle/$file.stderr"; }

judge() {
  if complains 'insufficient permissions|not seeing messages from'; then state=denied
  elif [ "$exit_code" = 0 ]; then if [ -s "$bundle/$file" ]; then state=ok; else state=empty; fi
  elif complains '[Pp]ermission denied|Access denied|\(Forbidden\)|not permitted|must be root'; then state=denied
  elif [ ! -s "$bundle/$file" ] && complains "have a resource type|\(NotFound\)|previous terminated container"; then
    discard absent 'the cluster has no such thing'
  else state=failed
  fi
}

# Withdraws the output of the last command, because it would mislead.
discard() { # discard STATE REASON
  state=$1 reason=$2
  rm -f "$bundle/$file" "$bundle/$file.stderr"
}

# The manifest entry of a command is written when the next one begins, so that its caller can still correct $state.
begin_entry() { # begin_entry FILE COMMAND...
  end_entry
  file=$1 state=skipped reason='' exit_code='' started='' duration='' truncated=false argv=''
  shift
  for word in "$@"; do argv=$argv$TAB$word; done
}

end_entry() {
  [ -z "$file" ] || printf '%s\t%s\t%s\t%s\t%s\t%s\t%s%s\n' \
    "$file" "$state" "$reason" "$exit_code" "$started" "$duration" "$truncated" "$argv" >>"$work/entries"
  file=''
}

omit() { # omit STATE REASON FILE COMMAND...
  omitted_state=$1 omitted_reason=$2
  shift 2
  begin_entry "$@"
  state=$omitted_state reason=$omitted_reason
}

# Says in $state and $reason why a program is not to be run now.
is_held_back() {
  case $1 in list_*) ;; *) locate "$1" || { state=absent reason="$1 is not installed"; return 0; } ;; esac
  if [ "$ending" = complete ]; then
    read_clock
    [ "$seconds" -lt "$last_second" ] || ending=deadline
  fi
  if [ "$ending" != complete ]; then reason=$ending
  elif [ -n "$held_back" ]; then reason=$held_back
  elif [ "$1" = "$hanging_program" ] && [ "$hangs" -ge 3 ]; then reason="$1 timed out three times in a row"
  else return 1
  fi
}

# Runs a command within the limits, and keeps its masked output as FILE. Succeeds if the command did.
run() { # run FILE COMMAND...
  begin_entry "$@"
  shift
  if is_held_back "$1"; then return 1; fi
  job_count=$((job_count + 1)) started=$now started_second=$seconds
  job=$work/jobs/$job_count limit=$((last_second - seconds < timeout ? last_second - seconds : timeout))
  [ -d "$bundle/${file%/*}" ] || mkdir -p "$bundle/${file%/*}"

  if capture_in_time "$@" && read -r exit_code <"$job.exit"; then judge; else state='timed out'; fi
  timer=''
  read_clock
  duration=$((seconds - started_second))
  [ ! -e "$job.cut" ] || truncated=true
  [ ! -e "$job.unmasked" ] || discard failed 'its output could not be masked'

  if [ "$1" != "$hanging_program" ] || [ "$state" != 'timed out' ]; then hanging_program=$1 hangs=0; fi
  if [ "$state" = 'timed out' ]; then
    [ "$limit" = "$timeout" ] || [ "$ending" != complete ] || ending=deadline
    if [ "$ending" = complete ]; then hangs=$((hangs + 1)) && say "  no answer in $limit s: $*"; else state=skipped reason=$ending; fi
  fi
  [ "$state" = ok ] || [ "$state" = empty ]
}

run_through() { # run_through FILTER FILE COMMAND...
  filter=$1
  shift
  run "$@"
  filter='cat'
}

copy() { # copy PATH
  if [ -e "$root$1" ]; then run "host/files$1" cat "$root$1"; else omit absent 'no such file' "host/files$1" cat "$1"; fi
}

# Prints files of the bundle, those that exist. Later steps read the masked copies, and never the host again.
gathered() { (cd "$bundle" && cat "$@") 2>/dev/null; }

# ---------------------------------------------------------------------------------------------------------- the host

list_programs() {
  for program in $PROGRAMS; do
    locate "$program" || located=absent
    echo "program $program: $located"
  done
}

list_packages() {
  # shellcheck disable=SC2086 # a list of names
  { invoke rpm -q $PACKAGES; invoke dpkg-query -W $PACKAGES; } 2>/dev/null | grep '[0-9]' || true
}

list_proxy_variables() { env | grep -Ei '^(https?|all|no)_proxy=' || true; }

list_kernel_settings() {
  for name in net/ipv4/ip_forward net/ipv4/ip_nonlocal_bind net/bridge/bridge-nf-call-iptables \
    net/netfilter/nf_conntrack_count net/netfilter/nf_conntrack_max fs/inotify/max_user_watches \
    fs/inotify/max_user_instances kernel/pid_max; do
    [ ! -r "$root/proc/sys/$name" ] || echo "$(echo "$name" | tr / .) = $(cat "$root/proc/sys/$name")"
  done
}

list_xfs_ftypes() {
  gathered host/files/proc/mounts | awk '$3 == "xfs" && $2 !~ /\/(pods|plugins|overlay2?|containers)(\/|$)/ { print $2 }' |
    while read -r mount; do echo "$mount $(invoke xfs_info "$mount" | grep -o 'ftype=[01]')"; done
}

each_kubeconfig() { # each_kubeconfig FUNCTION
  printf '%s\n' "${kubeconfig:-${KUBECONFIG-}}" "$root"/etc/kubernetes/*.conf "$root"/etc/kubernetes/*.kubeconfig |
    tr : '\n' | sort -u | while read -r config; do
    if [ -f "$config" ] && [ -r "$config" ]; then "$1" "$config" "${config#"$root"}"; fi
  done
}

print_servers() { grep -Eo 'server"?: *"?https?://[^ ",}]+' "$1" | sed 's/^[^:]*: *"*//' | while read -r url; do echo "$2:    server: $url"; done; }
list_kubeconfig_servers() { each_kubeconfig print_servers; }

print_certificate() { # print_certificate NAME <PEM; old versions of openssl have no -ext
  certificate=$(invoke openssl x509 -noout -subject -issuer -dates -text) || return 0
  echo "file=$1"
  echo "$certificate" | awk '/^(subject|issuer|notBefore|notAfter)=/ || names { print } { names = 0 }
    /Subject Alternative Name/ { print "X509v3 Subject Alternative Name:"; names = 1 }'
}

print_embedded_certificate() {
  encoded=$(sed -n 's/^ *client-certificate-data: *//p' "$1" | head -n 1)
  [ -z "$encoded" ] || echo "$encoded" | invoke openssl base64 -d -A | print_certificate "$2"
}

list_certificates() {
  for path in "$root"/etc/kubernetes/pki/*.crt "$root"/etc/kubernetes/pki/etcd/*.crt "$root"/etc/kubernetes/ssl/*.pem \
    "$root"/etc/ssl/etcd/ssl/*.pem "$root"/var/lib/kubelet/pki/kubelet-client-current.pem "$root"/var/lib/kubelet/pki/kubelet.crt; do
    case $path in *key.pem) continue ;; esac
    [ ! -f "$path" ] || print_certificate "${path#"$root"}" <"$path"
  done
  each_kubeconfig print_embedded_certificate
}

hosts_in_urls() { grep -Eo '://[^/, ]+' | sed 's|^://||; s/.*@//; s/:[0-9]*$//' | sort -u; }

list_endpoint_addresses() {
  for name in $(gathered host/kubeconfigs.txt | hosts_in_urls | grep '^[A-Za-z]'); do invoke getent hosts "$name"; done
  true
}

collect_host_facts() {
  say 'Host facts'
  run host/uname.txt uname -a
  run host/uptime.txt uptime
  run host/date.txt date '+%Y-%m-%dT%H:%M:%S%z %s'
  run host/timedatectl.txt timedatectl
  run host/chrony.txt chronyc -n tracking || run host/ntp.txt ntpq -pn
  run host/programs.txt list_programs
  run host/packages.txt list_packages
  run host/modules.txt lsmod
  # Local file systems only: a dead NFS server would hang df. An image is always full, so it says nothing.
  run host/df.txt df -lPT -x tmpfs -x devtmpfs -x overlay -x squashfs -x iso9660
  run host/df-inodes.txt df -lPi -x tmpfs -x devtmpfs -x overlay -x squashfs -x iso9660
  run host/lsblk.txt lsblk -f
  run host/free.txt free -m
  run host/ip-addr.txt ip -o addr
  run host/ip-route.txt ip route
  run host/ip-neigh.txt ip neigh
  run host/listening.txt ss -ltnp
  run host/iptables.txt iptables-save
  if [ -e "$root/proc/net/ip_vs" ]; then run host/ipvs.txt ipvsadm -Ln; fi # or else ipvsadm would load the module
  run host/selinux.txt getenforce
  run host/sysctl.txt list_kernel_settings
  run host/proxy.txt list_proxy_variables
  for path in $FILES; do copy "$path"; done
  for name in $STATIC_PODS; do copy "/etc/kubernetes/manifests/$name.yaml"; done
  run host/xfs.txt list_xfs_ftypes
  run host/kubeconfigs.txt list_kubeconfig_servers
  run host/endpoint-addresses.txt list_endpoint_addresses
  if locate openssl; then run host/certificates.txt list_certificates; else omit absent 'openssl is not installed' host/certificates.txt list_certificates; fi
}

# The process tree is left out: it shows the arguments of whatever runs in the unit.
without_processes() { sed '/^ *CGroup: /,$d'; }

unit_is_used() { gathered "host/units/$1.txt" | awk '/Loaded:.*; enabled[;)]|Active: (activ|failed)/ { used = 1 } END { exit !used }'; }

collect_units() {
  say 'Services and their journals'
  for unit in $UNITS $STATUS_ONLY_UNITS; do
    run_through without_processes "host/units/$unit.txt" systemctl status "$unit" --no-pager --full --lines=0
    if [ "$exit_code" = 4 ] || gathered "$file" | grep -q 'Loaded: not-found'; then discard absent 'no such unit'
    elif [ "$exit_code" = 3 ]; then state=ok # the unit is not running
    fi
  done
  log_lines=$JOURNAL_LINES
  for unit in $UNITS; do
    [ ! -s "$bundle/host/units/$unit.txt" ] || run "host/unit-files/$unit.txt" systemctl cat "$unit" --no-pager
  done
  for unit in $UNITS; do
    grep -q "^host/units/$unit.txt${TAB}absent${TAB}no such unit" "$work/entries" ||
      run "host/journal/$unit.log" journalctl -u "$unit" -n "$log_lines" -o short-iso --no-pager
  done
  if ! run host/journal/kernel.log journalctl -k -n "$log_lines" -o short-iso --no-pager; then
    run host/dmesg.log dmesg
    for name in messages syslog; do
      [ ! -f "$root/var/log/$name" ] || run "host/$name.log" tail -n "$log_lines" "$root/var/log/$name"
    done
  fi
}

# A client with no daemon of its own fails on a healthy host too, so its complaint is kept only where the daemon is in use.
collect_runtime() {
  say 'Container runtime'
  if run host/runtime/docker-version.txt docker version; then
    run host/runtime/docker-info.txt docker info
    run host/runtime/docker-ps.txt docker ps -a --format 'table {{.ID}}\t{{.Image}}\t{{.RunningFor}}\t{{.Status}}\t{{.Names}}'
    run host/runtime/docker-images.txt docker images
  elif [ "$state" = failed ] && ! unit_is_used docker; then
    discard absent 'this host runs no Docker daemon'
  fi
  if run host/runtime/crictl-version.txt crictl version; then
    run host/runtime/crictl-info.json crictl info
    run host/runtime/crictl-ps.txt crictl ps -a
    run host/runtime/crictl-images.txt crictl images
  elif [ "$state" = failed ] && { unit_is_used docker || ! unit_is_used kubelet; }; then
    discard absent 'this host runs no CRI runtime'
  fi
}

# Prints a component's setting, from its flags or its environment, wherever this host keeps them.
setting() { # setting COMPONENT FLAG [VARIABLE]
  {
    gathered "host/files/etc/kubernetes/manifests/$1.yaml" "host/unit-files/$1.txt"
    [ "$1" != etcd ] || gathered host/files/etc/etcd.env host/files/etc/etcd/etcd.conf
  } | tr -d "\"'\r" | sed -n "/^ *#/d; s/.*--$2[= ]\([^ \$\\\\]\{1,\}\).*/\1/p; s/^${3:-$2}=//p" | tail -n 1
}

local_api_server() {
  [ -n "$(setting kube-apiserver etcd-servers)" ] || return 0
  address=$(setting kube-apiserver advertise-address) port=$(setting kube-apiserver secure-port)
  case $address in *:*) address="[$address]" ;; esac
  echo "https://${address:-127.0.0.1}:${port:-6443}"
}

haproxy_config() { gathered host/files/etc/haproxy/haproxy.cfg host/files/etc/kubekey/haproxy/haproxy.cfg; }

# A balancer may serve other things too, and those are not probed.
api_backends() {
  haproxy_config | awk '$1 == "backend" || $1 == "listen" { is_api = tolower($2) ~ /apiserver|kube[-_]?api/ }
    $1 == "server" && $3 ~ /:[0-9]+$/ && (is_api || $3 ~ /:6443$/) { print "https://" $3 }'
}

probe_api_server() {
  if answer=$(invoke curl -q -sS -k --noproxy '*' -o /dev/null -w ' %{http_code}' -m $((timeout > 5 ? 5 : timeout > 1 ? timeout - 1 : 1)) "$1/healthz" 2>&1); then
    echo "probe $1: ${answer##* }"
  else
    echo "probe $1: failed: $(echo "$answer" | sed -n 's/.*curl: ([0-9]*) //p' | head -n 1)"
  fi
}

list_probes() {
  for url in $({ gathered host/kubeconfigs.txt | sed 's/.* //; s|/$||'; local_api_server; api_backends; } | sort -u); do
    probe_api_server "$url" &
  done | sort
}

list_haproxy_backends() { echo 'show stat' | invoke socat stdio "UNIX-CONNECT:$1" | cut -d , -f 1,2,18,37; }

collect_api_path() {
  say 'The path to the API server'
  if [ -z "$probe" ]; then omit skipped --no-probe host/probes.txt list_probes
  elif locate curl; then run host/probes.txt list_probes
  else omit absent 'curl is not installed' host/probes.txt list_probes
  fi
  [ -n "$(haproxy_config)" ] || return 0
  run host/selinux-haproxy.txt getsebool haproxy_connect_any
  socket=$root$(haproxy_config | awk '$1 == "stats" && $2 == "socket" { print $3; exit }')
  if [ -S "$socket" ] && locate socat; then run host/haproxy-backends.txt list_haproxy_backends "$socket"; fi
}

# -------------------------------------------------------------------------------------------------------------- etcd

# `etcd` itself is never run: on KubeKey hosts it is a wrapper that starts a member on the live data.
collect_etcd() {
  endpoints=$(setting etcd advertise-client-urls ETCD_ADVERTISE_CLIENT_URLS)
  if [ -n "$endpoints" ]; then
    ca=$(setting etcd trusted-ca-file ETCD_TRUSTED_CA_FILE)
    cert=$(setting etcd cert-file ETCD_CERT_FILE) key=$(setting etcd key-file ETCD_KEY_FILE)
  else
    [ -z "$probe" ] || endpoints=$(setting kube-apiserver etcd-servers)
    ca=$(setting kube-apiserver etcd-cafile)
    cert=$(setting kube-apiserver etcd-certfile) key=$(setting kube-apiserver etcd-keyfile)
  fi
  if [ -z "$endpoints" ]; then
    omit absent 'no etcd is configured on this host' etcd/member-list.txt etcdctl member list
    return
  fi
  say 'etcd'
  # etcdctl 3.4 refuses a flag whose variable is set as well.
  for name in $(env | sed -n 's/^\(ETCDCTL_[A-Z_]*\)=.*/\1/p'); do unset "$name"; done
  export ETCDCTL_API=3
  set -- ${ca:+"--cacert=$ca"} ${cert:+"--cert=$cert"} ${key:+"--key=$key"}
  run etcd/member-list.txt etcdctl member list -w table --endpoints="$endpoints" "$@"
  run etcd/alarm-list.txt etcdctl alarm list --endpoints="$endpoints" "$@"
  if [ -n "$probe" ]; then
    members=$(gathered etcd/member-list.txt | awk -F ' *[|] *' '$6 ~ /^http/ { sub(/,.*/, "", $6); printf "%s%s", comma, $6; comma = "," }')
    [ -n "$members" ] || members=$(setting kube-apiserver etcd-servers)
    endpoints=${members:-$endpoints}
  fi
  run etcd/endpoint-status.txt etcdctl endpoint status -w table --endpoints="$endpoints" "$@"
  run etcd/endpoint-health.txt etcdctl endpoint health --endpoints="$endpoints" "$@"
  # Since 3.3, a healthy answer comes on standard error.
  [ "$state" != empty ] || state=ok
}

# ------------------------------------------------------------------------------------------------------- the cluster

find_kubeconfig() {
  [ -z "$kubeconfig${KUBECONFIG-}" ] || return 0
  for config in "$HOME/.kube/config" "$root/etc/kubernetes/admin.conf" "$root/etc/rancher/k3s/k3s.yaml" "$root/etc/rancher/rke2/rke2.yaml"; do
    if [ -f "$config" ] && [ -r "$config" ]; then export KUBECONFIG="$config" && return; fi
  done
}

# kubectl is told to give up a little before it would be stopped, so that its own error is kept.
ask_api() { # ask_api FILE
  usual_timeout=$timeout timeout=$((timeout < 15 ? timeout : 15))
  run "$1" kubectl version --request-timeout=$((timeout > 3 ? timeout - 2 : timeout))s
  timeout=$usual_timeout
  [ "$state" = ok ] || [ "$state" = empty ]
}

reach_api() {
  say 'The API server'
  if ask_api cluster/api.txt; then api=configured && return; fi
  if [ -z "$kubeconfig${KUBECONFIG-}" ] && complains 'localhost:8080'; then discard absent 'this host has no kubeconfig'; fi
  case $state in absent | skipped) held_back=$reason && return ;; esac
  [ -z "$probe" ] || server=$(local_api_server)
  if [ -n "$server" ] && ask_api cluster/api-local.txt; then
    api=local
    say "  The configured address does not answer, but $server does: using that."
  else
    api=none held_back='the API server did not answer'
    say '  It does not answer. Going on with what this host knows.'
  fi
}

# An API server without its etcd answers `version`, and then fails every list, slowly.
# With one etcd member cut off, some calls hang and the next succeeds, so the main lists get a second try.
get_table() { # get_table RESOURCE
  run "cluster/get/$1.txt" kubectl get "$1" --all-namespaces -o wide
  case $1=$state in 'nodes=timed out' | 'pods=timed out' | 'events=timed out')
    file='' && run "cluster/get/$1.txt" kubectl get "$1" --all-namespaces -o wide ;;
  esac
  case $state in failed | 'timed out') failed_lists=$((failed_lists + 1)) ;; ok | empty) failed_lists=0 ;; esac
  [ "$failed_lists" -lt 3 ] || held_back='the API server failed three lists in a row'
}

get() { # get RESOURCE
  get_table "$1"
  case $state in
    absent) ;;
    failed | 'timed out' | denied) omit skipped "the same list as a table: $state" "cluster/get/$1.json" kubectl get "$1" --all-namespaces -o json ;;
    *) if [ "$(gathered "$file" | wc -l)" -le "$MOST_JSON_OBJECTS" ]; then
      if run "cluster/get/$1.json" kubectl get "$1" --all-namespaces -o json && [ "$truncated" = false ]; then whole_lists="$whole_lists $1 "; fi
    elif [ "$1" = events ]; then
      run cluster/get/events.json kubectl get events --all-namespaces --field-selector type=Warning -o json
    else
      omit skipped "over $MOST_JSON_OBJECTS objects: see the table" "cluster/get/$1.json" kubectl get "$1" --all-namespaces -o json
    fi ;;
  esac
}

# Prints the scalars of kubectl's JSON as `path.to.key value`.
json_paths() {
  awk '{ match($0, /^ */); depth = RLENGTH / 4; path[depth] = path[depth - 1] }
    match($0, /^ *"[^"]*": /) {
      key = substr($0, depth * 4 + 2, RLENGTH - depth * 4 - 4); value = substr($0, RLENGTH + 1)
      path[depth] = (path[depth] == "" ? "" : path[depth] ".") key
      if (value !~ /^[[{]/) { gsub(/^"|"?,?$/, "", value); print path[depth], value }
    }'
}

only_switches() { json_paths | sed -En 's/^items\.(spec\..*\.enabled|status\..*\.status) (true|false|[a-z]+abled|failed)$/\1: \2/p'; }
only_server() { grep '^ *server: '; }
has_namespace() { gathered cluster/get/namespaces.txt | grep -q "^$1 "; }

collect_cluster_state() {
  [ -n "$held_back" ] || say 'Cluster state'
  run cluster/version.json kubectl version -o json
  run cluster/healthz.txt kubectl get --raw '/healthz?verbose'
  run cluster/readyz.txt kubectl get --raw '/readyz?verbose'
  for resource in nodes pods events namespaces deployments replicasets statefulsets daemonsets jobs services endpoints \
    persistentvolumeclaims persistentvolumes storageclasses resourcequotas limitranges apiservices \
    validatingwebhookconfigurations mutatingwebhookconfigurations; do get "$resource"; done
  for resource in serviceaccounts horizontalpodautoscalers volumeattachments csinodes podsecuritypolicies; do get_table "$resource"; done
  run cluster/get/leases.txt kubectl get leases -n kube-system
  for name in kubeadm-config coredns; do run "cluster/config/$name.txt" kubectl get configmap "$name" -n kube-system -o yaml; done
  run_through only_server cluster/config/kube-proxy-server.txt kubectl get configmap kube-proxy -n kube-system -o yaml
  if has_namespace kubesphere-system; then
    run_through only_switches cluster/config/kubesphere-components.txt kubectl get clusterconfigurations -n kubesphere-system -o json
    run cluster/config/kubesphere-admin.txt kubectl get users.iam.kubesphere.io admin -o name
  fi
  if has_namespace longhorn-system; then
    get volumes.longhorn.io
    for resource in replicas nodes settings; do get_table "$resource.longhorn.io"; done
  fi
}

# Prints `NAMESPACE NAME NODE failing|key` for the pods worth a closer look, the most telling first.
choose_pods() {
  gathered cluster/get/pods.txt | awk -v system_namespaces="$SYSTEM_NAMESPACES" -v key_pods="$KEY_PODS" -v most="$MOST_PER_WORKLOAD" '
    $3 ~ /^[0-9]+\/[0-9]+$/ && $1 $2 ~ /^[a-z0-9][a-z0-9.-]*$/ && $4 != "Completed" {
      has_just_restarted = $5 > 1 && $6 ~ /^\([0-9ms]+$/; sub(/\([^)]*\)/, ""); split($3, ready, "/")
      is_failing = ready[1] != ready[2] || $4 != "Running" || has_just_restarted
      is_system = $1 ~ system_namespaces
      if (!is_failing && !(is_system && $2 ~ key_pods)) next
      workload = $2; sub(/-[^-]*$/, "", workload)
      if ((copies = ++seen[$1, workload, $4, is_failing]) <= most)
        print copies, is_system ? 0 : 1, $1, $2, $8 == "" ? "-" : $8, is_failing ? "failing" : "key"
    }' | sort -k 1,2 | cut -d ' ' -f 3- | awk -v most="$MOST_CHOSEN" '++count[$4] <= most'
}

# Prints `NAMESPACE NAME` for the objects of a kind that are short of what they want.
choose() { # choose RESOURCE
  case $1 in
    pods) awk '$4 == "failing" { print $1, $2 }' "$work/chosen-pods" ;;
    *) gathered "cluster/get/$1.txt" | awk -v resource="$1" 'NR > 1 && $1 $2 ~ /^[a-z0-9][a-z0-9.-]*$/ {
        if (resource == "persistentvolumeclaims") is_short = $3 != "Bound"
        else if (resource ~ /^(replica|daemon)sets$/) is_short = $3 != $5
        else is_short = split($3 ~ /\// ? $3 : $4, count, "/") == 2 && count[1] + 0 < count[2] + 0
        if (is_short) print $1, $2
      }' | head -n "$MOST_CHOSEN" ;;
  esac
}

# Turns `NAMESPACE NAME` lines into `NAMESPACE NAME...` lines, so that one call serves a namespace.
by_namespace() { awk '{ names[$1] = names[$1] " " $2 } END { for (namespace in names) print namespace names[namespace] }' | sort; }

unready_nodes() { gathered cluster/get/nodes.txt | awk 'NR > 1 && $2 !~ /^Ready/ { print $1 }'; }

# shellcheck disable=SC2086 # lists of checked names
collect_descriptions() {
  [ -n "$held_back" ] || say 'Unhealthy objects'
  choose_pods >"$work/chosen-pods"
  names=$({ unready_nodes; gathered cluster/get/nodes.txt | awk 'NR > 1 && $2 ~ /^Ready/ { print $1 }'; } | grep '^[a-z0-9][a-z0-9.-]*$' | head -n 20)
  [ -z "$names" ] || run cluster/describe/nodes.txt kubectl describe nodes $names
  for resource in pods deployments replicasets statefulsets daemonsets jobs persistentvolumeclaims; do
    choose "$resource" | by_namespace >"$work/batches"
    while read -r namespace names; do
      run "cluster/describe/$namespace/$resource.txt" kubectl describe "$resource" -n "$namespace" $names
    done <"$work/batches"
    case $whole_lists in *" $resource "*) continue ;; esac
    [ "$resource" != pods ] || by_namespace <"$work/chosen-pods" >"$work/batches"
    while read -r namespace names; do
      run "cluster/get/$namespace/$resource.json" kubectl get "$resource" -n "$namespace" $names --ignore-not-found -o json
    done <"$work/batches"
  done
}

# -------------------------------------------------------------------------------------------------------------- logs

# Prints `NAMESPACE POD CONTAINER RESTARTS` for each container of the chosen pods that has ever started.
started_containers() {
  cat "$bundle"/cluster/get/pods.json "$bundle"/cluster/get/*/pods.json 2>/dev/null | json_paths |
    CHOSEN=$work/chosen-pods awk -v dead_nodes=" $(unready_nodes | tr '\n' ' ')" '
      BEGIN { while ((getline <ENVIRON["CHOSEN"]) > 0) if (!index(dead_nodes, " " $3 " ")) rank[$1, $2] = ++chosen }
      { sub(/^items\./, "") }
      $1 == "metadata.name" { pod = $2 }
      $1 == "metadata.namespace" { namespace = $2 }
      !((namespace, pod) in rank) || !sub(/^status\.(initC|c)ontainerStatuses\./, "") { next }
      $1 == "containerID" { has_started = 1 }
      $1 == "name" { container = $2 }
      $1 == "restartCount" {
        if ((has_started || $2 > 0) && container ~ /^[a-z0-9-]+$/ && !seen[namespace, pod, container]++)
          print rank[namespace, pod], namespace, pod, container, $2
        has_started = 0
      }' | sort -n | cut -d ' ' -f 2-
}

is_system_namespace() { echo "$1" | grep -Eq "$SYSTEM_NAMESPACES"; }

collect_pod_logs() {
  [ -s "$work/chosen-pods" ] || return 0
  say 'Logs of pods'
  started_containers >"$work/containers"
  while read -r namespace pod container restarts; do
    path=cluster/logs/$namespace/$pod/$container
    set -- kubectl logs "$pod" -n "$namespace" -c "$container" --timestamps --tail="$log_lines"
    if [ -z "$app_logs" ] && ! is_system_namespace "$namespace"; then
      omit skipped 'needs --app-logs' "$path.log" "$@"
      withheld_logs=$((withheld_logs + 1))
      continue
    fi
    run "$path.log" "$@"
    [ "$restarts" = 0 ] || run "$path.previous.log" "$@" --previous
  done <"$work/containers"
}

# Prints `NAMESPACE POD CONTAINER RUN SOURCE` for the logs that the runtime and the kubelet keep.
local_logs() {
  gathered host/runtime/docker-ps.txt | awk '$NF ~ /^k8s_/ && split($NF, part, "_") == 6 && part[2] != "POD" { print part[4], part[3], part[2], part[6], $1 }' |
    grep . && return
  for path in "$root"/var/log/pods/*_*_*/*/*.log; do
    [ ! -f "$path" ] || echo "${path#"$root"/var/log/pods/}"
  done | awk -F / '{ split($1, part, "_"); print part[1], part[2], $2, $3 + 0, "/var/log/pods/" $0 }'
}

list_docker_log() { invoke docker logs --timestamps --tail "$log_lines" "$1" 2>&1; }

collect_local_logs() {
  local_logs | sort -k 1,3 -k 4,4nr | awk -v system_namespaces="$SYSTEM_NAMESPACES" -v key_pods="$KEY_PODS" '
    $1 ~ system_namespaces && $2 $3 ~ /^[a-z0-9][a-z0-9.-]*$/ && (runs = ++seen[$1, $2, $3]) <= 2 {
      print $2 ~ key_pods ? 0 : 1, "host/logs/" $1 "/" $2 "/" $3 (runs == 2 ? ".previous" : "") ".log", $5
    }' | sort | head -n "$MOST_CHOSEN" >"$work/containers"
  [ ! -s "$work/containers" ] || say 'Logs of the system pods on this host'
  while read -r _ path source; do
    case $source in
      /*) run "$path" tail -n "$log_lines" "$root$source" ;;
      *) run "$path" list_docker_log "$source" ;;
    esac
  done <"$work/containers"
}

# ----------------------------------------------------------------------------------------------------------- packing

# Nodes in trouble, nodes where a pod cannot start, and the other masters and etcd members.
other_hosts() {
  {
    gathered host/files/etc/hosts | awk '$1 ~ /^[0-9]/ && $2 !~ /^lb\./ { print "name", $1, $2 }'
    gathered cluster/get/nodes.txt | awk 'NR > 1 { print "name", $6, $1 }'
    { gathered host/ip-addr.txt | awk '{ sub(/\/.*/, "", $4); print $4 }'; echo "$host"; echo 127.0.0.1; echo localhost; } | sed 's/^/own /'
    {
      unready_nodes
      gathered cluster/get/pods.txt | awk '$4 ~ /^(ContainerCreating|Init:0)/ { sub(/\([^)]*\)/, ""); if ($8 != "<none>") print $8 }'
      { api_backends; gathered etcd/member-list.txt; setting kube-apiserver etcd-servers; } | hosts_in_urls
      gathered cluster/get/nodes.txt | awk '$3 ~ /master|control-plane/ { print $1 }'
      case $api in none | not-asked) gathered host/kubeconfigs.txt | hosts_in_urls ;; esac
    } | sed 's/^/wanted /'
  } | awk '$1 == "name" { name[$2] = $3; next }
    { host = $2 in name ? name[$2] : $2 }
    !seen[host]++ && $1 == "wanted" && host != "" && ++count <= 10 { printf "%s%s", (count > 1 ? " " : ""), host }'
}

write_manifest() {
  read_clock
  HOST=$host OTHERS=$others awk -F '\t' -v now="$now" -v duration=$((seconds - first_second)) -v root="$is_root" \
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
      for (i = 8; i <= NF; i++) printf "%s%s", (i > 8 ? ", " : ""), text($i)
      printf "], \"state\": %s", text($2)
      if ($3 != "") printf ", \"reason\": %s", text($3)
      if ($4 != "") printf ", \"exitCode\": %d", $4
      if ($5 != "") printf ", \"startedAt\": %s, \"durationSeconds\": %d", time($5), $6
      printf ", \"truncated\": %s}", $7
    }
    END { print "\n  ]\n}" }' "$work/entries" >"$bundle/manifest.json"
}

pack() {
  end_entry
  masked=$(awk '{ sum += $1 } END { print sum + 0 }' "$work/mask-counts")
  others=$(other_hosts)
  find "$bundle" -type f -size 0 -exec rm -f {} +
  find "$bundle"/* -depth -type d -exec rmdir {} + 2>/dev/null
  set -- "$top/manifest.json"
  for part in cluster etcd host; do [ ! -d "$bundle/$part" ] || set -- "$@" "$top/$part"; done
  if write_manifest && (cd "$work" && tar -czf bundle.tgz "$@") && mv -f "$work/bundle.tgz" "$output"; then
    [ -z "${SUDO_UID-}" ] || chown -h "$SUDO_UID" "$output" # or its user could not copy it away
    return 0
  fi
  trap - EXIT
  fail 1 "could not write $output. What was gathered is in $bundle, which \`ksbundle analyze\` also reads."
}

summarize() {
  say ''
  say "Wrote $output"
  awk -F '\t' '{ count[$2]++ } END {
    printf "Commands: %d ok, %d empty, %d failed, %d denied, %d timed out, %d absent, %d skipped.\n",
      count["ok"], count["empty"], count["failed"], count["denied"], count["timed out"], count["absent"], count["skipped"] }' "$work/entries" >&2
  [ "$ending" != deadline ] || say "The deadline of $deadline s was reached, so the bundle is incomplete. Raise it with --deadline."
  [ "$ending" != interrupted ] || say 'The run was interrupted, so the bundle is incomplete.'
  [ "$is_root" = true ] || say 'Without root, journals, certificates, etcd and the runtime are mostly out of reach. Run it again with sudo.'
  [ "$api" != not-asked ] || say 'This bundle holds no cluster state. Run it on a master as well, or give --kubeconfig.'
  [ "$withheld_logs" = 0 ] || say "The logs of $withheld_logs failing containers outside the system namespaces were left out. Add them with --app-logs."
  say "$masked values were masked. Masking can miss a secret, so unpack the bundle and read it before you send it."
  [ -z "$others" ] || say "Also run on: $others"
}

# -------------------------------------------------------------------------------------------------------------- main

prepare() {
  umask 077
  root=${KSBUNDLE_ROOT-} # the tests' stand-in for /
  PATH=$PATH:$root/usr/local/bin:$root/usr/local/sbin:$root/usr/bin:$root/usr/sbin:$root/bin:$root/sbin
  export PATH LC_ALL=C PAGER=cat SYSTEMD_PAGER=cat SYSTEMD_COLORS=0 NO_COLOR=1 HOME="${HOME:-/root}"
  unset CDPATH TAR_OPTIONS GREP_OPTIONS POSIXLY_CORRECT
  for program in awk sed grep tar gzip; do command -v "$program" >/dev/null || fail 1 "$program is needed, and is not installed"; done

  TAB=$(printf '\t')
  ending=complete api=not-asked server='' held_back='' file='' filter='cat' timer='' hanging_program='' hangs=0
  job_count=0 failed_lists=0 whole_lists='' withheld_logs=0 log_lines=$JOURNAL_LINES
  read_clock
  first_second=$seconds last_second=$((seconds + deadline))
  host=$(invoke uname -n | tr -cd 'A-Za-z0-9._-')
  top=ksbundle-${host:=unknown}-$(date +%Y%m%d-%H%M%S)
  if [ "$(invoke id -u)" = 0 ]; then is_root=true; else is_root=false; fi
}

# The work folder lies beside the output, so that --output alone gets round a full disk.
make_work_folder() {
  : "${output:=$top.tgz}"
  [ ! -e "$output" ] || [ -f "$output" ] || fail 2 "--output needs the name of a file, and $output is something else"
  folder=$(cd "$(dirname "$output")" 2>/dev/null && pwd) || fail 2 "the folder of $output does not exist"
  free_kilobytes=$(df -Pk "$folder" 2>/dev/null | awk 'NR == 2 && $4 ~ /^[0-9]+$/ { print $4 }')
  if [ "${free_kilobytes:=500000}" -lt 10000 ]; then
    fail 1 "$folder has under 10 MB free. Choose another disk, as in --output /dev/shm/bundle.tgz"
  elif [ "$free_kilobytes" -lt 500000 ]; then
    say "$folder has little room, so logs and lists are kept short. For all of them, choose another disk with --output."
    LOG_BYTES=$((free_kilobytes * 4)) FILE_BYTES=$((free_kilobytes * 100))
  fi
  work=$(mktemp -d "$folder/.ksbundle.XXXXXX" 2>/dev/null) || fail 1 "cannot write in $folder. Choose another folder with --output."
  trap 'rm -rf "$work"' EXIT
  bundle=$work/$top
  mkdir "$bundle" "$work/jobs"
  touch "$work/entries" "$work/mask-counts"
}

interrupt() {
  trap '' INT TERM HUP
  ending=interrupted
  [ -z "$timer" ] || kill -KILL "$timer" 2>/dev/null
}

main() {
  read_options "$@"
  prepare
  make_work_folder
  trap interrupt INT TERM HUP
  trap : PIPE

  find_kubeconfig
  collect_host_facts
  collect_units
  collect_runtime
  collect_api_path
  collect_etcd
  reach_api
  log_lines=$POD_LOG_LINES
  if [ "$api" != not-asked ]; then
    collect_cluster_state
    collect_descriptions
    collect_pod_logs
  fi
  if [ -n "$held_back" ] || [ "$hangs" -ge 3 ]; then held_back='' && collect_local_logs; fi

  trap '' INT TERM HUP
  pack
  summarize
}

main "$@"
