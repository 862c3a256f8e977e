import {
  detailOf,
  groupBy,
  isNodeReady,
  keyOf,
  subject,
  subjectOf,
  type PodState,
  type Snapshot,
  type Subject,
} from "@ksbundle/cluster";
import type { KubernetesObject, Pod } from "@ksbundle/parser";
import { CONTROLLERS, lastingName } from "./lasting-names.ts";

/** A workload, a node, an etcd member or another object, under its lasting name. */
export interface Thing {
  name: Subject;
  /** The kinds of whose lists it must be absent to be gone. */
  kinds: string[];
  /** 0 for a row of a table, 1 for a description, 2 for a manifest. */
  detail: number;
  /** `unsettled`: it is too new to judge, or up for the moment only. `idle`: scaled to zero. */
  health?: "well" | "unwell" | "unsettled" | "idle";
  /** Of a workload: its controller, or a whole list of pods, vouches for that. */
  isWhole?: boolean;
  wellPods?: string[];
  /** For each pod that is not well, how far it came on its way to running. */
  stages?: number[];
}

/** A pod that crashes is caught running now and then, so the two are one stage. */
const STAGES: Partial<Record<PodState, number>> = {
  unscheduled: 1,
  preparing: 2,
  init: 2,
  starting: 2,
  crashing: 3,
  "not-ready": 3,
  ready: 3,
};

export function thingsOf(cluster: Snapshot): Thing[] {
  const named = cluster.allObjects().flatMap((object) => {
    const own = subjectOf(object);
    return own ? { object, name: lastingName(own, cluster) } : [];
  });
  const objects = [...groupBy(named, ({ name }) => keyOf(name)).values()].flatMap((group) => {
    const [name, parts] = [group[0]?.name, group.map(({ object }) => object)];
    const [first] = parts;
    if (!name || !first) return [];
    const detail = parts
      .flatMap((part) => cluster.observationsOf(part).map(detailOf))
      .reduce((a, b) => Math.max(a, b), 0);
    if (name.kind === "Workload") return { name, detail, ...workload(name, parts, cluster) };
    // A table shows a node under pressure as Ready, so only readiness is compared here.
    const isWell = first.kind === "Node" ? isNodeReady(first) : cluster.isHealthy(first);
    return { name, detail, kinds: [first.kind], health: healthOf(isWell) };
  });
  const members = cluster.etcd.members.map(({ id, healthy }) => ({
    name: subject("EtcdMember", id),
    kinds: ["EtcdMember"],
    detail: 0,
    health: healthOf(healthy),
  }));
  return [...objects, ...members];
}

function healthOf(isWell: boolean | undefined): Thing["health"] {
  return isWell === undefined ? undefined : isWell ? "well" : "unwell";
}

function workload(name: Subject, parts: KubernetesObject[], cluster: Snapshot): Omit<Thing, "name" | "detail"> {
  const controllers = parts.filter(({ kind }) => CONTROLLERS.includes(kind) && kind !== "CronJob");
  const pods = parts.filter((part): part is Pod => part.kind === "Pod");
  const healths = [...controllers, ...pods].map((each) => cluster.isHealthy(each));
  const isIdle = controllers.length > 0 && controllers.every((each) => cluster.replicas(each)?.wanted === 0);
  const isWell = healths.length > 0 && healths.every(Boolean);
  const byHealth = groupBy(pods, (pod) => cluster.isHealthy(pod) === true);
  // With its controller unseen, a workload whose pods are gone may just be unable to make them.
  const isOwned = pods.some(({ metadata }) => metadata.name !== name.name);
  const owners = pods.flatMap((pod) => cluster.graph.ownersOf(pod).at(-1)?.kind ?? []);
  const kinds = [...controllers.map(({ kind }): string => kind), ...owners].filter((kind) =>
    CONTROLLERS.includes(kind),
  );
  return {
    kinds: [...new Set(kinds.length > 0 ? kinds : isOwned ? ["Pod", "Deployment"] : ["Pod"])],
    health: isIdle ? "idle" : healths.includes(false) ? "unwell" : isWell ? "well" : "unsettled",
    isWhole: controllers.length > 0 || cluster.lists.whole("Pod", name.namespace) !== undefined,
    wellPods: (byHealth.get(true) ?? []).map(({ metadata }) => metadata.name ?? ""),
    stages: (byHealth.get(false) ?? []).map((pod) => STAGES[cluster.stateOf(pod) ?? "failed"] ?? 0),
  };
}
