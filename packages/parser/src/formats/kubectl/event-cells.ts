import type { Cells } from "../../readers/table.ts";
import { withoutGaps } from "../../records.ts";
import type { Span } from "../../types/common.ts";
import type { Event, ObjectReference } from "../../types/objects.ts";
import { isNamespaced, kindOf } from "./kinds.ts";
import { AGE, ifAny, integer, shown } from "./values.ts";

/** The pattern of `5m` and `5m (x12 over 3h)`. */
export const EVENT_AGE = String.raw`(?:${AGE})(?: \(x\d+ over (?:${AGE})\))?`;

/** Further built-in kinds that events are about. */
const OTHER_KINDS = new Map(
  [
    "CertificateSigningRequest",
    "IPAddress",
    "Lease",
    "PodDisruptionBudget",
    "ReplicationController",
    "ServiceCIDR",
    "VolumeAttachment",
  ].map((kind) => [kind.toLowerCase(), kind]),
);

function objectOf(cells: Cells, namespace: string | undefined): ObjectReference | undefined {
  const [resource, name] = cells.OBJECT?.split("/") ?? [cells.KIND, cells.NAME];
  if (!resource) return undefined;
  // `get events` prints the kind in lower case, from which a custom kind's spelling cannot be told.
  const kind = kindOf(resource) ?? OTHER_KINDS.get(resource) ?? (/^[A-Z]/.test(resource) ? resource : undefined);
  return withoutGaps({
    kind,
    namespace: isNamespaced(kind) ? namespace : undefined,
    name,
    fieldPath: shown(cells.SUBOBJECT),
  });
}

/** An event from the cells of any of kubectl's event tables, under the headings of `get events -o wide`. */
export function eventOf(cells: Cells, span: Span, namespace?: string): Event {
  const [, lastSeen, count, firstSeen] = /^(\S+)(?: \(.(\d+) over (\S+)\))?$/.exec(cells["LAST SEEN"] ?? "") ?? [];
  const [component, host] = shown(cells.SOURCE)?.split(", ") ?? [];
  return withoutGaps({
    kind: "Event",
    startLine: span.startLine,
    endLine: span.endLine,
    metadata: withoutGaps({ name: cells.OBJECT === undefined ? undefined : cells.NAME, namespace }),
    type: shown(cells.TYPE),
    reason: shown(cells.REASON),
    message: cells.MESSAGE || undefined,
    count: integer(count ?? cells.COUNT),
    involvedObject: objectOf(cells, namespace),
    source: ifAny({ component: component || undefined, host }),
    printed: withoutGaps({ lastSeen, firstSeen: firstSeen ?? cells["FIRST SEEN"] }),
  });
}
