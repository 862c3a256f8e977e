import { childOf, itemsOf, valueOf, type Entry } from "../../../readers/outline.ts";
import { withoutGaps } from "../../../records.ts";
import type { Node } from "../../../types/objects.ts";
import { ifAny, nonEmpty, shown } from "../values.ts";
import { conditionsOf } from "./conditions.ts";
import { pairsOf, quantitiesOf } from "./metadata.ts";
import { printedColumns } from "./printed.ts";

/** Several taints are printed sorted and not in the spec's order, so only a single one is given. */
function taintsOf(items: string[]): NonNullable<Node["spec"]>["taints"] {
  const [, key, value, effect] = /^([^=:]+)(?:=([^:]+)?)?:(\w+)$/.exec(items[0] ?? "") ?? [];
  return items.length === 1 && key && effect ? [withoutGaps({ key, value, effect })] : undefined;
}

export function nodeOf(root: Entry): Pick<Node, "spec" | "status" | "printed"> {
  const taints = itemsOf(childOf(root, "Taints"));
  const system = (key: string): string | undefined => shown(valueOf(childOf(root, "System Info"), key));
  return {
    spec: ifAny({
      unschedulable: valueOf(root, "Unschedulable") === "true" || undefined,
      podCIDR: shown(valueOf(root, "PodCIDR")),
      taints: taintsOf(taints),
    }),
    status: ifAny({
      conditions: conditionsOf(childOf(root, "Conditions")),
      addresses: nonEmpty(pairsOf(childOf(root, "Addresses")).map(({ key, value }) => ({ type: key, address: value }))),
      capacity: quantitiesOf(childOf(root, "Capacity")),
      allocatable: quantitiesOf(childOf(root, "Allocatable")),
      nodeInfo: ifAny({
        kubeletVersion: system("Kubelet Version"),
        containerRuntimeVersion: system("Container Runtime Version"),
        osImage: system("OS Image"),
        kernelVersion: system("Kernel Version"),
        architecture: system("Architecture"),
      }),
    }),
    printed: printedColumns({ ROLES: valueOf(root, "Roles"), TAINTS: taints.join() || undefined }),
  };
}
