import {
  groupBy,
  isOvercome,
  isStaleProbeFailure,
  keyOf,
  Recovery,
  secondsBetween,
  type Impact,
  type Snapshot,
  type Source,
} from "@ksbundle/cluster";
import type { Settled } from "./checks/run.ts";
import { link } from "./link/link.ts";
import { lastLineOf, type Match } from "./matches/match.ts";
import { captureNames } from "./rules/patterns.ts";
import { windowOf } from "./rules/window.ts";

/** Controllers back off for up to about 17 minutes before they report the same failure again. */
const SHORTEST_EVENT_WINDOW = 1200;
/** Their success is that of all before it. One playbook or Helm release may follow another that failed. */
const WHOLE_RUNS = ["KubeKey", "kubeadm", "Jenkins"];
/** Clients go on failing for a little while after their cause is gone. */
const AFTERMATH_SECONDS = 120;

/**
 * A match is active unless one of five rules shows it to be over: it is replaced by a newer bundle, ended by a later
 * message, contradicted by state that is no older than it, lapsed in silence, or the aftermath of a cause that is over.
 */
export function settle(
  matches: readonly Match[],
  endings: readonly Match[],
  cluster: Snapshot,
  impact: Impact,
): Settled {
  const recovery = new Recovery(cluster);
  const ended = endedMatches(matches, endings, cluster);
  const isOver = (match: Match) =>
    isReplaced(match, cluster) ||
    match.source?.isBeforeBoot === true ||
    ended.has(match) ||
    isMadeGood(match, cluster) ||
    isContradicted(match, recovery, cluster) ||
    hasLapsed(match, recovery, cluster);
  const groups = groupBy(matches, isOver);
  const [active, over] = [groups.get(false) ?? [], groups.get(true) ?? []];
  const aftermath = aftermathOf({ active, over }, cluster, impact);
  return { active: active.filter((match) => !aftermath.has(match)), over: [...over, ...aftermath] };
}

/** A host's fault waits for a newer look at that host. */
function isReplaced({ source, signature, carrier }: Match, { bundles }: Snapshot): boolean {
  if (!source || carrier === "state" || carrier === "status") return false;
  return bundles.isRecollected(source) || (signature.scope !== "host" && bundles.isHistory(source));
}

/** Its run went on to succeed, or its command was typed again and worked. The cluster's own faults come and go. */
function isMadeGood(match: Match, cluster: Snapshot): boolean {
  const { source, carrier, signature } = match;
  const transcript = source && (carrier === "command" || carrier === "text") ? cluster.transcriptOf(source) : undefined;
  const line = lastLineOf(match);
  return (
    transcript !== undefined &&
    (transcript.endsWell(line, carrier === "text" ? ["Jenkins"] : WHOLE_RUNS) ||
      (signature.scope !== "cluster" && transcript.isRedone(line)))
  );
}

function endedMatches(matches: readonly Match[], endings: readonly Match[], cluster: Snapshot): Set<Match> {
  const bySignature = groupBy(endings, ({ signature }) => signature.id);
  const byObject = groupBy(endings, ({ signature, about }) => `${signature.id} ${keyOf(about)}`);
  const endingsFor = ({ signature: { id }, about }: Match) =>
    about ? [keyOf(about), ""].flatMap((key) => byObject.get(`${id} ${key}`) ?? []) : (bySignature.get(id) ?? []);
  const ended = matches.filter((match) => endingsFor(match).some((ending) => ends(ending, match, cluster)));
  // A failed step that has since succeeded is over for every signature that its error matched.
  const stepOf = (match: Match) =>
    match.carrier === "command" ? `${match.source?.file ?? ""}:${lastLineOf(match)}` : "";
  const steps = new Set(ended.map(stepOf).filter(Boolean));
  return new Set([...ended, ...matches.filter((match) => steps.has(stepOf(match)))]);
}

function ends(ending: Match, match: Match, cluster: Snapshot): boolean {
  if (match.carrier === "state" || match.carrier === "status") return false;
  const isSameThing =
    match.about && ending.about
      ? keyOf(match.about) === keyOf(ending.about)
      : cluster.hosts.areSame(match.host, ending.host);
  const pattern = ending.clause && "pattern" in ending.clause ? (ending.clause.pattern ?? "") : "";
  const agrees = captureNames(pattern).every(
    (name) => (match.values[name] ?? ending.values[name]) === (ending.values[name] ?? match.values[name]),
  );
  const transcript = match.source && match.source === ending.source ? cluster.transcriptOf(match.source) : undefined;
  const isOtherRun = transcript?.areOtherRuns(lastLineOf(match), lastLineOf(ending));
  return isSameThing && agrees && !isOtherRun && comesAfter(ending, match, cluster);
}

/** Within one log the order of the lines decides, and elsewhere the time. */
function comesAfter(ending: Match, match: Match, { bundles }: Snapshot): boolean {
  const byLine = ending.source === match.source ? lastLineOf(ending) - lastLineOf(match) : 0;
  if (match.log && match.log === ending.log) return match.log.isNewestFirst ? byLine < 0 : byLine > 0;
  if (ending.source && match.source && bundles.isStale(ending.source, match.source, match.lastSeen)) return false;
  const [endingAge, age] = [ending.event?.age, match.event?.age];
  const byAge = endingAge !== undefined && age !== undefined ? age - endingAge : undefined;
  const byTime = match.lastSeen && ending.lastSeen ? secondsBetween(match.lastSeen, ending.lastSeen) : undefined;
  return ((byAge ?? byTime) || byLine) > 0;
}

