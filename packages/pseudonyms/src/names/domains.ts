const anyOf = (words: string) => words.trim().split(/\s+/).join("|").replaceAll(".", "\\.");

/** Projects, registries and the defaults of installers: the same at every site. */
const PUBLIC = new RegExp(
  `(?:^|[.-])(?:${anyOf(`
  cluster.local kubesphere.local kubekey.local apiserver.local localhost.localdomain rc.local docker.internal containers.internal k3d.internal
  google.internal minikube.internal containerd.internal k8s.io kubernetes.io kubesphere.io kubesphere.com.cn kubesphere.cloud openpitrix.io
  qingcloud.com docker.io docker.com mobyproject.org quay.io gcr.io ghcr.io pkg.dev ecr.aws nvcr.io daocloud.io mcr.microsoft.com
  alibabacloud.com aliyun.com tencent.com 163.com tsinghua.edu.cn ustc.edu.cn ntp.org github.com githubusercontent.com gitlab.com gitee.com
  golang.org go.dev gopkg.in uber.org google.com googleapis.com grpc.io opentelemetry.io opencensus.io etcd.io coreos.com containerd.io
  opencontainers.org cri-o.io cncf.io kubebuilder.io helm.sh k3s.io cattle.io rancher.io rancher.com longhorn.io harvesterhci.io openshift.io
  openshift.com openshift.org redhat.com redhat.io operatorframework.io metal3.io ovn.org openstack.org projectcalico.org tigera.io cilium.io
  flannel.io weave.works istio.io envoyproxy.io traefik.io containo.us projectcontour.io nginx.org nginx.com haproxy.org metallb.io
  universe.tf cert-manager.io letsencrypt.org prometheus.io grafana.com grafana.net elastic.co fluent.io jaegertracing.io argoproj.io
  jenkins.io jenkins-ci.org tekton.dev knative.dev fluxcd.io keda.sh kruise.io kubeedge.io kubefed.io kubevirt.io kyverno.io gatekeeper.sh
  velero.io openebs.io rook.io ceph.com ceph.io min.io goharbor.io nvidia.com amd.com intel.com vmware.com kots.io kurl.sh troubleshoot.sh
  replicated.com juju.io juju.is canonical.com ubuntu.com debian.org centos.org fedoraproject.org openeuler.org kernel.org freedesktop.org
  systemd.io gnu.org apache.org python.org pypi.org npmjs.org maven.org spring.io springframework.org mysql.com postgresql.org redis.io
  ansible.com ietf.org w3.org json-schema.org mozilla.org wikipedia.org stackoverflow.com java.net java.io socket.io system.io system.net
  asp.net aws.com amazon.com in-addr.arpa ip6.arpa`)})$`,
);

/** Under these a site has names of its own: `acme.azurecr.io`. */
const PROVIDER = new RegExp(
  `(?:^|\\.)(${anyOf(`amazonaws.com amazonaws.com.cn aliyuncs.com myhuaweicloud.com tencentyun.com tencentcloudcr.com myqcloud.com azure.com
  azurecr.io windows.net cloudapp.net github.io nip.io sslip.io`)})$`,
);
const REGION = /^(?:cn|us|eu|ap|sa|ca|me|af)-[a-z]+(?:-\d)?$|^(?:s3|dkr|ecr|elb|swr|ccr|ccs|cr|oss|cos|blob)$/;

/** Wherever it stands, a name that ends so is a domain. Other countries' endings are also words of programs, as `.id` is. */
const SURE_ENDING = new RegExp(
  `\\.(?:${anyOf(`com net org cn io edu gov local localdomain internal intra intranet lan corp example
  hk mo tw jp kr sg vn ru de fr uk nl eu dk fi se ch cz au nz br xyz biz`)})$`,
);
/** These end a file's name, a field's path or a Service's name. */
const NO_ENDING = new RegExp(
  `\\.(?:${anyOf(`svc pod default cluster sock socket service slice scope mount target timer device go py js sh so rb pl md rs java jar html txt log
  json yaml yml conf cfg toml xml crt pem key csr tar gz tgz zip git db`)})$`,
);
const FILE_ENDING = /(?:\.(?:crt|pem|key|csr|cert|ya?ml|json|txt|log|conf|toml|tgz|tar|gz|zip|\d+|[\da-f]{12,16}))+$/;
const TWO_PART_ENDING = /\.(?:com|net|org|gov|edu|ac|co)\.[a-z]{2}$/;

export interface DomainName {
  /** `corp.com` */
  domain: string;
  /** `corp`, unless the domain is a provider's. */
  own?: string;
  /** `harbor`, `bj` */
  labels: string[];
}

export function withoutFileEnding(dotted: string): string {
  return dotted.replace(FILE_ENDING, "");
}

export function isPublic(dotted: string): boolean {
  return PUBLIC.test(dotted);
}

export function endsAsDomain(dotted: string): boolean {
  return SURE_ENDING.test(dotted);
}

export function mayEndAsDomain(dotted: string): boolean {
  return /\.[a-z][a-z\d]{1,11}$/.test(dotted) && !NO_ENDING.test(dotted);
}

/** Splits `harbor.bj.corp.com`. What stands before `svc` or `pod` is the cluster's, and no label. */
export function splitDomainName(dotted: string): DomainName | undefined {
  const name = dotted.replace(/^(?:.*\.)?(?:svc|pod)\.(?=.*\.)/, "");
  if (isPublic(name) || /(?:^|\.)svc(?:\.|$)/.test(name)) return undefined;
  const provider = PROVIDER.exec(name)?.[1];
  const labels = name.split(".");
  const domain = provider ?? labels.slice(TWO_PART_ENDING.test(name) ? -3 : -2).join(".");
  const rest = labels.slice(0, -domain.split(".").length).filter((label) => !/^[\d-]+$/.test(label));
  if (provider) return { domain, labels: rest.filter((label) => !REGION.test(label)) };
  const [own = ""] = domain.split(".");
  return /[a-z]/.test(own) && labels.length > 1 ? { domain, own, labels: rest } : undefined;
}
