import { isPickedOut, type Place, type Snapshot, type Source } from "@ksbundle/cluster";
import { flatten } from "@ksbundle/parser";
import { redact } from "@ksbundle/redact";
import { locate } from "../evidence/pick.ts";
import type { Match } from "../matches/match.ts";
import { capture } from "../rules/patterns.ts";
import type { Names } from "./fill.ts";

const LINES_ABOVE = 40;
const LINES_BELOW = 10;
const LONGEST_PASTE = 300;
const LONGEST_LINE = 2000;

const NAME = "[a-z\\d][a-z\\d.-]*";
/** The scheduler's event stands among those of the same pod. */
const ASSIGNED = `Successfully assigned (?:(?<namespace>${NAME})/)?(?<pod>${NAME}) to (?<host>${NAME})`;
const MENTIONS = [
  ASSIGNED,
  `pod:? "(?<pod>${NAME})_(?<namespace>${NAME})[("]`,
  `\\b(?:kubectl|k) (?:-n ?\\S+ )?(?:describe (?:pods?|po)[ /]|logs (?:pod/)?|exec )(?:-n ?\\S+ |-\\w+ )*(?<pod>${NAME})(?: |$)`,
  `\\b(?:kubectl|k) (?:.* )?(?:-n ?|--namespace[ =])(?<namespace>${NAME})`,
  `^\\W*Namespace: (?<namespace>${NAME})$`,
  `^\\W*Hostname: (?<host>${NAME})$`,
  "\\b(?<volume>pvc-[\\da-f]{4,8}(?:-[\\da-f]{4,12})*)\\b",
  `\\bkubelet, (?<host>${NAME})`,
  `container[= ]"(?<container>[a-z][a-z\\d-]{0,40})"`,
  `(?:Pulling|pulled|Container) image "(?<image>[\\w./:@-]+)"`,
];

/**
 * What the lines around a pasted message name, by the usual wordings and by the signature's own captures. A name counts
 * only if they agree on it. `sure` holds those that an event's own list gives.
 */
export function contextOf(match: Match, cluster: Snapshot): { sure?: Names; likely?: Names } {
  const [cited] = match.cite;
  const source = cited && ("of" in cited ? cluster.sourceOf(cited.of) : cited.text.source);
  // What surrounds a relayed message is about its speaker, unless that is a command which somebody typed.
  const isOwn = !match.isRelayed || match.carrier === "command";
  const place = source && isPickedOut(source) && isOwn ? locate(cited, cluster) : undefined;
  if (!place) return {};
  const near = linesAround(place);
  const found = (patterns: readonly string[], lines = near) =>
    patterns.flatMap((pattern) => lines.flatMap((line) => Object.entries(capture(pattern, line) ?? {})));
  const mentions = found(MENTIONS, [...near, ...restOfPaste(place.text.source, cluster)]);
  const { about } = match;
  const agreed = agreedOn(mentions);
  const pods = mentions.filter(([name]) => name === "pod");
  // Those lines may be about another pod than the message is.
  const isSame = about?.kind === "Pod" ? pods.every(([, pod]) => pod === about.name) : pods.length === 0 || agreed.pod;
  const isOfPod = !about || ["Pod", "Node", "Host"].includes(about.kind);
  const named: Names =
    isSame && isOfPod ? agreed : { namespace: agreed.namespace, volume: isSame ? agreed.volume : undefined };
  const assigned = match.carrier === "event" && isOfPod ? agreedOn(found([ASSIGNED])) : {};
  const { pod, namespace, host } = named.pod !== undefined && named.pod === assigned.pod ? assigned : ({} as Names);
  return { sure: { pod, namespace, host }, likely: { ...agreedOn(found(match.signature.captures ?? [])), ...named } };
}

function linesAround({ text, span }: Place): string[] {
  const start = Math.max(1, span.startLine - LINES_ABOVE);
  const count = Math.min(span.endLine, span.startLine + LINES_ABOVE) + LINES_BELOW - start;
  return masked(Array.from({ length: count + 1 }, (_, index) => text.line(start + index) ?? ""));
}

/** The commands that were typed in a short paste, and the state that they printed. */
function restOfPaste(source: Source, cluster: Snapshot): string[] {
  const { lastLine = Infinity, prompts = [], documents = [] } = cluster.files.get(source) ?? {};
  if (lastLine > LONGEST_PASTE) return [];
  const printed = documents.flatMap(({ document: { command = "", text } }) => [command, ...text.split("\n")]);
  return masked([...prompts.map(({ command }) => command), ...printed]);
}

function masked(lines: readonly string[]): string[] {
  const text = redact(lines.map((line) => (line.length > LONGEST_LINE ? "" : line)).join("\n"));
  return text.split("\n").flatMap((line) => flatten(line).trim() || []);
}

function agreedOn(entries: readonly [string, string][]): Names {
  return Object.fromEntries(
    entries.filter(([name, value]) => entries.every(([other, its]) => other !== name || its === value)),
  );
}
