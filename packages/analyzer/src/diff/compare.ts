import { groupBy, keyOf, kinshipOf, secondsBetween, uniqueBy, type Subject } from "@ksbundle/cluster";
import type { Diff, DiffSide, Doubt, Finding, RemainingFinding } from "@ksbundle/matcher";
import { changesBetween } from "./changes.ts";
import { Faults, type Fault } from "./faults.ts";
import { SecondLook, type Outcome } from "./second-look.ts";
import type { Survey } from "./survey.ts";

/** A quiet cluster logs nothing for a long while, so its newest time says little of when it was looked at. */
const UNDATED_SLACK_SECONDS = 3600;

/** What has become of BEFORE's findings, what is new, and what has changed in the cluster. It is pure. */
export function compare(before: Survey, after: Survey): Diff {
  const cautions = cautionsOf(before, after);
  const { schemaVersion, ksbundleVersion, language, verdict } = after.report;
  const diff: Diff = {
    ...{ schemaVersion, ksbundleVersion, language, verdict },
    before: sideOf(before),
    after: sideOf(after),
    cautions,
    ...new Sorter(before, after, cautions).sort(),
    changes: changesBetween(before, after),
  };
  // The round trip drops the keys that are undefined, so that the object and its JSON are the same.
  return JSON.parse(JSON.stringify(diff)) as Diff;
}

function cautionsOf(before: Survey, after: Survey): Diff["cautions"] {
  const slack = after.report.collectedAt ? 0 : UNDATED_SLACK_SECONDS;
  // Without its year, a time may be of any.
  const haveYears = [before, after].every(({ now = "" }) => /^\d/.test(now));
  const isOlder = haveYears && (secondsBetween(after.now ?? "", before.now ?? "") ?? 0) > slack;
  if (kinshipOf(before.marks, after.marks) === "different") return ["different-clusters"];
  return isOlder ? ["after-is-older"] : [];
}

function sideOf({ report }: Survey): DiffSide {
  const { schemaVersion, language, collectedAt, verdict, cluster, coverage } = report;
  return { schemaVersion, language, collectedAt, verdict, cluster, coverage };
}

/** Each finding of AFTER is remaining or new. Each of BEFORE goes on in a remaining one, or is fixed or unknown. */
class Sorter {
  readonly #then: Faults;
  readonly #now: Faults;
  readonly #ignored: Faults;
  readonly #look: SecondLook;
  /** By the index of AFTER's finding. */
  readonly #notes = new Map<number, Partial<RemainingFinding>>();
  readonly #asEffects: RemainingFinding[] = [];

  constructor(
    private readonly before: Survey,
    private readonly after: Survey,
    private readonly cautions: Diff["cautions"],
  ) {
    this.#then = new Faults(before.active);
    this.#now = new Faults(after.active);
    this.#ignored = new Faults(after.ignored);
    this.#look = new SecondLook(before, after);
  }

