import type { Cells } from "../../../readers/table.ts";
import { withoutGaps } from "../../../records.ts";
import type { Printed } from "../../../types/objects.ts";
import { ifAny } from "../values.ts";

/** A description's values under the headings that the kind's table has for them. */
export function asCells(values: Record<string, string | undefined>): Cells {
  return withoutGaps(values) as Cells;
}

export function printedColumns(values: Record<string, string | undefined>): Printed | undefined {
  return ifAny({ columns: ifAny(asCells(values)) });
}
