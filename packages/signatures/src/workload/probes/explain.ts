import { Memo, restartsOf, serves, subjectOf, type Rollout, type Snapshot } from "@ksbundle/cluster";
import { defineCheck, type Fault, type StateCheck } from "@ksbundle/matcher";
import type { Pod } from "@ksbundle/parser";
import { containersOf } from "../containers.ts";
import type { Case, Reason } from "./case.ts";
import { citeProbe, probingsOf, type Probing } from "./probing.ts";
import { diesByItself, keepsFailing, passesBeside } from "./standing.ts";
import { tooEarly } from "./too-early.ts";
import { wrongPort } from "./wrong-port.ts";
import { wrongProtocol } from "./wrong-protocol.ts";

type ProbeFault = "protocol" | "port" | "timing";

const explained = new WeakMap<Snapshot, ProbeFaults>();

/** Reports the probes that fail for this reason. */
export function checkProbes(wanted: ProbeFault): StateCheck {
  return defineCheck({
    each: "Pod",
    check(pod, { cluster, report }) {
      for (const [kind, fault] of faultsOf(pod, cluster)) if (kind === wanted) report(fault);
    },
  });
}

function faultsOf(pod: Pod, cluster: Snapshot): readonly [ProbeFault, Fault][] {
  const faults = explained.get(cluster) ?? new ProbeFaults(cluster);
  explained.set(cluster, faults);
  return faults.byPod.get(pod);
}

/** Finds one reason at most for each failing probe. */
class ProbeFaults {
  readonly byPod = new Memo((pod: Pod) => this.#find(pod));
  readonly #cluster: Snapshot;
  #rollouts: Map<Pod, Rollout> | undefined;
  readonly #wellAmong = new Memo((pods: readonly Pod[]) =>
    pods.find((pod) => this.#cluster.stateOf(pod) === "ready" && this.#isQuiet(pod) && this.#cluster.isHealthy(pod)),
  );

  constructor(cluster: Snapshot) {
    this.#cluster = cluster;
  }

  #isQuiet(pod: Pod): boolean {
    return this.#cluster.eventsOf(pod).every(({ reason, age = 0 }) => reason !== "Unhealthy" || age > 60);
  }

  #find(pod: Pod): [ProbeFault, Fault][] {
    const cluster = this.#cluster;
    const state = cluster.stateOf(pod);
    if (state === undefined || !["ready", "not-ready", "crashing", "init"].includes(state)) return [];
    if (state === "ready" && restartsOf(pod) === 0 && this.#isQuiet(pod)) return [];
    const all = probingsOf(pod, cluster);
    const found = all.flatMap((suspect) => {
      const [kind, reason] = this.#explain(suspect, all) ?? [];
      return kind && reason ? { suspect, kind, reason } : [];
    });
    // While one probe kills the container before it can serve, the others have no chance.
    const cutShort = new Set(found.flatMap(({ kind, suspect }) => (kind === "timing" ? suspect.spec : [])));
    return found
      .filter(
        ({ kind, suspect, reason }) =>
          kind === "timing" || reason.confidence === "confirmed" || !cutShort.has(suspect.spec),
      )
      .map(({ suspect, kind, reason }) => [kind, toFault(suspect, reason, cluster)]);
  }

  #explain(suspect: Probing, all: readonly Probing[]): [ProbeFault, Reason | undefined] | undefined {
    const cluster = this.#cluster;
    const isFailing = keepsFailing(suspect, cluster);
    if (!isFailing && !suspect.kill) return undefined;
    const others = all.filter((each) => each !== suspect && each.spec === suspect.spec);
    const passing = others.filter((other) => passesBeside(other, suspect, cluster));
    const given: Case = { suspect, others, passing, earlier: this.#earlier(suspect), cluster };
    const isAnswered = suspect.failures.some(({ answer }) => answer);
    const mustFail =
      isFailing && !this.#passesInSibling(suspect) && (isAnswered || !diesByItself(suspect, all, cluster));
    const protocol = mustFail ? wrongProtocol(given) : undefined;
    if (protocol) return ["protocol", protocol];
    const port = mustFail ? wrongPort(given) : undefined;
    const timing = port && port.confidence !== "possible" ? undefined : tooEarly(given);
    return timing ? ["timing", timing] : ["port", port];
  }

  /** A pod of the same template that has long been well shows that the probe can pass. */
  #passesInSibling({ pod }: Probing): boolean {
    const well = this.#wellAmong.get(this.#cluster.graph.siblingsOf(pod));
    const hashOf = ({ metadata }: Pod) => metadata.labels?.["controller-revision-hash"];
    return well !== undefined && well !== pod && hashOf(well) === hashOf(pod) && !this.#cluster.isYoung(well);
  }

  #earlier({ pod, spec, kind, isRelayed }: Probing): Case["earlier"] {
    const cluster = this.#cluster;
    this.#rollouts ??= new Map(cluster.graph.rollouts.flatMap((each) => each.current.pods.map((own) => [own, each])));
    const previous = this.#rollouts.get(pod)?.previous;
    if (!previous || !serves(previous, cluster)) return undefined;
    const { record } = previous;
    const recorded = record?.kind === "ReplicaSet" ? (record.spec?.template?.spec?.containers ?? []) : [];
    const index = recorded.findIndex((each) => each.name === spec.name && each[`${kind}Probe`]);
    if (record && recorded[index])
      return {
        spec: recorded[index],
        cite: { of: record, field: ["spec", "template", "spec", "containers", index, `${kind}Probe`] },
      };
    const oldPod = isRelayed ? undefined : this.#wellAmong.get(previous.pods);
    const old = oldPod && containersOf(oldPod).find((each) => each.spec.name === spec.name);
    return old && { spec: old.spec, cite: { of: old.pod, field: [...old.path, `${kind}Probe`] } };
  }
}

function toFault(suspect: Probing, { cite = [], values, ...reason }: Reason, cluster: Snapshot): Fault {
  const { pod, spec, path, kind, failures, kill } = suspect;
  const failure = failures.find(({ answer }) => answer) ?? failures[0];
  const events = [failure?.event, kill].flatMap((of) => (of ? { of } : []));
  const owner = cluster.graph.workloadOf(pod);
  return {
    ...reason,
    about: subjectOf(pod),
    related: owner ? [owner] : [],
    values: { ...values, container: spec.name, containerList: String(path[1]), probeField: `${kind}Probe` },
    cite: [citeProbe(suspect), ...cite.slice(0, 1), ...events, ...cite.slice(1)],
  };
}
