# One Ingress names a class that does not exist, and another a port that its Service does not offer. A third is right.
# expect: network.ingress-class-missing confirmed
# expect: network.ingress-backend-missing confirmed
# says: asks for the class egde
# says: port 443 of Service stock

ingress() { # ingress NAME CLASS PORT
  object networking.k8s.io/v1 Ingress "$1" "spec: {ingressClassName: $2, defaultBackend: {service: {name: stock, port: {number: $3}}}}"
}

inject() {
  {
    object networking.k8s.io/v1 IngressClass edge 'spec: {controller: example.org/edge}'
    deployment stock "$SERVES"
    service stock
    ingress front edge 80
    ingress side egde 80
    ingress back edge 443
  } | apply plaza
  await_old_pod plaza
}

undo() { kubectl delete ingressclass edge >/dev/null; }
