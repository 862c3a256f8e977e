# ---- Each line.

# A group of rules runs only on lines that hold one of its words, which few lines do.
function mask_by_words(line,    words) {
  start_line(line); words = low
  if (pem != "" || index(line, "-----") || (length(line) >= 64 && key == "")) { hide_key_lines(); restart() }
  if (is_announced || line ~ /:$/) { hide_announced_key(); restart() }
  if (key == "") hide_listed_argument(); else { expects_secret = 0; arguments_left-- }
  if (index(line, "PRIVATE KEY")) hide_private_keys()
  if (index(line, "@") || line ~ /(res|sql|dis|odb|mqp):\/\//) hide_logins_in_addresses()
  if (index(line, "%")) hide_cifs_logins()
  if (words ~ /[?&][sx]|authorization|bearer |cookie:|ord>/) hide_in_requests()
  if (words ~ /eyj|ls0t|==|::|,"?system:|gh[pousr]_|pat[_-]|xox|hv[sb]\.|256~|hook|\/bot/ ||
      words ~ /\$|[{][a-z0-9_-]+[}]|sk[\\"\047 ]*(:|=|：)|--sk |sk-/) hide_tokens()
  if (words ~ /pass|ps?w|psk|secret|token|cred|auth|key|cookie|configjson/) {
    if (index(line, "value")) hide_named_pairs()
    hide_assignments()
    if (index(line, "-")) hide_long_flags()
  }
  if (line ~ /密|秘|令|授/) hide_chinese_labelled()
  if (words ~ /mysql|mariadb|redis-cli|sshpass|login|mongo|k3s|rke2|ipmitool|ldap|curl |etcdctl |ctr /) hide_short_flags()
  if (words ~ /pass|auth|key = |ctl_user|mc [ac]|literal|identified|sudo -s/) hide_known_settings()
  if (words ~ /passw|rootpw|unseal|auth |admin ?\//) hide_in_sentences()
  if (line ~ /\.[a-z0-9][a-z0-9][a-z0-9][a-z0-9][a-z0-9][a-z0-9][a-z0-9][a-z0-9][a-z0-9][a-z0-9][a-z0-9][a-z0-9]/) hide_bootstrap_tokens()
  return done rest
}

function has_closing_quote(text) {
  if (fold_quote == "\"") gsub(/\\./, "", text); else gsub(/\047\047/, "", text)
  return index(text, fold_quote)
}

# The quote that closes a folded YAML string on this line. Masked with the rest, it would leave the string open.
function folded_end(line,    quote) {
  if (fold_quote != "" && indent > fold_column) {
    if (!has_closing_quote(line)) return ""
    quote = has_closing_quote(substr(line, 1, length(line) - 1)) || !ends_with(line, fold_quote) ? "" : fold_quote
    fold_quote = ""
    return quote
  }
  fold_quote = !is_json && match(line, /^[ \t]*(- +)*([A-Za-z0-9_.\057-]+: +)?["\047]/) ? substr(line, RLENGTH, 1) : ""
  if (fold_quote != "" && has_closing_quote(substr(line, RLENGTH + 1))) fold_quote = ""
  fold_column = indent
  return ""
}

# Takes off what stands around the text of a line: the time from the container runtime, and blanks at the end.
function without_margins(line) {
  left_margin = right_margin = ""
  # A colour code can stand between a secret and the name that gives it away.
  if (line ~ /\[[0-9;]*[mK]/) gsub(/(\033|#033|\\+u001b)\[[0-9;]*[mK]/, "", line)
  if (line ~ /^[0-9]/ && match(line, /^[0-9-]+T[0-9:.]+(Z|[+-][0-9][0-9]:[0-9][0-9]) (std(out|err) [FP] )?/)) {
    left_margin = substr(line, 1, RLENGTH); line = substr(line, RLENGTH + 1)
  }
  while (index(" \t\r", substr(line, length(line))) && line != "") {
    right_margin = substr(line, length(line)) right_margin; line = substr(line, 1, length(line) - 1)
  }
  return line
}

# What these keys mean depends on the lines around them.
function may_be_plain(line) {
  return (is_json || line ~ /^ *[][{}],?$/) && length(line) < 200 && line !~ /[vV]alue"|namespace"|mand|rgs|[cC]md|point"|[eE]xec|httpGet/
}

function count_masks(text) { return gsub(/\[REDACTED\]/, "", text) }

BEGIN {
  MASK = "[REDACTED]"
  system_column = metadata_column = scalar_column = -1
  FLOW_OPENING = flow_openings()
  PROBE_OPENING = "((^|[^A-Za-z0-9_])[pP]ath(\\\\*\"?: *|=\\\\*\")|http-get |hook \\(|" \
    "((probe failed|probe errored|- error): |(output|(hook|in Pod) failed\" err)=\")Get )[\\\\\"\047]*[A-Za-z0-9_/]"
  list_echoes()
}

# Most lines of a list in JSON have been seen before. One that held nothing and opened nothing is not read again.
is_idle && ($0 in plain_indent) && plain_indent[$0] > system_column && plain_indent[$0] > metadata_column {
  print; line_above = $0
  next
}

{
  original = without_margins($0)
  if (original == "") { print; next }
  indent = indent_of(original)
  read_field(original)
  if ((closing_quote = folded_end(original)) != "") {
    original = substr(original, 1, length(original) - 1); right_margin = closing_quote right_margin
  }
  masked_line = indent == length(original) ? original : mask_by_words(mask_by_position(original))
  line_above = original; was_idle = is_idle
  is_idle = flow section block pem fold_quote == "" && scalar_column < 0 && !open_echo && !awaits_path && key != "metadata" &&
    !is_announced && !expects_secret && arguments_left <= 0
  if (masked_line == original) {
    if (was_idle && is_idle && may_be_plain($0) && ++plain_count < 20000) plain_indent[$0] = indent
    print
    next
  }
  print left_margin masked_line right_margin
  new_masks = count_masks(masked_line) - count_masks(original)
  masked_count += new_masks > 1 ? new_masks : 1
}

END { if (masked_count && ENVIRON["MASK_COUNTS"] != "") print masked_count >>ENVIRON["MASK_COUNTS"] }
