# shellcheck shell=bash
# A throw-away certificate authority, and the kubeconfigs that use it.

PKI=/etc/kubernetes/pki

make_authority() {
  mkdir "$STATE/ca"
  touch "$STATE/ca/index"
  printf '%s\n' '[ca]' default_ca=lab '[lab]' database=index new_certs_dir=. rand_serial=yes default_md=sha256 \
    unique_subject=no copy_extensions=copy policy=any '[any]' commonName=supplied >"$STATE/ca/ca.cnf"
  openssl req -x509 -newkey rsa:2048 -nodes -keyout "$STATE/ca/ca.key" -out "$STATE/ca/ca.crt" -subj /CN=kubernetes -days 3650 2>/dev/null
  openssl genrsa -traditional -out "$STATE/ca/sa.key" 2048 2>/dev/null
}

# Writes NAME.crt and NAME.key in the authority's folder. With EXPIRED=1 the certificate ended yesterday; ENDS names another end.
issue() { # issue NAME SUBJECT [ALTERNATIVE_NAMES]
  local from='-1 hour' until=${ENDS:-+1 year}
  [[ -z ${EXPIRED-} ]] || from='-366 days' until='-1 day'
  (
    cd "$STATE/ca" || exit
    openssl req -new -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout "$1.key" -subj "$2" \
      -addext extendedKeyUsage=serverAuth,clientAuth ${3:+-addext "subjectAltName=$3"} -out "$1.csr"
    openssl ca -batch -notext -config ca.cnf -cert ca.crt -keyfile ca.key -preserveDN -in "$1.csr" -out "$1.crt" \
      -startdate "$(date -ud "$from" +%y%m%d%H%M%SZ)" -enddate "$(date -ud "$until" +%y%m%d%H%M%SZ)"
  ) 2>>"$STATE/ca/log"
}

hand_over() { # hand_over HOST FILE...
  local name
  for name in "${@:2}"; do put "$1" "$PKI/$name" <"$STATE/ca/$name"; done
}

issue_api_server_certificate() {
  local host
  issue apiserver /CN=kube-apiserver "DNS:$ENDPOINT_NAME,IP:$VIP,IP:$NET.11,IP:$NET.12,IP:$NET.13,IP:10.96.0.1"
  for host in "${MASTERS[@]}"; do hand_over "$host" apiserver.{crt,key}; done
}

issue_kubelet_certificate() { # issue_kubelet_certificate NODE
  issue "$1" "/O=system:nodes/CN=system:node:$1"
  cat "$STATE/ca/$1".{crt,key} | put "$1" /var/lib/kubelet/pki/kubelet-client-current.pem
}

embedded() { echo "client-certificate-data: $(base64 -w0 "$STATE/ca/$1.crt")"$'\n'"    client-key-data: $(base64 -w0 "$STATE/ca/$1.key")"; }

write_kubeconfig() { # write_kubeconfig HOST NAME CREDENTIALS [SERVER]
  put "$1" "/etc/kubernetes/$2.conf" <<END
apiVersion: v1
kind: Config
clusters:
- name: lab
  cluster:
    certificate-authority: $PKI/ca.crt
    server: https://${4:-$ENDPOINT_NAME:8443}
users:
- name: lab
  user:
    $3
contexts: [{name: lab, context: {cluster: lab, user: lab}}]
current-context: lab
END
}

# Prints the certificate as it would be if its year had ended yesterday.
backdated() ( # backdated CERTIFICATE KEY AUTHORITY; the last without .crt and .key
  cd "$STATE/ca" || exit
  openssl x509 -x509toreq -copy_extensions copy -in "$1" -key "$2" |
    openssl ca -batch -notext -config ca.cnf -cert "$3.crt" -keyfile "$3.key" -preserveDN -in /dev/stdin \
      -startdate "$(date -ud '-366 days' +%y%m%d%H%M%SZ)" -enddate "$(date -ud '-1 day' +%y%m%d%H%M%SZ)"
) 2>>"$STATE/ca/log"

field_of() { sed -n "s/^ *$2: //p" "$1" | base64 -d; } # field_of KUBECONFIG NAME

# All that kubeadm issued on a master for one year.
backdate_control_plane() {
  local pki=$STATE/$1$PKI file authority certificate
  for file in "$pki"/{,etcd/}*.crt; do
    case $file in
      *ca.crt | */etcd/\*.crt) continue ;;
      */etcd/* | *etcd-client.crt) authority=etcd/ca ;;
      */front-proxy-*) authority=front-proxy-ca ;;
      *) authority=ca ;;
    esac
    certificate=$(backdated "$file" "${file%.crt}.key" "$pki/$authority")
    put "$1" "${file#"$STATE/$1"}" <<<"$certificate"
  done
  for file in "${pki%/*}"/{*admin,controller-manager,scheduler}.conf; do
    field_of "$file" client-certificate-data >"$STATE/ca/client.crt"
    field_of "$file" client-key-data >"$STATE/ca/client.key"
    certificate=$(backdated client.crt client.key "$pki/ca" | base64 -w0)
    on "$1" sed -i "s|\(client-certificate-data:\).*|\1 $certificate|" "${file#"$STATE/$1"}"
  done
  on "$1" cp /etc/kubernetes/admin.conf /root/.kube/config
}

# The file keeps its name, to which kubelet-client-current.pem is a link.
backdate_kubelet() {
  local file certificate
  on "$1" rm -f /etc/kubernetes/bootstrap-kubelet.conf # an earlier fix's, with which the kubelet would help itself
  file=$STATE/$1$(on "$1" readlink -f /var/lib/kubelet/pki/kubelet-client-current.pem)
  certificate=$(backdated "$file" "$file" ca && openssl pkey -in "$file")
  echo "$certificate" >"$file"
}
