import { append, groupBy, keyOf, uniqueBy, type Snapshot, type Subject } from "@ksbundle/cluster";
import { shownSubject, type Finding, type Forest, type Match } from "@ksbundle/matcher";
import { areSame, lastingName } from "./lasting-names.ts";
import type { Sight, Sights } from "./sights.ts";

/** One signature on one subject, within a finding or its effects. */
export interface Fault {
  signature: string;
  /** The index of the finding. */
  finding: number;
  isEffect: boolean;
  /** As the finding shows it. */
  subject: Subject;
  name: Subject;
  /** The objects that suffer from it, by their lasting names. */
  about: Subject[];
  sights: Sight[];
  /** The recoveries of which any would end it. */
  ends: string[];
}

export function faultsIn(
  forest: Forest | undefined,
  findings: readonly Finding[],
  cluster: Snapshot,
  sights: Sights,
): Fault[] {
  const roots = groupBy(forest?.get(undefined) ?? [], ({ signature }) => signature.id);
  const namesakes = groupBy(findings, ({ signature }) => signature);
  return findings.flatMap((finding, index) => {
    const listed = new Set(finding.subjects.map(keyOf));
    const isListed = (match: Match) => listed.has(keyOf(shownSubject(match, cluster)));
    const isAlone = namesakes.get(finding.signature)?.length === 1;
    const matches = (roots.get(finding.signature) ?? []).filter((match) => isAlone || isListed(match));
    // The loop goes on to the effects that it adds.
    for (const match of matches) for (const effect of forest?.get(match) ?? []) matches.push(effect);

    return [...groupBy(matches, ({ signature }) => signature.id)].flatMap(([signature, all]) => {
      const isEffect = signature !== finding.signature;
      // A match that shows less than the others falls back on a vaguer subject, which the finding leaves out too.
      const specific = all.filter(isEffect ? (match) => shownSubject(match, cluster).kind !== "Cluster" : isListed);
      const named = (specific.length > 0 ? specific : all).map((match) => {
        const subject = shownSubject(match, cluster);
        return { match, subject, name: lastingName(subject, cluster) };
      });
      return [...groupBy(named, ({ name }) => keyOf(name)).values()].flatMap((group) => {
        const own = group.map(({ match }) => match);
        const about = own.flatMap((match) => (match.about ? lastingName(match.about, cluster) : []));
        const seenIn = isEffect ? [] : own.flatMap((match) => sights.behind(match));
        return group.slice(0, 1).map(({ subject, name }) => ({
          signature,
          finding: index,
          isEffect,
          subject,
          name,
          about: uniqueBy(about, keyOf),
          sights: uniqueBy(seenIn, (sight) => JSON.stringify(sight)),
          ends: [...new Set(own.flatMap((match) => sights.endsOf(match)))],
        }));
      });
    });
  });
}

/** Finds the faults of one survey that are the same as a fault of another. */
export class Faults {
  readonly #bySignature: Map<string, Map<string, Fault[]>>;
  readonly #byName: Map<string, Fault[]>;

  constructor(faults: readonly Fault[]) {
    const bySignature = [...groupBy(faults, ({ signature }) => signature)];
    this.#bySignature = new Map(bySignature.map(([id, own]) => [id, groupBy(own, ({ name }) => name.kind)]));
    this.#byName = new Map();
    for (const fault of faults)
      for (const name of new Set([fault.name, ...fault.about].map((each) => each.name)))
        append(this.#byName, name, fault);
  }

  /** An input that shows less names another kind of subject, such as the host for its pod, or none. */
  sameAs(fault: Fault): Fault[] {
    const exact = this.on(fault.name).filter(
      (other) => other.signature === fault.signature && areSame(other.name, fault.name),
    );
    if (exact.length > 0) return exact;
    const byKind = [...(this.#bySignature.get(fault.signature) ?? [])];
    const isApart = ({ about }: Fault) =>
      about.length > 0 &&
      fault.about.length > 0 &&
      !about.some((one) => fault.about.some((other) => areSame(one, other)));
    return byKind.flatMap(([kind, others]) =>
      kind === fault.name.kind ? [] : others.filter((other) => !isApart(other)),
    );
  }

  /** Those of any signature from which the thing suffers. */
  on(thing: Subject): Fault[] {
    const namesakes = this.#byName.get(thing.name) ?? [];
    return namesakes.filter(({ name, about }) => [name, ...about].some((each) => areSame(each, thing)));
  }
}
