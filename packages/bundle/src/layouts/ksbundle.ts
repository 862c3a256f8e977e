import {
  applyRules,
  hintsFromNames,
  type Layout,
  type Names,
  onHost,
  outputOf,
  type Placement,
  type Rule,
} from "./layout.ts";
import { readManifest } from "./manifest.ts";

const TOP_FOLDER = /\/ksbundle-(?<host>[^/]+)-\d{8}-\d{6}(?=\/)/g;

const CLUSTER_RULES: Rule[] = [
  [/\/manifest\.json$/, { auxiliary: true, describe: readManifest }],
  [/\/cluster\/api\.txt$/, outputOf("kubectl version")],
  [/\/cluster\/version\.json$/, outputOf("kubectl version -o json")],
  [/\/cluster\/(?<name>healthz|readyz)\.txt$/, ({ name = "" }) => outputOf(`kubectl get --raw /${name}?verbose`)],
  [/\/cluster\/get\/pending-csr\.txt$/, outputOf("kubectl get csr | grep Pending")],
  [/\/cluster\/get\/(?<name>[^/]+)\.txt$/, ({ name = "" }) => outputOf(`kubectl get ${name} -A -o wide`)],
  [/\/cluster\/get\/(?<name>[^/]+)\.json$/, ({ name = "" }) => outputOf(`kubectl get ${name} -A -o json`)],
  [
    /\/cluster\/get\/(?<namespace>[^/]+)\/(?<name>[^/]+)\.json$/,
    ({ namespace = "", name = "" }) => outputOf(`kubectl get ${name} -n ${namespace} -o json`),
  ],
  [
    /\/cluster\/namespaces\/(?<namespace>[^/]+)\/(?<name>[a-z]+)\.(?<form>txt|json)$/,
    ({ namespace = "", name = "", form }) =>
      outputOf(`kubectl get ${name} -n ${namespace} -o ${form === "json" ? form : "wide"}`),
  ],
  [/\/cluster\/describe\/((?<namespace>[^/]+)\/)?(?<name>[^/]+)\.txt$/, description],
  [
    /\/cluster\/logs\/(?<namespace>[^/]+)\/(?<pod>[^/]+)\/(?<container>[^/]+?)(?<previous>\.previous)?\.log$/,
    hintsFromNames,
  ],
  [/\/cluster\/config\/[^/]+\.txt$/, {}],
];

const HOST_RULES: Rule[] = [
  [/\/cluster\/api-local\.txt$/, outputOf("kubectl version")],
  [/\/host\/files(?<name>\/.+)$/, ({ name = "" }) => outputOf(`cat ${name}`)],
  [
    /\/etcd\/(?<name>member-list|endpoint-status|endpoint-health|alarm-list)\.(txt|json)$/,
    ({ name = "" }) => outputOf(`etcdctl ${name.replace("-", " ")}`),
  ],
  [/\/host\/units\/(?<name>[^/]+)\.txt$/, ({ name = "" }) => outputOf(`systemctl status ${name}`)],
  [/\/host\/journal\/kernel\.log$/, outputOf("journalctl -k")],
  [/\/host\/journal\/(?<name>[^/]+)\.log$/, ({ name = "" }) => outputOf(`journalctl -u ${name}`)],
  [
    /\/host\/logs\/(?<namespace>[^/]+)\/(?<pod>[^/]+)\/(?<container>[^/]+?)(?<previous>\.previous)?\.log$/,
    hintsFromNames,
  ],
  [/\/host\/program-logs\/(?<unit>[^/]+)\.log$/, hintsFromNames],
  [/\/host\/previous-boot\/kernel\.log$/, { hints: { command: "journalctl -k -b -1", previous: true } }],
  [/\/host\/previous-boot\/[a-z]+\.log$/, { hints: { previous: true } }],
  [/\/host\/dmesg\.log$/, outputOf("dmesg")],
  [/\/host\/(?<name>df|lsblk|timedatectl)\.txt$/, ({ name = "" }) => outputOf(name)],
  [/\/host\/df-inodes\.txt$/, outputOf("df -i")],
  [/\/host\/ip-(?<name>[a-z]+)\.txt$/, ({ name = "" }) => outputOf(`ip ${name}`)],
  [/\/host\/runtime\/(?<name>(docker|crictl)-[^/]+)\.(txt|json)$/, ({ name = "" }) => outputOf(name.replace("-", " "))],
  [/\/host\/(runtime\/)?[a-z\d-]+\.txt$/, {}],
];

/** The bundle of our own collector, as docs/bundle-format.md describes it. Its top folder may have been renamed. */
export const ksbundle: Layout = {
  name: "ksbundle",
  place(fullPath) {
    const path = fullPath.replace(/\.stderr$/, "");
    const ofCluster = applyRules(CLUSTER_RULES, path);
    if (ofCluster) return ofCluster;
    const host = [...path.matchAll(TOP_FOLDER)].at(-1)?.groups?.host;
    const ofHost = applyRules(HOST_RULES, path) ?? (host ? {} : undefined);
    return ofHost && onHost(host, ofHost);
  },
};

function description({ namespace, name = "" }: Names): Placement {
  return outputOf(`kubectl describe ${name}${namespace ? ` -n ${namespace}` : ""}`);
}
