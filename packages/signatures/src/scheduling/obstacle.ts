/** What keeps a pod off a node. The first three only narrow the choice of nodes; the others rule out a node that fits. */
type Obstacle =
  | "cordon"
  | "taint"
  | "selector"
  | "sick-node"
  | "volume"
  | "anti-affinity"
  | "host-port"
  | "resources"
  | "pod-count"
  | "other";

interface Reason {
  obstacle: Obstacle;
  nodes: number;
  text: string;
}

const WORDINGS: [Obstacle, RegExp][] = [
  ["cordon", /were unschedulable|node\.kubernetes\.io\/unschedulable|NodeUnschedulable/],
  ["sick-node", /taint \{node\.kubernetes\.io\/|were not ready|had (?:disk|memory|pid) pressure|unavailable network/],
  ["taint", /taint/i],
  ["volume", /volume|PersistentVolume|free storage/i],
  ["selector", /node selector|node affinity|MatchNodeSelector/],
  ["anti-affinity", /anti-affinity|MatchInterPodAffinity/],
  ["host-port", /free ports|HostPorts/],
  ["pod-count", /Too many pods|Insufficient pods/],
  ["resources", /Insufficient/],
  ["other", /affinity rules|topology spread/],
];

const NARROWING: readonly Obstacle[] = ["selector", "taint", "cordon"];
/** The cluster autoscaler uses the scheduler's words for nodes that do not exist. */
const AUTOSCALER = /trigger scale-up/;
const MASTER_TAINT = /node-role\.kubernetes\.io\/(?:master|control-plane)/;

/** Accepts a scheduler's message only if this obstacle is the one to remove, among all that it lists. */
export function whenDecidedBy(obstacle: Obstacle): (message: string) => boolean {
  return (message) => !AUTOSCALER.test(message) && (decidingObstacle(message) ?? obstacle) === obstacle;
}

function decidingObstacle(message: string): Obstacle | undefined {
  // Before 1.8 the count follows its reason: `Insufficient cpu (3)`.
  const [listing = ""] = message.replace(/\b([A-Z]\w{1,40}(?: [a-z]{1,20})?) \((\d+)\)/g, "$2 $1").split(/preemption:/);
  const reasons = listing.split(/(?:^|[,:] ?| )(?=\d+ (?:node\(s\)|[A-Z]))/).flatMap((text): Reason[] => {
    const nodes = Number(/^\d+(?= )/.exec(text)?.[0]);
    const obstacle = WORDINGS.find(([, wording]) => wording.test(text))?.[0];
    return nodes > 0 && obstacle ? [{ obstacle, nodes, text }] : [];
  });
  const byWeight = reasons.toSorted((left, right) => right.nodes - left.nodes || order(left) - order(right));

  // Old schedulers give every reason for each node; one that holds for all nodes is enough.
  const total = Number(/0\/(\d+) nodes are available/.exec(listing)?.[1]);
  const universal = byWeight.find(({ nodes }) => nodes === total);
  if (universal) return universal.obstacle;

  const onFittingNodes = byWeight.filter(({ obstacle }) => !NARROWING.includes(obstacle));
  const lasting = onFittingNodes.filter(({ obstacle }) => obstacle !== "sick-node");
  const deepest = lasting.find(({ obstacle }) => obstacle === "volume") ?? lasting[0] ?? onFittingNodes[0];
  return deepest?.obstacle ?? amongNarrowing(reasons);
}

function order({ obstacle }: Reason): number {
  return NARROWING.includes(obstacle)
    ? NARROWING.indexOf(obstacle) - NARROWING.length
    : WORDINGS.findIndex(([each]) => each === obstacle);
}

function amongNarrowing(reasons: readonly Reason[]): Obstacle | undefined {
  const find = (wanted: Obstacle) => reasons.filter(({ obstacle }) => obstacle === wanted);
  const [selector] = find("selector");
  const taints = find("taint");
  if (!selector) return find("cordon").length > 0 ? "cordon" : taints[0]?.obstacle;
  // Up to 1.19, which says "node selector", the selector was tested first: a tainted node had passed it.
  const taintedNodeMatches =
    selector.text.includes("node selector") || taints.some(({ text }) => !MASTER_TAINT.test(text));
  return taints.length > 0 && taintedNodeMatches ? "taint" : "selector";
}