function isContradicted(match: Match, recovery: Recovery, cluster: Snapshot): boolean {
  const { signature, about, carrier, event } = match;
  const counts = (state: Source | undefined) => state !== undefined && isNewEnough(state, match, cluster);
  // A line that names no object can be about any.
  const isOfSomeWorkload = !about && carrier === "log" && signature.scope === "object";
  const shownBy = (signature.resolvedBy ?? (testsThePresent(match) ? [] : ["object"])).map((by) =>
    by === "object" && isOfSomeWorkload ? recovery.allWorkloadsWell : recovery.shownBy(by, match),
  );
  return shownBy.some(counts) || (event !== undefined && !isOfOlderState(match, cluster) && isOvercome(event, cluster));
}

/** What a field says holds for a healthy object too, unless the field tells of the past. */
function testsThePresent({ clause }: Match): boolean {
  return (
    clause !== undefined &&
    "fields" in clause &&
    !/lastState|restart(?:s|Count)/.test(Object.keys(clause.fields).join())
  );
}

/** What a command printed is as current as any state beside it, so only a later bundle speaks against it. */
function isNewEnough(state: Source, { source, carrier, lastSeen }: Match, { bundles }: Snapshot): boolean {
  if (!source) return true;
  return carrier === "command"
    ? bundles.isLater(bundles.of(state), bundles.of(source))
    : !bundles.isStale(state, source, lastSeen);
}

function isOfOlderState({ about, object }: Match, cluster: Snapshot): boolean {
  return about !== undefined && !object && cluster.find(about) !== undefined;
}

function hasLapsed(match: Match, recovery: Recovery, cluster: Snapshot): boolean {
  const { event, object, about, log, lastSeen, quietSeconds = 0 } = match;
  const window = windowOf(match.signature);
  if (event?.age !== undefined) {
    const isHealthy = object && cluster.isHealthy(object);
    if (isHealthy !== undefined) return isHealthy && event.age > window;
    const longest = Math.max(window, SHORTEST_EVENT_WINDOW);
    if (match.signature.symptomOnly && isStaleProbeFailure(event, longest, cluster)) return true;
    return event.age > longest && event.listed && isSurvey(about?.namespace, cluster);
  }
  if (!log || !lastSeen) return false;
  if (quietSeconds > window) return true;
  // A program that still runs has been silent until its own bundle was collected.
  const running = cluster.bundles.of(log.source).collectedAt ? recovery.speakerRuns(match) : undefined;
  return (
    running !== undefined &&
    isNewEnough(running, match, cluster) &&
    (cluster.bundles.ageOf(lastSeen, log.source) ?? 0) > window
  );
}

/** The input lists what there is. In one that somebody picked out, an old event may be the very thing that worries them. */
function isSurvey(namespace: string | undefined, cluster: Snapshot): boolean {
  const { lists } = cluster;
  if (lists.whole("Pod", namespace)) return true;
  return Boolean(lists.whole("Node") && lists.whole("Pod", cluster.objects("Pod")[0]?.metadata.namespace));
}

/** Log lines and events that a cause explains which is over, that stopped when it did, and that no active cause explains. */
function aftermathOf({ active, over }: Settled, cluster: Snapshot, impact: Impact): Set<Match> {
  const failingNow = new Set(active.filter(({ carrier }) => carrier === "command").map(({ signature }) => signature));
  const isStillBroken = ({ object, subject, signature }: Match) => {
    if (subject?.kind === "EtcdMember") return cluster.etcd.find(subject.name)?.healthy === false;
    return object ? cluster.isHealthy(object) === false : failingNow.has(signature);
  };
  const doubtful = active.filter((match) => match.lastSeen && (match.log ?? match.event) && !isStillBroken(match));
  if (doubtful.length === 0) return new Set();

  const aftermath = new Set<Match>();
  const lastFirst = over
    .filter(({ lastSeen }) => lastSeen)
    .sort((left, right) => secondsBetween(left.lastSeen ?? "", right.lastSeen ?? "") ?? 0);
  for (const causes of groupBy(lastFirst, ({ signature }) => signature).values()) {
    for (const [effect, cause] of link(causes, doubtful, cluster, impact)) {
      const after = secondsBetween(cause.lastSeen ?? "", effect.lastSeen ?? "");
      if (after !== undefined && Math.abs(after) <= AFTERMATH_SECONDS) aftermath.add(effect);
    }
  }
  if (aftermath.size === 0) return aftermath;

  const explained = link(active, doubtful, cluster, impact);
  const hasActiveCause = (match: Match): boolean => {
    const cause = explained.get(match);
    return cause !== undefined && (!aftermath.has(cause) || hasActiveCause(cause));
  };
  return new Set([...aftermath].filter((match) => !hasActiveCause(match)));
}
