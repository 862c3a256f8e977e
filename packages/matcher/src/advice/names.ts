import { isMachine, keyOf, subject, troubledContainer, type Snapshot } from "@ksbundle/cluster";
import type { Match } from "../matches/match.ts";
import { ETCD_NAMES, etcdNames } from "./etcd.ts";
import type { Names } from "./fill.ts";
import { hostNames, SITE_NAMES, siteNames } from "./site.ts";
import type { Facts } from "./steps.ts";
import { workloadOf } from "./workload.ts";

/** What advice may use beside a signature's own captures. */
export const DERIVED_NAMES = [
  ...["kind", "name", "namespace", "pod", "container", "workload", "claim", "claimPhase"],
  ...["host", "loggedOn", "program", "confidence", "role"],
  ...ETCD_NAMES,
  ...SITE_NAMES,
];

/** Programs that report on a cluster from wherever they are typed. */
const REMOTE_CLIENTS = ["kubectl", "helm", "etcdctl"];
const MERGED_MATCHES = 20;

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
  const site = withoutUnknown({ ...siteNames(merged, cluster), ...hostNames(stated.host, merged, cluster) });
  return {
    names: { ...site, ...names, ...stated },
    stated: { ...site, ...stated },
    isDoubtful: followsDoubt || matches[0]?.confidence === "possible",
    isSecondHand: !matches.some(isOnFaultyHost),
  };
}

function statedNames(match: Match, cluster: Snapshot): Names {
  const about = match.isRelayed ? undefined : match.about;
  const object = about && cluster.find(about);
  const pod = object?.kind === "Pod" ? object : undefined;
  const owner = workloadOf(about, cluster);
  const mounted = pod?.spec?.volumes ? cluster.graph.claimsOf(pod) : [];
  const own = about?.kind === "PersistentVolumeClaim" ? about : mounted.length === 1 ? mounted[0] : undefined;
  const claimName = match.values.claim ?? own?.name;
  const claim = cluster.find(subject("PersistentVolumeClaim", claimName ?? "", about?.namespace));
  const host = isOnFaultyHost(match) ? match.host : undefined;
  return {
    ...withoutUnknown({
      kind: about?.kind.toLowerCase(),
      name: about?.name,
      namespace: about?.namespace,
      pod: about?.kind === "Pod" ? about.name : undefined,
      container: match.container ?? (pod && troubledContainer(pod)?.name),
      workload: owner && `${owner.kind.toLowerCase()}/${owner.name}`,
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
