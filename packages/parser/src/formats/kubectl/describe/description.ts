import type { Format, Line, Reading } from "../../../format.ts";
import { splitKeyValue } from "../../../readers/key-value.ts";
import { isElision, nextFilled, nextText, spanOf } from "../../../readers/lines.ts";
import { readOutline, type Entry, type OutlineOptions } from "../../../readers/outline.ts";
import { readTree } from "../../../readers/tree.ts";
import { withoutGaps } from "../../../records.ts";
import { indentOf } from "../../../text/shape.ts";
import type { Hints } from "../../../types/common.ts";
import type { Event, KubernetesObject } from "../../../types/objects.ts";
import { isNamespaced, kindOf } from "../kinds.ts";
import { mayStartEvents, readEvents } from "./events.ts";
import { metadataOf } from "./metadata.ts";
import { describedKindOf, objectOfOutline } from "./objects.ts";
import { objectOfTree } from "./other-kinds.ts";
import { placeOfPiece } from "./pieces.ts";
import { DESCRIPTION } from "./sections.ts";

const NAME = /^\s*Name: +\S+\s*$/;
const AFTER_NAME = /^(?:Namespace|Labels|Roles|Role|IsDefaultClass|Selector|Priority|Node|Taints):/;
/** Keys of descriptions that have no layout in `sections.ts`. */
const OTHER_LAYOUT = new Set(["API Version", "Schedule", "Reference"]);
/** Lines of descriptions that are neither indented nor `Key: value`. */
const BARE_LINE =
  /^(?:(?:Binary)?Data|====|----|No (?:resource quota|LimitRange resource|resource limits)\.|Resource(?: Quotas| Limits| +Used +Hard)|-+(?: +-+)+|[a-z][\w./-]* +\d\S* +\d\S*)$/;

function startsDescription(lines: readonly Line[], index: number): boolean {
  return NAME.test(lines[index]?.text ?? "") && AFTER_NAME.test(nextText(lines, index + 1));
}

function eventsAfter(lines: readonly Line[], from: number): { events: Event[]; end: number } {
  let next = nextFilled(lines, from, 3);
  if (next !== undefined && isElision(lines[next]?.text ?? "")) next = nextFilled(lines, next + 1);
  const read = next === undefined ? undefined : readEvents(lines, next);
  return read && read.end !== next ? read : { events: [], end: from };
}

/** The object, followed by the events of its description. */
function withEvents(object: KubernetesObject, lines: readonly Line[], from: number, hints: Hints): Reading {
  const { kind, metadata } = object;
  // Pieces lack the namespace, and so does a DaemonSet from an older kubectl.
  if (hints.namespace && kindOf(kind) && isNamespaced(kind)) metadata.namespace ??= hints.namespace;
  const { name, namespace } = metadata;
  const { events, end } = eventsAfter(lines, from);
  for (const event of events) {
    event.involvedObject = withoutGaps({ kind, namespace, name });
    if (namespace) event.metadata.namespace = namespace;
  }
  return { body: { format: "kubectl-describe", objects: [object, ...events] }, end };
}

function readOtherKind(
  lines: readonly Line[],
  start: number,
  head: { root: Entry; end: number },
  hints: Hints,
): Reading {
  const margin = indentOf(lines[nextFilled(lines, start + 1) ?? start]?.text ?? "");
  let isInData = false;
  const { tree, end } = readTree(lines, start, (index, lastEnd) => {
    const line = lines[index]?.text ?? "";
    const text = line.trim();
    const isOuter = indentOf(line) <= margin;
    if (isOuter && (text.startsWith("Events:") || (index > lastEnd && startsDescription(lines, index)))) return false;
    if (isOuter && text === "====") isInData = true;
    if (index < head.end || isInData || BARE_LINE.test(text)) return true;
    const isKey = /^(?:[A-Za-z][\w ./()-]{0,60}|[fkv]:\S+|\.)$/.test(splitKeyValue(text)?.key ?? "");
    // A message's further lines start at the margin; the key that always follows them shows that they belong.
    return !isOuter || isKey || (index === lastEnd && hasMetadataAhead(lines, index));
  });
  const object = objectOfTree(tree, metadataOf(head.root), spanOf(lines, start, end), hints.kind);
  if (object) return withEvents(object, lines, end, hints);
  const after = eventsAfter(lines, end);
  return { body: { format: "tree", tree }, end: after.events.length === 0 ? after.end : end };
}

function hasMetadataAhead(lines: readonly Line[], from: number): boolean {
  return lines.slice(from, from + 20).some(({ text }) => text.length < 40 && text.trim() === "Metadata:");
}

/**
 * One object of `kubectl describe` with its events, or a piece of one, with or without indentation.
 *
 *     Name:         web-0
 *     Namespace:    shop
 */
export const description: Format = (lines, start, hints) => {
  const isWhole = startsDescription(lines, start);
  const expected = describedKindOf(hints);
  const within = isWhole ? [] : placeOfPiece(lines, start, expected !== undefined);
  if (!within) return undefined;
  const endsAt: OutlineOptions["endsAt"] = (key, index) =>
    key === "Events" || OTHER_LAYOUT.has(key) || (key === "Name" && index > start && startsDescription(lines, index));
  const outline = readOutline(lines, start, { section: DESCRIPTION, within, endsAt });
  const object =
    outline.end > start ? objectOfOutline(outline.root, spanOf(lines, start, outline.end), expected) : undefined;
  if (object) return withEvents(object, lines, outline.end, hints);
  return isWhole ? readOtherKind(lines, start, outline, hints) : undefined;
};

/**
 * A description's events without their object.
 *
 *     Warning  FailedMount  2m (x9 over 16m)  kubelet  Unable to attach or mount volumes: …
 */
export const describedEvents: Format = (lines, start) => {
  if (!mayStartEvents(lines[start]?.text ?? "")) return undefined;
  const { events, end } = readEvents(lines, start);
  return events.length > 0 ? { body: { format: "kubectl-describe", objects: events }, end } : undefined;
};
