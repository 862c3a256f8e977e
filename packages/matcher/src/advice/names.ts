import { isMachine, keyOf, subject, troubledContainer, type Snapshot } from "@ksbundle/cluster";
import type { Match } from "../matches/match.ts";
import { contextOf } from "./context.ts";
import { ETCD_NAMES, etcdNames } from "./etcd.ts";
import type { Names } from "./fill.ts";
import { LOOKUPS, lookUp } from "./lookups.ts";
import { hostNames, SITE_NAMES, siteNames } from "./site.ts";
import type { Facts } from "./steps.ts";

/** What advice may use beside a signature's own captures. */
export const DERIVED_NAMES = [
  ...["kind", "name", "namespace", "pod", "container", "workload", "claim", "claimPhase"],
  ...["host", "loggedOn", "program", "confidence", "role"],
  ...ETCD_NAMES,
  ...SITE_NAMES,
  ...Object.keys(LOOKUPS),
];

/** Programs that report on a cluster from wherever they are typed. */
const REMOTE_CLIENTS = ["kubectl", "helm", "etcdctl"];
const MERGED_MATCHES = 20;
// web-6d4cf56db6-x7k2p
const POD_OF_DEPLOYMENT = /^(.+)-[\da-f]{8,10}-[a-z\d]{5}$/;

/** The strongest match, the first, names the object. Others fill in what it lacks, if they are about the same thing. */
export function factsOf(matches: readonly Match[], cluster: Snapshot, followsDoubt: boolean): Facts {
  const about = keyOf(matches.find((match) => match.about)?.about);
  let names: Names = {};
  let stated: Names = {};
  const merged = matches.filter((each) => !each.about || keyOf(each.about) === about).slice(0, MERGED_MATCHES);
  for (const match of merged) {
    const own = statedNames(match, cluster);
    names = { ...guessedNames(match, cluster), ...own, ...names };
    // One volume's device must not meet another's file system.
    if (Object.entries(match.values).every(([name, value]) => (stated[name] ?? value) === value)) {
      stated = { ...own, ...stated };
    }
  }
  const [first] = merged;
  const { sure = {}, likely = {} } = first ? contextOf(first, cluster) : {};
  // Where the fault is need not be where the pod runs.
  const elsewhere = first && isOnFaultyHost(first) ? {} : { host: undefined };
  stated = { ...withoutUnknown({ ...sure, ...elsewhere }), ...stated };
  const site = withoutUnknown({ ...siteNames(merged, cluster), ...hostNames(stated.host, merged, cluster) });
  const steps = [...(first?.signature.checks ?? []), ...(first?.signature.fixes ?? [])];
  const complete = (known: Names) => lookUp(steps, { ...site, ...workloadByName(known, cluster), ...known }, cluster);
  return {
    names: complete({ ...withoutUnknown({ ...likely, ...elsewhere }), ...names, ...stated }),
    stated: complete(stated),
    isDoubtful: followsDoubt || matches[0]?.confidence === "possible",
    isSecondHand: !matches.some(isOnFaultyHost),
  };
}

function statedNames(match: Match, cluster: Snapshot): Names {
  const about = match.isRelayed ? undefined : match.about;
  const object = about && cluster.find(about);
  const pod = object?.kind === "Pod" ? object : undefined;
  const owner = about && cluster.graph.workloadOf(about);
  const mounted = pod?.spec?.volumes ? cluster.graph.claimsOf(pod) : [];
  const own = about?.kind === "PersistentVolumeClaim" ? about : mounted.length === 1 ? mounted[0] : undefined;
  const bound = cluster
    .objects("PersistentVolumeClaim")
    .find(({ spec }) => spec?.volumeName && spec.volumeName === match.values.volume);
  const claimName = match.values.claim ?? own?.name ?? bound?.metadata.name;
  const claim = cluster.find(subject("PersistentVolumeClaim", claimName ?? "", about?.namespace));
  const host = isOnFaultyHost(match) ? match.host : undefined;
  return {
    ...withoutUnknown({
      kind: about?.kind.toLowerCase(),
      name: about?.name,
      namespace: about?.namespace,
      pod: about?.kind === "Pod" ? about.name : undefined,
      container: match.container ?? (pod && troubledContainer(pod)?.name),
      // A ReplicaSet has no revisions, and its owner undoes a change.
      workload: owner && owner.kind !== "ReplicaSet" ? `${owner.kind.toLowerCase()}/${owner.name}` : undefined,
      claim: claimName,
      claimPhase: claim?.kind === "PersistentVolumeClaim" ? claim.status?.phase : undefined,
      loggedOn: match.host,
      program: match.log?.unit ?? match.program ?? match.event?.reporter,
      confidence: match.confidence,
      role: cluster.site.roleOf(host),
      ...etcdNames(match, host, cluster),
    }),
    ...match.values,
    ...withoutUnknown({ host }),
  };
}

/** Of a pod whose owner the input does not show, or that was refused and so never existed. */
function workloadByName({ refusedPod = "", pod = refusedPod, namespace }: Names, cluster: Snapshot): Names {
  const deployment = POD_OF_DEPLOYMENT.exec(pod)?.[1];
  const known = cluster.find(subject("Pod", pod, namespace));
  const isShown =
    known && (cluster.graph.ownersOf(known).length > 0 || cluster.shows(known, "metadata.ownerReferences"));
  return deployment && !isShown ? { workload: `deployment/${deployment}` } : {};
}

/** Good enough to look at, and not to act on. */
function guessedNames({ about, host, isRelayed }: Match, cluster: Snapshot): Names {
  const pod = about && cluster.find(about);
  const claims = pod?.kind === "Pod" ? cluster.graph.claimsOf(pod) : [];
  const unbound = claims.filter((claim) => {
    const found = cluster.find(claim);
    return found && cluster.isHealthy(found) === false;
  });
  const claim = [unbound, claims].find((some) => some.length === 1)?.[0];
  return withoutUnknown({ claim: claim?.name, host: isRelayed ? undefined : host });
}

/** The host that reports a fault is not always the one that has it. */
function isOnFaultyHost({ signature, about, subject, carrier, program = "", isRelayed }: Match): boolean {
  if (isRelayed || (carrier === "command" && REMOTE_CLIENTS.includes(program))) return false;
  if (subject?.kind === "EtcdMember") return false;
  return signature.scope !== "cluster" || (about !== undefined && isMachine(about));
}

function withoutUnknown(names: Names): Names {
  return Object.fromEntries(Object.entries(names).filter(([, value]) => value !== undefined));
}
