import { addressOf, subject, type Snapshot } from "@ksbundle/cluster";
import { applicationSpeaking, defineCheck, type CheckContext, type Match } from "@ksbundle/matcher";

/** Whose certificate a failed handshake is about. `control-plane` is the API server's, etcd's, a kubelet's or their clients'. */
type Peer = "control-plane" | "webhook" | "foreign" | "unknown";

const OWN_PORT = /(?::|port=)(?:1?6443|9345|1025[079])\b/;
const ETCD_PORT = /(?::|port=)23(?:79|80)\b/;
/** The Service `kubernetes` has the first address of its range. */
const OWN_SERVER =
  /^(?:kubernetes(?:\.default(?:\.svc.*)?)?(?::443)?|lb\.kubesphere\.local(?::\d+)?|(?:10|172|192|24[0-2])\.\d+\.0\.1:443)$/;
const API_PATH =
  /^\/(?:apis\/(?!\S*metrics)(?:apps|batch|[\w.]+\.k8s\.io)\/|api\/v1\/(?:namespaces|nodes|pods|services|endpoints|persistentvolume)|(?:apis?|version|healthz)\?timeout=)/;
const CLIENT_GO_QUERY = /[?&](?:timeout=\d+m?s|resourceVersion=|fieldSelector=|limit=500)/;
const OWN_PROGRAM =
  /^(?:kube-(?:apiserver|controller-manager|scheduler|proxy)\b|(?:kubelet|kubeadm|kubectl|etcdctl|etcd\d*)$|etcd-|k3s|rke2)/;
const OF_KUBERNETES =
  /Unable to connect to the server|Unable to authenticate the request|Kubernetes cluster unreachable|error dialing backend|UTC\s+<invalid>/i;
const OF_ETCD = /rejected connection/;

export function peerOf(match: Match, cluster: Snapshot): Peer {
  const { values, text = "", log, program } = match;
  const { server, webhook } = values;
  if (webhook) return "webhook";
  const ownCopy = log?.pod && cluster.site.runsOwnCopy(log.pod, "etcd", match.container);
  const name = log?.pod?.name ?? log?.container ?? log?.unit ?? program ?? "";
  const isOwnSpeaker = OWN_PROGRAM.test(name) && !ownCopy && !(log?.pod?.namespace && applicationSpeaking(match));
  const isApplication = !isOwnSpeaker && (ownCopy === true || applicationSpeaking(match) !== undefined);

  if (!server) {
    const isOfEtcd = !isApplication && (ETCD_PORT.test(text) || OF_ETCD.test(text));
    return isOwnSpeaker || isOfEtcd || OWN_PORT.test(text) || OF_KUBERNETES.test(text) ? "control-plane" : "unknown";
  }
  if (ETCD_PORT.test(server)) {
    const isMember = cluster.etcd.find(server) !== undefined || !(isApplication || /\.svc\b/.test(server));
    return isMember ? "control-plane" : "foreign";
  }
  const path = text.split(server, 2)[1]?.split(" ", 1)[0] ?? "";
  const isApi =
    API_PATH.test(path) && (isOwnSpeaker || CLIENT_GO_QUERY.test(path) || /^[\d.]+$/.test(addressOf(server)));
  return isApi || OWN_PORT.test(server) || OWN_SERVER.test(server) ? "control-plane" : "foreign";
}

const verdicts = new WeakMap<readonly Match[], boolean>();

function showControlPlane(matches: readonly Match[], cluster: Snapshot): boolean {
  const shows = verdicts.get(matches) ?? matches.some((match) => peerOf(match, cluster) === "control-plane");
  verdicts.set(matches, shows);
  return shows;
}

/** Beside such a match, one that shows no peer is a part of the same finding, and must not dilute its advice. */
export function involvesControlPlane(id: string, { cluster, matches }: CheckContext): boolean {
  const ids = id === "cert.expired" ? [id, "cert.outside-validity"] : [id];
  return ids.some((each) => showControlPlane(matches(each), cluster));
}

/** Gives the advice the name `peer`. A foreign server is the subject, and its certificate takes no part of the cluster down. */
export const namePeer = defineCheck({
  each: "match",
  check(match, context) {
    const { cluster, refine } = context;
    const shown = peerOf(match, cluster);
    const isOfApplication = applicationSpeaking(match) !== undefined;
    const isEcho = shown === "unknown" && !isOfApplication && involvesControlPlane(match.signature.id, context);
    const peer = isEcho ? "control-plane" : shown;
    const { server = "", service, serviceNamespace } = match.values;
    const ofWebhook = service ? subject("Service", service, serviceNamespace) : null;
    refine(match, {
      values: { peer },
      subject: peer === "foreign" ? subject("Server", server) : ofWebhook,
      isConfined: peer === "foreign" || (peer === "unknown" && isOfApplication),
    });
  },
});
