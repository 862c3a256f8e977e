import {
  compareText,
  keyOf,
  Memo,
  outageOf,
  totalOutageOf,
  uniqueBy,
  type Outage,
  type Snapshot,
} from "@ksbundle/cluster";
import type { KubernetesObject } from "@ksbundle/parser";
import type { BuiltinSignature } from "../checks/define.ts";
import { CONFIDENCES, type Match } from "../matches/match.ts";
import type { Finding, Language, Subject, Tier } from "../types/report.ts";

/** The heaviest first. */
const TIERS: readonly Tier[] = ["control-plane", "cluster", "workload", "degraded"];
const DATED_SECONDS = 2 * 86_400;

export type Weight = Pick<Finding, "severity" | "tier" | "down">;

/** Weighs findings by what is down. Where the input does not show that, the signature's own severity stands. */
export class Scales {
  readonly #cluster: Snapshot;
  readonly #outages = new Memo((object: KubernetesObject) => outageOf(object, this.#cluster));

  constructor(cluster: Snapshot) {
    this.#cluster = cluster;
  }

  weigh(signature: BuiltinSignature, matches: readonly Match[], effects: readonly Finding[]): Weight {
    const outages = matches.map(({ about, isRedundant, takesDown }) => {
      if (takesDown) return totalOutageOf(takesDown);
      const object = about && !isRedundant ? this.#cluster.find(about) : undefined;
      return object && this.#outages.get(object);
    });
    const isDegraded = (tier: Tier | undefined) => tier === "degraded";
    const shown = [...outages.map((outage) => outage && tierOf(outage)), ...effects.map(({ tier }) => tier)];
    // What a user calls critical stays so.
    const isMilder = signature.isBuiltin && signature.scope === "object" && shown.some(isDegraded);
    const isSpare = matches.every((match) => match.isRedundant === true || this.#isDated(match));
    const stated = signature.severity === "critical" && !isMilder && !isSpare ? statedTier(signature) : undefined;
    const tier = TIERS.find((each) => each === stated || shown.includes(each));
    const down = [
      ...outages.flatMap((outage) => (outage?.extent === "down" ? outage.workload : [])),
      ...effects.flatMap((effect) => effect.down ?? []),
    ];
    return {
      severity: tier && !isDegraded(tier) ? "critical" : "warning",
      tier,
      down: down.length > 0 ? uniqueBy(down, keyOf) : undefined,
    };
  }

  /** An excerpt of a log that ends days before the rest of a paste does not show what is down now. */
  #isDated({ log, lastSeen }: Match): boolean {
    const { bundles } = this.#cluster;
    if (!log?.isExcerpt || !lastSeen || bundles.of(log.source).collectedAt) return false;
    return (bundles.ageOf(lastSeen, log.source) ?? 0) > DATED_SECONDS;
  }
}

function tierOf({ extent, isCore }: Outage): Tier {
  return extent === "degraded" ? "degraded" : isCore ? "cluster" : "workload";
}

function statedTier({ scope, breaks = [], needs = [], symptomOnly }: BuiltinSignature): Tier {
  if (scope === "object") return "workload";
  return (symptomOnly ? needs : [...breaks, ...needs]).includes("api") ? "control-plane" : "cluster";
}

const breadths = new WeakMap<Finding, number>();

/** Each gives a number, of which less goes first, and the words for why the first finding leads by it. */
const CRITERIA: readonly { of: (finding: Finding) => number; why: (first: Finding) => Record<Language, string> }[] = [
  { of: ({ tier }) => (tier ? TIERS.indexOf(tier) : TIERS.length), why: ({ tier = "degraded" }) => BY_TIER[tier] },
  {
    of: ({ symptomOnly }) => Number(symptomOnly),
    why: () => ({ en: "its cause is known", zh: "它的原因已经明确" }),
  },
  { of: (finding) => -breadthOf(finding), why: () => ({ en: "it affects the most", zh: "它的影响范围最大" }) },
  {
    of: ({ confidence }) => CONFIDENCES.indexOf(confidence),
    why: () => ({ en: "its evidence is the strongest", zh: "它的证据最充分" }),
  },
];

const BY_TIER: Record<Tier, Record<Language, string>> = {
  "control-plane": { en: "it strikes the control plane", zh: "它影响到控制平面" },
  cluster: {
    en: "it strikes a node, or a service that the whole cluster needs",
    zh: "它影响到节点或整个集群依赖的服务",
  },
  workload: { en: "it takes a workload down", zh: "它导致工作负载不可用" },
  degraded: { en: "it leaves a workload short of pods", zh: "它导致工作负载的可用 Pod 不足" },
};

export function rank(findings: Finding[]): Finding[] {
  return findings.sort(
    (left, right) =>
      CRITERIA.map(({ of }) => of(left) - of(right)).find(Boolean) ?? compareText(left.signature, right.signature),
  );
}

/** One sentence, where there are several findings. */
export function whyFirst([first, second]: readonly Finding[], language: Language): string | undefined {
  if (!first || !second) return undefined;
  const why = CRITERIA.find(({ of }) => of(first) !== of(second))?.why(first)[language];
  if (language === "zh") return why ? `第一项排在最前，因为${why}。` : "前两项同样重要。";
  return why ? `The first leads because ${why}.` : "The first two weigh the same.";
}

function breadthOf(finding: Finding): number {
  const subjectsOf = (each: Finding): Subject[] => [...each.subjects, ...each.effects.flatMap(subjectsOf)];
  const breadth = breadths.get(finding) ?? new Set(subjectsOf(finding).map(keyOf)).size;
  breadths.set(finding, breadth);
  return breadth;
}
