import { fillCheck } from "@ksbundle/matcher";

const ADDRESS = String.raw`\d+\.\d+\.\d+\.\d+`;
const NODE =
  /assigned \S+ to ([\w.-]+)|kubelet, ([\w.-]+)|^\s*Hostname: +(\S+)|^\w{3} +\d+ [\d:]+ (?!localhost)([\w.-]+) (?:kubelet|kernel)/gm;
const POD =
  /assigned (?:[\w-]+\/)?([\w.-]+) to|pod:? "([\w.-]+)_[\w-]+[("]|(?:describe pods?|\blogs|\bexec) (?:-n \S+ |-\w+ )*([a-z][\w.]*-[\w.-]+)/g;
const HELM_COMMAND = String.raw`helm (?:upgrade --install|install|upgrade)`;

/** Where an input shows the value of a blank. The first group that matches is the value. */
export const SHOWN_BY = {
  ADDRESS: new RegExp(`(?:connect to|dial tcp) (${ADDRESS})`, "g"),
  ARCHITECTURE: /manifest for linux\/(\w+)|"architecture": "(\w+)"|^\s*Architecture: +(\w+)/gm,
  CHART: new RegExp(String.raw`${HELM_COMMAND} \S+ ([\w./]\S+)`, "g"),
  CLAIM: /persistentvolumeclaims?(?:\/| ")([\w.-]+)|ClaimName: +(\S+)/g,
  CLASS: /with StorageClass "([\w.-]+)"/g,
  CONTAINER: /container[= ]"([\w-]+)"|spec\.(?:initC|c)ontainers\{([\w-]+)\}/g,
  DNS_POD_ADDRESS: new RegExp(String.raw`\bcoredns-\S+ +1/1 +Running .* (${ADDRESS})`, "g"),
  DRIVER: /(?:docker|runtime) cgroup driver: \W*(\w+)/gi,
  ENDPOINT_ADDRESS: new RegExp(String.raw`^(${ADDRESS})\s+lb\.kubesphere\.local`, "gm"),
  EXISTING_CLASS: /ingressclass\.networking\.k8s\.io\/([\w-]+)/g,
  ETCD_CA: /trusted-ca(?:-file)? ?= ?(\/[\w./-]+)/g,
  ETCD_CERT: /--cert-file=(\/[\w./-]+)/g,
  ETCD_KEY: /--key-file=(\/[\w./-]+)/g,
  HOST: NODE,
  IMAGE: /[Ii]mage:? +"?([\w./-]+[:/][\w./:-]+)/g,
  JOB: /job[ /]"?([a-z][\w]*-[\w-]+)/g,
  KIND: /^kind: (\w+)/gm,
  LIMIT: /supported API version is ([\d.]*\d)/g,
  MANIFEST: /(?:recognize|creating|apply -f) "?([\w./-]+\.ya?ml)/g,
  MEMBER_ID: /memberID:(\d+)/g,
  MOUNT: /mounted on (\/\S*)/g,
  MOUNT_POINT: /(\/\S+\/pods\/\S+\/volume\S+)/g,
  NAME: /(?:describe \w+ |\b(?:job|deployment|replicaset)(?:\.\w+)?\/)([a-z][\w.-]+)/g,
  NAMESPACE:
    /assigned ([\w-]+)\/|pod:? "[\w.-]+_([\w-]+)[("]|^\s*Namespace: +([\w-]+)$|\b(?:kubectl|k) (?:.* )?-n ?([a-z][\w-]*)/gm,
  OBJECT: /(?:secret|configmap|serviceaccounts) "([\w.-]+)"/gi,
  OTHER_NODE: /^(\S+) +Ready .* v1\./gm,
  POD,
  POD_CIDR: /--cluster-cidr=([\d./]+)/g,
  PROJECT: /in the namespace \W*([\w-]+)/g,
  REGISTRY: /(?:https?:\/\/|docker:\/\/|image "|repository \[)([\w-]+\.[\w.:-]+)\//g,
  RELEASE: new RegExp(String.raw`${HELM_COMMAND} ([a-z]\S+)`, "g"),
  RELEASE_NAMESPACE: /helm .*(?:--namespace|-n)[ =]([\w-]+)/g,
  REPOSITORY: /(?:image "|manifest for )([\w./:-]+)/g,
  REPOSITORY_URL: /((?:https?:\/\/|git@)\S+\.git)/g,
  RESOURCE: /for kind \W*(\w+)/g,
  SECRET_KEY: /<set to the key '([\w.-]+)' in secret/g,
  SERVER: new RegExp(`(${ADDRESS}):/\\w`, "g"),
  SOURCE: /in (ConfigMap|Secret) [\w-]+\//g,
  STORE_URL: /(https?:\/\/[\w.-]+:9200)/g,
  TAINT: /taint \{([\w./-]+)|^Taints: +([\w./-]+)/gm,
  TARGET_HOST: NODE,
  UNIT: /\b(docker|containerd)\.service/g,
  URL: /(https?:\/\/\S+\.tgz)/g,
  VALUES_FILE: /helm .* -f (\S+)/g,
  VOLUME: /\b(pvc-[\da-f-]*[\da-f])\b/g,
  WANTED: /, not ([\w.-]+)/g,
  WORKLOAD: /\b(?:assigned (?:[\w-]+\/)?|pods?[/ ]"?)([a-z][\w-]*)-[\da-f]{8,10}-[a-z\d]{5}\b/g,
};

const BROUGHT = "a file or an image that the operator brings";
const CREDENTIAL = "a credential, which no input should hold";
const CHOICE = "the operator's choice";
const UNSEEN = "the step before it shows it on the host, and no message does";

/** Why only the operator can know the value. */
export const FOR_OPERATOR = {
  ADDON_MANIFEST: BROUGHT,
  ARCHIVE: BROUGHT,
  CA_FILE: BROUGHT,
  CHART_FILE: BROUGHT,
  CONFIG_FILE: BROUGHT,
  FILE: BROUGHT,
  KUBECONFIG_FILE: BROUGHT,
  LOCAL_PAUSE_IMAGE: BROUGHT,
  NEW_IMAGE: BROUGHT,
  OLD_FILE: BROUGHT,
  SOURCE_IMAGE: BROUGHT,
  TARGET: BROUGHT,
  TILLER_IMAGE: BROUGHT,
  REGISTRY_PASSWORD: CREDENTIAL,
  REGISTRY_USER: CREDENTIAL,
  SSH_USER: CREDENTIAL,
  ACCOUNT: CHOICE,
  NEW_PASSWORD: CREDENTIAL,
  AGENT_NAMESPACE: "the operator must decide that a namespace may take over its nodes",
  DEVICE: "a device's name can change before the repair, so it must be looked up then",
  DEVICE_PATH: "a device's name can change before the repair, so it must be looked up then",
  DEVOPS_PROJECT: "Jenkins' log names the credential, and not its project's namespace",
  GATEWAY: CHOICE,
  INTERFACE: CHOICE,
  LABEL_KEY: "printed only where the input lacks the pod's selector",
  LABEL_VALUE: "printed only where the input lacks the pod's selector",
  MEMORY_LIMIT: "printed only where the input lacks the present limit",
  NODE: "which of several nodes is meant for the workload, or is back in service",
  SIZE: CHOICE,
  SPARE_DEVICE: CHOICE,
  SUBNET: "whom the firewall admits is the site's policy",
  LEAKED_ADDRESS: UNSEEN,
  MAP: UNSEEN,
  CERTIFICATE: "the message names neither file of the pair",
  KEY: "the message names neither file of the pair",
  MASTER_CA_SUM: UNSEEN,
  MOVED_MANIFEST: UNSEEN,
  SNAPSHOT: UNSEEN,
  OWNER: UNSEEN,
  REQUEST: "each request must be read before it is approved",
  VOLUME_DIRECTORY: UNSEEN,
};

export function isForOperator(name) {
  return fillCheck(`{{${name}}}`, {}) in FOR_OPERATOR;
}

export const withEffects = (finding) => [finding, ...finding.effects.flatMap(withEffects)];

/**
 * The blanks of a finding that are of no known kind, or whose value the input shows: its evidence names one value, or else
 * its whole text does. A step with a risk takes no value from elsewhere in the text.
 */
export function wrongBlanks({ signature, checks, fixes, evidence }, wholeText) {
  const quoted = evidence.map(({ text }) => text).join("\n");
  const wrong = [...checks, ...fixes].flatMap(({ blanks = [], risk }) =>
    blanks.flatMap((blank) => {
      if (blank in FOR_OPERATOR) return [];
      if (!(blank in SHOWN_BY)) return `${signature}: ${blank} is of no known kind`;
      const valuesIn = (text) => [...text.matchAll(SHOWN_BY[blank])].map((groups) => groups.slice(1).find(Boolean));
      const own = valuesIn(quoted);
      const values = new Set(own.length > 0 || risk ? own : valuesIn(wholeText()));
      return values.size === 1 ? `${signature}: ${blank} is ${[...values].join()}` : [];
    }),
  );
  return [...new Set(wrong)];
}
