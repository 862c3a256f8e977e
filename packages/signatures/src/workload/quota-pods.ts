import { conditionOf, keyOf, subject, subjectOf, type Snapshot } from "@ksbundle/cluster";
import type { Detail, Match } from "@ksbundle/matcher";
import type { DaemonSet, KubernetesObject, ReplicaSet, StatefulSet } from "@ksbundle/parser";
import { amountsOf, podAmounts, quantity, type Amounts } from "../scheduling/quantities.ts";
import { usesIn, usesOf, type Refusal, type Use } from "./quota-use.ts";

/** What the API server's own message tells, with the quota as it is now where that is shown. */
export function refusalTold({ values, about, object, confidence }: Match, cluster: Snapshot): Refusal | undefined {
  const [requested, used, limited] = [values.requested, values.used, values.limited].map(amountsIn);
  const { quota = "" } = values;
  const found = about?.namespace ? cluster.find(subject("ResourceQuota", quota, about.namespace)) : undefined;
  const now = found?.kind === "ResourceQuota" ? usesOf(found) : [];
  const each = [...(requested ?? [])].flatMap(([resource, amount]) => {
    const [taken, hard] = [used?.get(resource), limited?.get(resource)];
    const then = taken === undefined || hard === undefined ? undefined : { quota, resource, used: taken, hard };
    const use = now.find((line) => line.resource === resource && line.used + amount > line.hard) ?? then;
    return use ? { use, amount } : [];
  });
  if (each.length === 0) return undefined;
  const creator = object && creatorFor(object, cluster);
  const count = Math.max(1, creator ? missingPodsOf(creator, cluster) : 0);
  const workload = (object && cluster.graph.workloadOf(object)) ?? about;
  return {
    key: keyOf(workload),
    confidence,
    needs: each.map(({ use, amount }) => ({ use, amount: amount * count })),
    details: [asks(workload?.name, each, count)],
  };
}

/** The controller lacks pods that a quota has no room for. Its events may have expired, or been throttled. */
export function podsRefused(controller: ReplicaSet | StatefulSet | DaemonSet, cluster: Snapshot): Refusal | undefined {
  const uses = usesIn(controller.metadata.namespace, cluster);
  const count = uses.length > 0 ? missingPodsOf(controller, cluster) : 0;
  const hasFailed = conditionOf(controller, "ReplicaFailure")?.status === "True";
  if (count === 0 || (!hasFailed && cluster.isYoung(controller))) return undefined;
  const { existing = 0, ready = 0 } = cluster.replicas(controller) ?? {};
  // A StatefulSet asks for its next pod only when the others are ready.
  if (controller.kind === "StatefulSet" && ready < existing) return undefined;
  const spec = controller.spec?.template?.spec;
  const [requests, limits] = [podAmounts(spec), podAmounts(spec, "limits")];
  const each = uses.flatMap((use) => {
    const [, isLimit, resource = ""] = /^(?:(limits\.)|requests\.)?(.*)$/.exec(use.resource) ?? [];
    const amount = /^(?:count\/)?pods$/.test(resource) ? 1 : (isLimit ? limits : requests).get(resource);
    return amount && use.used + amount > use.hard ? { use, amount } : [];
  });
  if (each.length === 0) return undefined;
  const workload = cluster.graph.workloadOf(controller);
  return {
    key: keyOf(workload),
    about: subjectOf(controller),
    confidence: "likely",
    needs: each.map(({ use, amount }) => ({ use, amount: amount * count })),
    details: [asks(workload?.name, each, count)],
    cite: [{ of: controller, field: "status.replicas" }],
  };
}

/** `requests.cpu=200m,pods=1`. */
function amountsIn(list = ""): Amounts {
  return amountsOf(Object.fromEntries(list.split(",").map((each) => each.split("=") as [string, string])));
}

/** A Deployment repeats what its ReplicaSet was told. */
function creatorFor(object: KubernetesObject, cluster: Snapshot): KubernetesObject {
  if (object.kind !== "Deployment") return object;
  const short = cluster.graph
    .ownedBy(object)
    .find((each) => each.kind === "ReplicaSet" && missingPodsOf(each, cluster) > 0);
  return short ?? object;
}

function missingPodsOf(controller: KubernetesObject, cluster: Snapshot): number {
  const { wanted = 0, existing } = cluster.replicas(controller) ?? {};
  const shown = cluster.graph
    .ownedBy(controller)
    .filter((each) => each.kind === "Pod" && cluster.stateOf(each) !== "failed");
  const isListed = cluster.lists.whole("Pod", controller.metadata.namespace) !== undefined;
  return existing === undefined && !isListed ? 0 : Math.max(0, wanted - Math.max(existing ?? 0, shown.length));
}

function asks(name: string | undefined, each: readonly { use: Use; amount: number }[], count: number): Detail {
  const amounts = each
    .map(({ use, amount }) => `${use.resource}=${quantity(use.resource, amount, Math.ceil)}`)
    .join(", ");
  if (count > 1)
    return {
      en: `${name} lacks ${count} pods, and each needs ${amounts}.`,
      zh: `${name} 还缺 ${count} 个 Pod，每个需要 ${amounts}。`,
    };
  return name
    ? { en: `${name} needs ${amounts} more.`, zh: `${name} 还需要 ${amounts}。` }
    : { en: `The request needs ${amounts} more.`, zh: `这次请求还需要 ${amounts}。` };
}
