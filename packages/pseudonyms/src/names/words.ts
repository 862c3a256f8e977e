const list = (words: string) => words.trim().split(/\s+/);

/** Parts of clusters. A namespace made only of these and `SYSTEM_PARTS` is no tenant's. */
const PRODUCTS = list(`
  argo argocd calico calicoapiserver capi cattle ceph cert cilium contour coredns csi envoy etcd flannel fleet flux gatekeeper gpu grafana
  harvester helm hubble ingress istio jaeger juju k3s k8s keda knative kotsadm kruise kube kubeedge kubekey kubernetes kubesphere kubevirt
  kurl kyverno linkerd longhorn metallb minio moby multus nginx nvidia openebs openelb openpitrix openshift ovn porter projectcontour
  prometheus rancher rke2 rook tekton tigera traefik velero weave`);
const SYSTEM_PARTS = list(
  "apiserver controller dashboard federation lease manager node operator pipelines public serving system",
);
const SYSTEM_NAMESPACE = /^(?:default|local-path-storage|(?:kubesphere|openshift|cattle|fleet|extension)-.*)$/;

const SYSTEM_USERS = new Set(
  list(`root admin administrator nobody nfsnobody daemon bin sys sync mail core git guest anonymous unknown user username kubernetes-admin
  kubernetes-super-admin kube-admin kubeadmin kubelet kube-apiserver kube-apiserver-kubelet-client kube-proxy www-data postgres mysql nonroot`),
);

/** Words of programs, their flags and their files, beyond those that the signatures have. */
const WORDS = list(`
  about access account action active agent alert alerts alpha alpine amd64 analytics android annotations ansible apache app application
  applications apps archive args arm64 array assets async audit auth author automation aws azure backend backup backups base bash basic
  bastion batch beta blog blue book boot bootstrap box bridge broker browser bucket build builder builds bundle business cache canary cart
  catalog center centos chart charts chat check ci cli client cloud cluster cni code command commands common compute conf config console
  consul consumer container containers content control controlplane core corp cpu cron custom customer daemon data database debian debug
  demo deploy describe desktop dev develop development device devops director dns doc docker docs domain download driver ec2 edge elastic
  elasticsearch email engine env environment eth0 eth1 event events example exec exporter ext4 external false feature fedora file files
  finance first foo bar frontend front game gateway general git gitlab global green group guest haproxy harbor head health hello home host
  hosts http https hub image images index info infra infrastructure init inner input install installer integration internal inventory io
  ipv4 ipv6 items java jenkins job jobs journal json kafka keepalived kernel key kind kibana lab labels lan ldap leader legacy library
  linux list live load local localdomain log logging login logs machine mail main manage management manager manifest master masters media
  member memory mesh message meta metadata metric metrics middleware minikube mirror mobile model mongo mongodb monitor monitoring mysql
  name names namespace namespaces net network new nexus nfs nil node nodes none notification ntp null object observability office old online
  open openeuler ops oracle order orders org other output owner pay payment payments perf pipeline platform play plugin pod pods portal
  postgres pre preview primary private prod producer product production project provider proxy public python qa queue rabbitmq red redis
  registry release remote replica repo report reports resource resources rhel router runner runtime sales sample sandbox schema search
  secondary security server servers service services sha256 share shared site slave source space spark spec sql stable stack stage
  staging standby static status storage store stream string support svc sync system target task team temp template tenant test testing
  tests tmp tool tools trace tracing true type ubuntu unit units upload user users util utils v1 v2 v3 value values var vault version video
  vip volume volumes web website work worker workers workflow workspace world www x509 yaml zone zookeeper`);

const atomsOf = (name: string) => name.split(/[-_.]+/);

export function isSystemNamespace(name: string): boolean {
  const atoms = atomsOf(name);
  const isOfProduct =
    PRODUCTS.includes(atoms[0] ?? "") && atoms.every((atom) => PRODUCTS.includes(atom) || SYSTEM_PARTS.includes(atom));
  return isOfProduct || SYSTEM_NAMESPACE.test(name);
}

export function isSystemUser(name: string): boolean {
  return SYSTEM_USERS.has(name) || name.startsWith("systemd-") || isSystemNamespace(name);
}

/** The words that programs say. A name that is one of them cannot be replaced wherever it stands. */
export class Vocabulary {
  readonly #words = new Set([...PRODUCTS, ...SYSTEM_PARTS, ...WORDS]);

  /** `texts` hold what the diagnosis looks for. With a digit, a word there is more likely an example of a name. */
  constructor(texts: Iterable<string>) {
    for (const text of texts) {
      for (const [word] of text.toLowerCase().matchAll(/(?<![\w\\])[a-z](?:k8s|[a-z])*(?:-[a-z]+)*(?!\w)/g))
        for (const each of [word, ...atomsOf(word)]) this.#words.add(each);
    }
  }

  has(name: string): boolean {
    return this.#words.has(name) || /^(?:[a-z]{1,2}|[\d._-]+|[\da-f]{2})$/.test(name);
  }

  /** As `console-openshift-console`. */
  hasAllParts(name: string): boolean {
    return atomsOf(name).every((atom) => this.has(atom));
  }
}
