import type { Cluster } from "./cluster/cluster.ts";
import { groupBy } from "./collections.ts";
import { withoutEchoes } from "./echoes.ts";
import type { Fold } from "./fold.ts";
import { clauseHits, detectorHits, place, shownSubject } from "./gather.ts";
import type { Hit } from "./hit.ts";
import { names } from "./link/explains.ts";
import { Impact } from "./link/impact.ts";
import { link } from "./link/link.ts";
import type { RuleSet } from "./rules/rule-set.ts";
import { settle } from "./settle/settle.ts";
import { keyOf } from "./subjects.ts";
import { secondsBetween } from "./time.ts";
import type { BuiltinSignature } from "./types/detector.ts";
import type { Subject } from "./types/report.ts";

// Clients go on failing for a little while after their cause is gone.
const AFTERMATH_SECONDS = 120;

/** Hits as a forest: the roots are under the key `undefined`. */
export type Forest = ReadonlyMap<Hit | undefined, readonly Hit[]>;

export interface Diagnosis {
  active: Forest;
  resolved: Forest;
  ignored: Forest;
  notes: Hit[];
  all: Hit[];
}

/** Settles and links what was matched. */
export function diagnose(
  fold: Fold,
  rules: RuleSet,
  signatures: readonly BuiltinSignature[],
  cluster: Cluster,
  ignore: readonly string[],
): Diagnosis {
  const impact = new Impact(cluster);
  const endings = fold.hits("end").map((ending) => place(ending, cluster));
  const settled = settle(withoutEchoes(clauseHits(fold, rules, cluster)), endings, cluster);
  const aftermath = aftermathOf(settled.resolved, settled.active, cluster, impact);
  const matched = settled.active.filter((hit) => !aftermath.has(hit));
  const detected = detectorHits(signatures, matched, cluster);

  const isNote = (hit: Hit) => hit.signature.severity === "note";
  const current = [...withoutRefuted(matched, detected, cluster), ...detected].filter((hit) => hit.quotes.length > 0);
  const faults = current.filter((hit) => !isNote(hit));
  // What one match shows to be over is not, while another shows it to go on.
  const stillShown = new Set(faults.map(faultKey));
  const past = [...settled.resolved, ...aftermath].filter((hit) => !isNote(hit) && !stillShown.has(faultKey(hit)));

  const parents = link(faults, faults, cluster, impact);
  const isNamed = (hit: Hit) => ignore.some((rule) => isIgnoredBy(rule, hit, cluster));
  const isIgnored = (hit: Hit | undefined): boolean =>
    hit !== undefined && (isNamed(hit) || isIgnored(parents.get(hit)));
  const [ignored, active] = [faults.filter(isIgnored), faults.filter((hit) => !isIgnored(hit))];
  const pastParents = link(past, past, cluster, impact);
  return {
    active: groupBy(active, (hit) => parents.get(hit)),
    ignored: groupBy(ignored, (hit) => (isIgnored(parents.get(hit)) ? parents.get(hit) : undefined)),
    resolved: groupBy(past, (hit) => pastParents.get(hit)),
    notes: current.filter((hit) => isNote(hit) && !isNamed(hit)),
    all: [...current, ...past],
  };
}

/** Log lines and events that a resolved cause explains, that stopped when it did, and that no active cause explains. */
function aftermathOf(resolved: readonly Hit[], active: readonly Hit[], cluster: Cluster, impact: Impact): Set<Hit> {
  const aftermath = new Set<Hit>();
  const lastFirst = resolved
    .filter((hit) => hit.lastSeen)
    .sort((left, right) => secondsBetween(left.lastSeen ?? "", right.lastSeen ?? "") ?? 0);
  const failingNow = new Set(active.filter((hit) => hit.carrier === "command").map((hit) => hit.signature));
  const isStillBroken = ({ about, subject, signature }: Hit) => {
    if (subject?.kind === "EtcdMember") return cluster.etcd.find(subject.name)?.answers === false;
    const object = about && cluster.find(about);
    return object ? cluster.isHealthy(object) === false : failingNow.has(signature);
  };
  const doubtful = active.filter((hit) => hit.lastSeen && (hit.stream ?? hit.event) && !isStillBroken(hit));
  for (const causes of groupBy(lastFirst, (hit) => hit.signature).values()) {
    for (const [effect, cause] of link(causes, doubtful, cluster, impact)) {
      const after = secondsBetween(cause.lastSeen ?? "", effect.lastSeen ?? "");
      if (after !== undefined && Math.abs(after) <= AFTERMATH_SECONDS) aftermath.add(effect);
    }
  }
  if (aftermath.size === 0) return aftermath;

  const explained = link(active, doubtful, cluster, impact);
  const hasActiveCause = (hit: Hit): boolean => {
    const cause = explained.get(hit);
    return cause !== undefined && (!aftermath.has(cause) || hasActiveCause(cause));
  };
  return new Set([...aftermath].filter((hit) => !hasActiveCause(hit)));
}

function faultKey({ signature, subject, about }: Hit): string {
  return `${signature.id} ${keyOf(subject ?? about)}`;
}

/** Where an object's state is known, a symptom's detector has the last word on whether it shows that symptom. */
function withoutRefuted(matched: readonly Hit[], detected: readonly Hit[], cluster: Cluster): Hit[] {
  const objectKey = ({ signature, about }: Hit) => `${signature.id} ${keyOf(about)}`;
  const seen = new Set(detected.map(objectKey));
  return matched.filter((hit) => {
    if (!hit.signature.detectorDecides) return true;
    const object = hit.about && cluster.find(hit.about);
    return (
      !object ||
      seen.has(objectKey(hit)) ||
      (object.kind === "Pod" ? cluster.stateOf(object) : cluster.isHealthy(object)) === undefined
    );
  });
}

/** A rule is `ID` or `ID:SUBJECT`; a subject is a name, with its kind or namespace or both before it. */
function isIgnoredBy(rule: string, hit: Hit, cluster: Cluster): boolean {
  const [, id = "", wanted] = /^([^:]*)(?::(.+))?$/.exec(rule) ?? [];
  if (!names(id, hit.signature.id)) return false;
  const spellings = ({ kind, namespace = "", name }: Subject) =>
    [name, `${namespace}/${name}`, `${kind}/${name}`, `${kind}/${namespace}/${name}`].map((each) => each.toLowerCase());
  const subjects = [shownSubject(hit, cluster), ...(hit.about ? [hit.about] : [])];
  return wanted === undefined || subjects.flatMap(spellings).includes(wanted.toLowerCase());
}
