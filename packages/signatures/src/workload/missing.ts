import { groupBy, keyOf, Memo, nearMiss, subjectOf, type Snapshot } from "@ksbundle/cluster";
import { defineCheck, type Detail, type Fault, type StateCheck } from "@ksbundle/matcher";
import type { KubernetesObject } from "@ksbundle/parser";
import { isIn } from "./pod-symptoms.ts";

type Kind = "ConfigMap" | "Secret" | "ServiceAccount";

const indexes = new WeakMap<Snapshot, Memo<Kind, ReturnType<typeof indexOf>>>();

function indexOf(objects: readonly KubernetesObject[]) {
  return {
    byName: groupBy(objects, ({ metadata }) => metadata.name),
    byNamespace: groupBy(objects, ({ metadata }) => metadata.namespace),
  };
}

/** Who needs the absent object, and which existing one may have been meant. */
export function describeMissing(
  kind: Kind,
  name: string,
  user: KubernetesObject,
  cluster: Snapshot,
): Required<Pick<Fault, "details" | "values" | "cite">> {
  const index = indexes.get(cluster) ?? new Memo((each: Kind) => indexOf(cluster.objects(each)));
  indexes.set(cluster, index);
  const { byName, byNamespace } = index.get(kind);
  const { namespace } = user.metadata;
  const whole = cluster.graph.workloadOf(user) ?? subjectOf(user);
  const who = `${whole?.kind ?? "Pod"} ${whole?.name ?? ""}`;
  const present = byNamespace.get(namespace) ?? [];
  const names = present.map(({ metadata }) => metadata.name ?? "");
  const ownAccount =
    kind === "ServiceAccount" && whole?.name !== name ? names.find((each) => each === whole?.name) : undefined;
  const meant = nearMiss(name, names) ?? ownAccount;
  const elsewhere = byName
    .get(name)
    ?.find(({ metadata }) => metadata.namespace && namespace && metadata.namespace !== namespace);
  const other = present.find(({ metadata }) => metadata.name === meant) ?? elsewhere;
  const lead: Detail = meant
    ? { en: `; its namespace has ${meant}`, zh: `，而它所在的命名空间中有 ${meant}` }
    : elsewhere
      ? {
          en: `, which is in the namespace ${elsewhere.metadata.namespace ?? ""}`,
          zh: `，但该对象位于命名空间 ${elsewhere.metadata.namespace ?? ""}`,
        }
      : { en: "", zh: "" };
  return {
    details: [
      { en: `${who} asks for the ${kind} ${name}${lead.en}.`, zh: `${who} 引用了 ${kind} ${name}${lead.zh}。` },
    ],
    values: { meant },
    cite: other ? [{ of: other, words: other.metadata.name }] : [],
  };
}

/** `capture` is the name under which the signature's clauses give the absent object. */
export function refineMissing(kind: Kind, capture: string): StateCheck {
  return defineCheck({
    each: "match",
    check(match, { cluster, refine }) {
      const name = match.values[capture];
      if (name && match.object && !match.isOver) refine(match, describeMissing(kind, name, match.object, cluster));
    },
  });
}

/** A stuck pod needs an object that the whole list lacks. This tells it once the pod's events have expired. */
export function findUnlisted(kind: Kind, capture: string): StateCheck {
  return defineCheck({
    each: "cluster",
    check(cluster, { matches, report }) {
      const told = new Set(
        matches("workload.*")
          .filter(({ values }) => values[capture])
          .map(({ about }) => keyOf(about)),
      );
      for (const pod of cluster.objects("Pod")) {
        if (!isIn(pod, ["preparing", "starting"], cluster) || told.has(keyOf(subjectOf(pod)))) continue;
        const absent = cluster.graph
          .needsOf(pod)
          .find(({ other }) => other.kind === kind && !cluster.find(other))?.other;
        if (!absent || !cluster.lists.whole(kind, pod.metadata.namespace)) continue;
        const { details, values, cite } = describeMissing(kind, absent.name, pod, cluster);
        report({
          about: subjectOf(pod),
          confidence: "likely",
          details,
          values: { ...values, [capture]: absent.name },
          cite: [{ of: pod, words: absent.name }, ...cite],
        });
      }
    },
  });
}
