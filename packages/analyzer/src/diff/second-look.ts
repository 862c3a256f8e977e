import { groupBy, isDefined, secondsBetween, type Subject } from "@ksbundle/cluster";
import type { Doubt } from "@ksbundle/matcher";
import { Faults, type Fault } from "./faults.ts";
import { areSame, BySubject } from "./lasting-names.ts";
import type { Sight } from "./sights.ts";
import type { Survey } from "./survey.ts";
import type { Thing } from "./things.ts";

export type Outcome = "over" | "gone" | Doubt;

/** Judges a fault that the first survey has and the second lacks: is it over, or was it out of sight? */
export class SecondLook {
  readonly #first: Survey;
  readonly #second: Survey;
  readonly #thingsThen: BySubject<Thing>;
  readonly #thingsNow: BySubject<Thing>;
  readonly #resolved: Faults;
  readonly #sights: Map<string, Sight[]>;

  constructor(first: Survey, second: Survey) {
    this.#first = first;
    this.#second = second;
    this.#thingsThen = new BySubject(first.things, ({ name }) => name);
    this.#thingsNow = new BySubject(second.things, ({ name }) => name);
    this.#resolved = new Faults(second.resolved);
    this.#sights = groupBy(second.seen.sights, ({ type, of }) => `${type} ${of?.name ?? ""}`);
  }

