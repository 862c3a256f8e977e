import { groupBy } from "./collections.ts";
import type { Hit } from "./hit.ts";

/**
 * The runtime and the kubelet log a pod's failure also without naming the pod. Where another hit on that host names it,
 * such a line adds nothing, and would be taken to be about any pod there.
 */
export function withoutEchoes(hits: readonly Hit[]): Hit[] {
  const placeOf = ({ signature, host }: Hit) => `${signature.id} ${host ?? ""}`;
  const named = groupBy(
    hits.filter(({ about }) => about?.kind === "Pod"),
    placeOf,
  );
  const agree = (one: Hit, other: Hit) =>
    Object.entries(one.values).every(([name, value]) => (other.values[name] ?? value) === value);
  return hits.filter((hit) => {
    const nameless = hit.signature.scope === "object" && hit.carrier === "log" && !hit.about && !hit.subject;
    return !(nameless && hit.host !== undefined && named.get(placeOf(hit))?.some((other) => agree(hit, other)));
  });
}