  sort(): Pick<Diff, "fixed" | "remaining" | "new" | "unknown"> {
    const sorted: ReturnType<Sorter["sort"]> = { fixed: [], remaining: [], new: [], unknown: [] };
    for (const [finding, faults] of withFaults(this.before)) {
      const own = faults.filter((fault) => !fault.isEffect && this.#ignored.sameAs(fault).length === 0);
      const heirs = new Map(own.map((fault) => [fault, this.#heirsOf(fault, finding)]));
      const symptomsGoOn = faults.some(
        (fault) => fault.isEffect && this.#now.sameAs(fault).some((each) => this.#isBare(each)),
      );
      const ended = own
        .filter((fault) => heirs.get(fault)?.length === 0)
        .map((fault) => ({
          fault,
          outcome: this.#judge(fault, symptomsGoOn && own.every((each) => !heirs.get(each)?.length)),
        }));
      const subjects = (test: (outcome: Outcome) => boolean) =>
        orNone(ended.flatMap(({ fault, outcome }) => (test(outcome) ? shown(fault) : [])));
      const mended = subjects((outcome) => typeof outcome === "string");
      const doubts = ended.flatMap(({ outcome }) => (typeof outcome === "string" ? [] : outcome));
      if (ended.length < own.length) {
        const unchecked = subjects((outcome) => typeof outcome !== "string");
        this.#handDown(finding, [...heirs.values()].flat(), { mended, unchecked });
      } else if (doubts.length > 0) {
        sorted.unknown.push({ ...finding, doubts: uniqueBy(doubts, (doubt) => JSON.stringify(doubt)), mended });
      } else if (own.length > 0) sorted.fixed.push({ ...finding, gone: subjects((outcome) => outcome === "gone") });
    }

    const lookBack = new SecondLook(this.after, this.before);
    for (const [index, [finding, faults]] of withFaults(this.after).entries()) {
      const own = faults.filter(({ isEffect }) => !isEffect);
      const fresh = own.filter((fault) => this.#then.sameAs(fault).length === 0);
      const added = fresh.length < own.length ? orNone(fresh.map(shown)) : undefined;
      const notes = this.#notes.get(index);
      if (notes !== undefined || fresh.length < own.length) sorted.remaining.push({ ...finding, ...notes, added });
      else
        sorted.new.push({ ...finding, mayBeOlder: own.some((fault) => lookBack.couldShow(fault)) ? undefined : true });
    }
    return { ...sorted, remaining: [...sorted.remaining, ...this.#asEffects] };
  }

  /** A symptom lives on in whatever its workload suffers from now. */
  #heirsOf(fault: Fault, { symptomOnly }: Finding): Fault[] {
    const same = this.#now.sameAs(fault);
    if (same.length > 0 || !symptomOnly || fault.name.kind !== "Workload") return same;
    return this.#now.on(fault.name);
  }

  #isBare({ finding }: Fault): boolean {
    return this.after.report.findings[finding]?.symptomOnly === true;
  }

  #judge(fault: Fault, symptomsGoOn: boolean): Outcome {
    const [caution] = this.cautions;
    const doubt: Doubt = { reason: caution === "different-clusters" ? "other-cluster" : "older" };
    return caution ? doubt : this.#look.judge(fault, symptomsGoOn);
  }

  /** Notes on the findings of AFTER that they continue one of BEFORE. */
  #handDown(earlier: Finding, heirs: readonly Fault[], rest: Pick<RemainingFinding, "mended" | "unchecked">): void {
    for (const [position, index] of [...new Set(heirs.map(({ finding }) => finding))].entries()) {
      const finding = this.after.report.findings[index];
      if (!finding) continue;
      const told = position === 0 ? rest : {};
      const effect = effectsOf(finding).find(({ signature }) => signature === earlier.signature);
      // A cause that strikes more than the earlier finding did is a new fault, and has only swallowed the old one.
      const strikesMore = this.after.active.some(
        (fault) =>
          fault.finding === index && fault.signature === earlier.signature && this.#then.sameAs(fault).length === 0,
      );
      if (effect && finding.signature !== earlier.signature && (strikesMore || !earlier.symptomOnly)) {
        this.#asEffects.push({ ...effect, ...told, followsFrom: finding.title });
        continue;
      }
      const notes = this.#notes.get(index) ?? {};
      const isCause = !finding.symptomOnly && finding.signature !== earlier.signature;
      this.#notes.set(index, {
        mended: orNone([...(notes.mended ?? []), ...(told.mended ?? [])]),
        unchecked: orNone([...(notes.unchecked ?? []), ...(told.unchecked ?? [])]),
        causeOf: isCause ? [...(notes.causeOf ?? []), earlier.title] : notes.causeOf,
      });
    }
  }
}

function withFaults({ report, active }: Survey): [Finding, Fault[]][] {
  const byFinding = groupBy(active, ({ finding }) => finding);
  return report.findings.map((finding, index) => [finding, byFinding.get(index) ?? []]);
}

function effectsOf({ effects }: Finding): Finding[] {
  return effects.flatMap((effect) => [effect, ...effectsOf(effect)]);
}

function shown({ subject }: Fault): Subject {
  return subject;
}

function orNone(subjects: readonly Subject[]): Subject[] | undefined {
  return subjects.length > 0 ? uniqueBy(subjects, keyOf) : undefined;
}