  /** `symptomsGoOn`: the second survey has effects of the fault, and no other cause for them. */
  judge(fault: Fault, symptomsGoOn = false): Outcome {
    const { name, about, sights, ends } = fault;
    if (this.#isGone(name)) return "gone";
    const unseen = sights.flatMap((sight) => {
      const doubt = this.#doubtOf(sight);
      return doubt ? { sight, doubt } : [];
    });
    const blindSpot = (unseen.find(({ doubt }) => doubt.reason === "host-missing") ?? unseen[0])?.doubt;
    const setting = unseen.find(({ sight }) => sight.type === "setting" || sight.type === "program");
    if (setting) return setting.doubt;

    // A host's fault outlives the pod that ran into it, which may since have moved.
    const sufferers = name.kind === "Host" ? [name] : [name, ...about.filter(({ kind }) => kind !== "Host")];
    const courses = sufferers.map((each) => this.#courseOf(each, fault)).filter(isDefined);
    const doubt = courses.find((course) => typeof course !== "string");
    const isLogged = this.#resolved.sameAs(fault).length > 0;
    if (doubt && !(isLogged && doubt.reason === "object-missing")) return this.#explained(doubt);
    if (courses.length > 0 && !doubt) return "over";
    if (symptomsGoOn) return blindSpot ? this.#explained(blindSpot) : { reason: "still-failing" };
    const hasRecovered = (end: string) =>
      this.#second.seen.recoveries.includes(end) && !this.#first.seen.recoveries.includes(end);
    if (ends.some(hasRecovered)) return "over";
    const untried = this.#untried(fault);
    if (untried) return this.#explained(blindSpot ?? untried);
    if (isLogged) return "over";
    if (blindSpot) return this.#explained(blindSpot);
    return sights.length > 0 ? "over" : { reason: "other-text" };
  }

  /** Whether the second survey looked where the first saw the fault. */
  couldShow({ sights }: Fault): boolean {
    const showsWell = ({ of }: Sight) => of?.kind === "Workload" && this.#thingsNow.one(of)?.health === "well";
    return sights.some((sight) => showsWell(sight) || !this.#doubtOf(sight));
  }

  /** Nothing where the thing's health says nothing of the fault, since it was well in spite of it. */
  #courseOf(name: Subject, fault: Fault): Outcome | undefined {
    const [then, now] = [this.#thingsThen.one(name), this.#thingsNow.one(name)];
    const subject = areSame(name, fault.name) && fault.subject.kind !== "Pod" ? fault.subject : name;
    if (then?.health === "well" || (!then?.health && !now?.health && name.kind !== "Workload")) return undefined;
    // A host may be down for several reasons, and a second look at the host tells them apart.
    if (name.kind === "Host") return then?.health === "unwell" && now?.health === "well" ? "over" : undefined;
    if (!now) return this.#isGone(name) ? "gone" : { reason: "object-missing", subject };
    if (now.health === "idle") return { reason: "scaled-to-zero", subject };
    if (now.health === "well") return this.#showsEnough(then, now) ? "over" : { reason: "object-missing", subject };
    const [was, is] = [then?.stages ?? [], now.stages ?? []];
    const furthest = then?.health ? was.reduce((most, stage) => Math.max(most, stage), 0) : Infinity;
    if (is.length > 0 && !was.includes(0) && is.every((stage) => stage > furthest)) return "over";
    if (!now.health) return { reason: "less-detail", subject };
    return { reason: now.health === "unwell" ? "still-failing" : "unsettled", subject };
  }

  /** A host's log is also silent once the pods that ran into its fault are gone, unless the fault itself was in sight. */
  #untried({ name, about, sights }: Fault): Doubt | undefined {
    if (name.kind !== "Host" || sights.some(({ type }) => type === "setting" || type === "program")) return undefined;
    const workloads = about.filter((each) => each.kind === "Workload" && this.#thingsThen.one(each)?.health !== "well");
    const unwell = workloads.find((each) => this.#thingsNow.one(each)?.health !== "well");
    if (!unwell) return undefined;
    return { reason: this.#thingsNow.one(unwell) ? "still-failing" : "object-missing", subject: unwell };
  }

  /** In a partial list the well pods may be the ones that were never ill. */
  #showsEnough(then: Thing | undefined, { isWhole = true, wellPods = [] }: Thing): boolean {
    const recovered = wellPods.filter((pod) => !then?.wellPods?.includes(pod));
    return isWhole || (!this.#second.seen.hasCutPods && recovered.length >= Math.max(1, then?.stages?.length ?? 1));
  }

  #isGone(name: Subject): boolean {
    const kinds = this.#thingsThen.one(name)?.kinds ?? (name.kind === "Workload" ? ["Pod", "Deployment"] : []);
    const isListed = (kind: string) => listsAll(this.#second, kind, name.namespace);
    return kinds.length > 0 && kinds.every(isListed) && this.#thingsNow.all(name).length === 0;
  }

  #doubtOf(sight: Sight): Doubt | undefined {
    const { type, of, what, detail = 0 } = sight;
    if (type === "text") return { reason: "other-text" };
    if (of && this.#isGone(of)) return undefined;
    if (type === "object") {
      const now = of && this.#thingsNow.one(of);
      return now && now.detail >= detail ? undefined : { reason: now ? "less-detail" : "object-missing", subject: of };
    }
    const again = this.#sights.get(`${type} ${of?.name ?? ""}`) ?? [];
    if (again.some((other) => (!of || areSame(of, other.of)) && isSameView(sight, other))) return undefined;
    if (type === "events")
      return listsAll(this.#second, "Event", of?.namespace) ? undefined : { reason: "events-missing", subject: of };
    if (this.#answersNow(what)) return undefined;
    if (of?.kind === "Host" && !this.#second.seen.hosts.includes(of.name))
      return { reason: "host-missing", subject: of };
    if (type === "program") return { reason: "still-absent", subject: of, what };
    return { reason: type === "log" ? "log-missing" : "output-missing", subject: of, what };
  }

  /** Which command ran into a dead API or etcd is chance, so any answer of theirs stands for it. */
  #answersNow(command = ""): boolean {
    const { recoveries, sights } = this.#second.seen;
    if (/^kubectl (?!logs|exec)/.test(command)) return recoveries.includes("api");
    return (
      command.includes("etcdctl") && recoveries.includes("etcd") && sights.some(({ what }) => what === "etcdctl status")
    );
  }

  #explained(doubt: Doubt): Doubt {
    const needsApi =
      ["object-missing", "events-missing"].includes(doubt.reason) && doubt.subject?.kind !== "EtcdMember";
    return needsApi && this.#second.seen.lacksApi ? { reason: "no-api" } : doubt;
  }
}

/** Whether an object of the kind that the survey lacks does not exist. */
export function listsAll({ seen }: Survey, kind: string, namespace = ""): boolean {
  return seen.wholeLists.includes(`${kind} *`) || seen.wholeLists.includes(`${kind} ${namespace}`);
}

/** A few pasted lines of a log may be any lines, so they must reach well past the fault. */
const QUIET_SECONDS = 600;

function isSameView(then: Sight, now: Sight): boolean {
  if (then.what !== now.what && !(then.type === "log" && (then.what === undefined || now.what === undefined)))
    return false;
  return now.until === undefined || (secondsBetween(then.until ?? "", now.until) ?? 0) > QUIET_SECONDS;
}
