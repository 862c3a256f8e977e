# ---- Secrets that are known by their form, whatever they are called.

# Masks the token that follows the last match, if it is long enough.
function hide_token(shortest) {
  skip_match(); if (match(rest, /^[A-Za-z0-9_.~+\057=-]+/) && RLENGTH >= shortest) hide(RLENGTH)
}

# The lines of a PEM private key. Base64 whose heading is out of sight counts as a key, and a certificate does not.
function hide_key_lines(    width) {
  if (rest ~ /-----BEGIN [A-Z0-9 ]+-----(\\n".*)?$/) return pem = rest ~ /PRIVATE/ ? "key" : "public"
  if (match(rest, /^([{]"log":"|[ \t]*)/)) skip(RLENGTH)
  width = match(rest, /^([A-Za-z0-9+\057=]+|(Proc-Type|DEK-Info): [^\\]*)(\\n".*)?$/) ? index(rest "\\", "\\") - 1 : 0
  if (pem == "" && (width == 64 || width == 70) && substr(rest, 1, width) ~ /[a-z].*[A-Z]|[A-Z].*[a-z]/) pem = "key"
  if (width) return pem == "key" ? hide(width) : 0
  # Behind the prefix of a log.
  if (pem == "key" && match(rest, / [A-Za-z0-9+\057=]+$/) && (RLENGTH > 40 || rest ~ /=$/)) { skip(RSTART); hide(length(rest)) }
  else pem = ""
}

# kubeadm prints the certificate key alone, on the line below its announcement, and so does Jenkins its password.
function hide_announced_key() {
  if (is_announced && match(rest, /[0-9a-f]+$/) && RLENGTH >= 32) hide_match()
  is_announced = rest ~ /(certificate key|password to proceed to installation):$/
}

# Within one line, its line ends escaped or turned into spaces.
function hide_private_keys() {
  for (restart(); match(rest, /-----BEGIN [A-Z0-9 ]*PRIVATE KEY-----/); ) {
    skip_match()
    if (rest !~ /^\\+n"/) hide(match(rest, /-----|\\*"|\047/) ? RSTART - 1 : length(rest))
  }
}

function hide_logins_in_addresses(    size, has_domain) {
  # scheme://user:password@host, where the password may hold an @ of its own.
  for (restart(); match(rest, /:\/\/[^ \t\057:"\047\\]*:/); ) {
    has_domain = substr(rest, RSTART, RLENGTH) ~ /\.[A-Za-z0-9_-]+:$/; skip_match()
    if (rest ~ /^[0-9]+[\057,]/ || (has_domain && rest ~ /^[0-9]+[?:]/) || rest ~ /^[^ "@]*@sha256:/) continue
    # An @ and then a slash, before a host and its port.
    if (match(rest, /^[^ \t"\047\\,@]+@[^ \t"\047\\,@\057]*\057[^ \t"\047\\,?:]*@[A-Za-z0-9_.-]+:[0-9]/) && substr(rest, 1, RLENGTH) !~ /@sha256:[0-9]$/) {
      match(substr(rest, 1, RLENGTH), /@[^@]*$/); hide(RSTART - 1)
    } else if (match(rest, /^([^ \t"\047\\@]|\\u)+(@([^ \t"\047\\@\057,]|\\u)*)*@/) && !is_placeholder(substr(rest, 1, RLENGTH - 1))) hide(RLENGTH - 1)
  }
  # The address of a database that a terminal broke off inside the password.
  restart()
  if (match(rest, /(postgres|postgresql|mysql|redis|mongodb|amqp):\/\/[A-Za-z0-9_-]*:[^ \t"\047\\@\057]+$/)) {
    match(rest, /:\/\/[A-Za-z0-9_-]*:[^ \t"\047\\@\057]+$/); skip(RSTART + 2); skip(index(rest, ":"))
    if (length(rest) >= 3 && rest !~ /^[0-9$<{[]/) hide(length(rest))
  }
  # scheme://token@host. Longhorn writes a backup target as s3://bucket@region.
  for (restart(); match(rest, /:\/\/[A-Za-z0-9_-]+@/); ) {
    size = RLENGTH - 4; skip(RSTART + 2)
    if (size >= 20 && behind(5) != "s3://") hide(size)
  }
  # user:password@proxy:3128, and user:password@tcp(db:3306) in Go.
  for (restart(); match(rest, /(^|[ \t="\047])[A-Za-z0-9_.-]+:[^ \t"\047\\\057][^ \t"\047\\]*@[A-Za-z0-9_.-]+:[0-9]/); ) {
    skip(RSTART + index(substr(rest, RSTART, RLENGTH), ":") - 1)
    match(rest, /^[^ \t"\047\\]*@/)
    if (substr(rest, RLENGTH, 8) != "@sha256:") hide(RLENGTH - 1)
  }
  for (restart(); match(rest, /[A-Za-z0-9_]:[^ \t:"\047\\]+@(tcp|unix)?\(/); ) {
    skip(RSTART + 1); match(rest, /@(tcp|unix)?\(/); hide(RSTART - 1)
  }
}

# mount.cifs and smbclient: user=ada%PASSWORD.
function hide_cifs_logins() {
  for (restart(); match(rest, /[ \t,](user=|username=|-U )[A-Za-z0-9_.\057-]+%/); ) {
    skip_match(); if (match(rest, /^[^ \t"\047\\]+/)) hide(RLENGTH)
  }
}

function hide_in_requests() {
  for (restart(); match(low, /[?&](sig|signature|x-amz-signature)=/); ) {
    skip_match(); if (match(rest, /^[^ \t&"\047\\]+/)) hide(RLENGTH)
  }
  # The header, also as haproxy, nginx and containerd write it.
  for (restart(); match(low, /authorization([\\"\047 ]*[:=][[\\"\047 ]*| +\\*["\047]|\\ )(basic|bearer|token|negotiate)\\? /); )
    hide_token(1)
  for (restart(); match(low, /bearer |authorization[\\"\047]*: ?[\\"\047]*/); )
    if (substr(rest, RSTART + RLENGTH, 41) ~ /^[A-Za-z._-]*[0-9]/) hide_token(16); else skip_match()
  for (restart(); match(rest, /Cookie: ?[A-Za-z0-9_.-]+=/); ) {
    skip_match(); if (match(rest, /^[^"\047\\]+/)) hide(RLENGTH)
  }
  for (restart(); match(low, /password ?>[^<]+<\//); ) {
    skip(RSTART + 7 + (substr(rest, RSTART + 8, 1) == " ") + 1); hide(index(rest, "<") - 1)
  }
}

# Six characters of public id, a dot, and sixteen of secret. The name of an Event has that form too, but ends in a time.
function hide_bootstrap_tokens(    size, secret, is_named) {
  for (restart(); match(rest, /[A-Za-z0-9_\057-]*\.[A-Za-z0-9_.\057-]+/); ) {
    size = RLENGTH; skip(RSTART - 1); secret = substr(rest, 8, 16); is_named = behind(7) ~ /token:? $/
    if (substr(rest, 1, size) !~ /^[a-z0-9]+\.[a-z0-9]+\.?$/ || index(rest, ".") != 7 || size - (substr(rest, size, 1) == ".") != 23) skip(size)
    else if (secret ~ /^1[0-9a-f]+$/ || (secret !~ /[0-9]/ && !is_named)) skip(size)
    else { skip(7); hide(16) }
  }
}

function hide_tokens() {
  # JSON web tokens, and private keys in base64.
  for (restart(); match(rest, /eyJ[A-Za-z0-9_-]+\.[A-Za-z0-9_-]+(\.[A-Za-z0-9_-]*)?/); )
    if (RLENGTH >= 20) hide_match(); else skip_match()
  for (restart(); match(rest, /LS0tLS1CRUdJTiB(SU0EgUFJJVkFURS|QUklWQVRF|FQyBQUklWQVRF|PUEVOU1NI)[A-Za-z0-9+\057=]*/); )
    hide_match()
  # Ceph keys, join tokens of k3s, and rows of the token file of the API server.
  for (restart(); match(rest, /AQ[A-Za-z0-9+\057]+==/); ) if (RLENGTH == 40) hide_match(); else skip_match()
  for (restart(); match(rest, /K10[0-9a-f]+::[a-z]+:/); ) hide_token(1)
  restart()
  if (rest ~ /^[A-Za-z0-9_.+\057=-]+,[A-Za-z0-9_:@.-]+,[A-Za-z0-9_-]+,"?system:/ && index(rest, ",") > 8) hide(index(rest, ",") - 1)
  # Tokens that announce their issuer, and the addresses of chat robots.
  for (restart(); match(rest, /(^|[^A-Za-z0-9_-])(gh[pousr]_|github_pat_|glpat-|xox[abprs]-|hv[sb]\.|sha256~)/); )
    hide_token(16)
  for (restart(); match(rest, /\/webhook\/send\?key=|\/bot\/v2\/hook\/|hooks\.slack\.com\/services\/|\/bot[0-9]+:/); )
    hide_token(8)
  for (restart(); match(rest, /(^|[^A-Za-z0-9_.\057-])sk-/); )
    if (substr(rest, RSTART + RLENGTH, 32) ~ /^([A-Za-z0-9_-]*[A-Z]|[0-9a-f]+$)/) hide_token(32); else skip_match()
  # Hashes of passwords. LDAP and Spring put the name of the scheme in braces.
  for (restart(); match(rest, /\$(2[aby]|[156y]|apr1)\$/); ) {
    skip_match(); if (match(rest, /^[A-Za-z0-9_.\057$=]+/) && RLENGTH >= 20) hide(RLENGTH)
  }
  for (restart(); match(low, /(^|[^\057$])[{](s?sha[0-9]*|s?md5|[bs]?crypt|argon2|pbkdf2[a-z0-9_-]*|noop|cipher)[}]/); ) {
    skip_match()
    if (match(rest, /^[^ \t"\047\\]+/) && RLENGTH >= 3) hide(RLENGTH)
  }
  # Chinese clouds call the halves of a key AK and SK. The sk= of the kernel is shorter, and .sk: starts a port or a tag.
  for (restart(); match(rest, /((^|[^A-Za-z0-9])(sk|SK)|[a-z]Sk)[\\"\047]* ?(:|=|：) *[\\"\047]*|--sk +/); ) {
    skip_match()
    if (behind(4) !~ /^[.\057-]..:$/ && match(rest, /^[A-Za-z0-9_+][A-Za-z0-9_+\057=-]+/) && RLENGTH >= 20) hide(RLENGTH)
  }
}
