import type { Snapshot } from "@ksbundle/cluster";
import type { KubernetesObject, Printed } from "@ksbundle/parser";
import { itemsOf } from "./items.ts";
import { safeCell, safeObject } from "./masking.ts";
import { parseSelector } from "./selector.ts";

/** Narrows the objects of a kind. */
export interface ObjectFilter {
  /** Every namespace by default. */
  namespace?: string;
  /** Labels to match, as in `app=web,tier!=cache`. */
  selector?: string;
}

/** Each merged from all its forms in the input, with its secrets masked. */
export function maskedObjects(
  snapshot: Snapshot,
  kind: string,
  { namespace, selector }: ObjectFilter,
): KubernetesObject[] {
  const hasLabels = selector ? parseSelector(selector) : () => true;
  return itemsOf(snapshot, kind)
    .map(({ object }) => object)
    .filter(
      ({ metadata }) =>
        (namespace === undefined || metadata.namespace === namespace) && hasLabels(metadata.labels ?? {}),
    )
    .map((object) => {
      const { startLine, endLine, printed } = object;
      return {
        ...safeObject(object),
        kind,
        startLine,
        endLine,
        ...(printed && { printed: safePrinted(printed) }),
      } as KubernetesObject;
    });
}

/** A description's command lines have lost the place by which they are masked. */
function safePrinted(printed: Printed): Printed {
  const columns = Object.entries(printed.columns ?? {}).map(([heading, cell]) => [heading, safeCell(cell)] as const);
  return { ...printed, commands: undefined, columns: printed.columns && Object.fromEntries(columns) };
}
