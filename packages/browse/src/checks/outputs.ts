import {
  isPickedOut,
  lastWordsOfPod,
  lastWordsOfUnit,
  subject,
  troubledContainer,
  type LastWords,
  type Place,
  type Snapshot,
  type Source,
} from "@ksbundle/cluster";
import type { Evidence } from "@ksbundle/matcher";
import type { Document, Invocation } from "@ksbundle/parser";
import { inertLine } from "@ksbundle/report";
import { safeText } from "../masking.ts";

/** What a command would print, masked, and where the input has it. Without `lines` it is too long to work out. */
export interface Output {
  source: Source;
  line: number;
  lines?: string[];
}

/** Masks a line with the help of those around it. */
export type Quote = (place: Place) => Evidence;

const UNIT_STATE = /^\s*(?:Loaded|Active):/;
const MOUNT_HELPER = /^\/sbin\/(mount\.\w+)$/;
const NO_DISK = /^(?:tmpfs|devtmpfs|overlay|shm)\s/;

export function hostOutput(asked: Invocation, host: string | undefined, snapshot: Snapshot): Output | undefined {
  const { program, operands, flags } = asked;
  // What one host printed says nothing of another, or of one that is not named.
  const isOwn = (document: Document) => snapshot.hosts.identityOf(document.host) === snapshot.hosts.identityOf(host);
  const output = (
    documents: readonly (Document | undefined)[],
    linesOf: (lines: string[], index: number) => string[],
  ) => {
    const own = documents.flatMap((each) => (each && isOwn(each) ? each : []));
    const source = own[0] && snapshot.sourceOf(own[0]);
    if (!own[0] || !source || own.length < documents.length) return undefined;
    const lines = own.flatMap(({ text }, index) => linesOf(safeText(text).split("\n"), index));
    return { source, line: own[0].startLine, lines };
  };

  if (program === "systemctl" && /^(?:status|is-active)$/.test(operands[0] ?? "")) {
    const units = operands.slice(1);
    return output(
      units.map((unit) => snapshot.hosts.unit(unit, host)),
      (lines, index) =>
        lines.filter((line) => UNIT_STATE.test(line)).map((line) => `${units[index] ?? ""}: ${line.trim()}`),
    );
  }
  if (program === "df" && operands.every((type) => NO_DISK.test(`${type} `))) {
    const measure = flags.has("i") ? "inodes" : "blocks";
    const table = snapshot.documents("df").findLast((each) => isOwn(each) && each.measure === measure);
    return output([table], (lines) => lines.filter((line) => !NO_DISK.test(line)));
  }
  if (program === "ip" && /^addr(?:ess)?$/.test(operands.join())) {
    const addresses = snapshot.documents("ip-addr").findLast(isOwn);
    return output([addresses], (lines) => lines.filter((line) => /\d\.\d+\/\d/.test(line)));
  }
  const sought = program === "ls" ? MOUNT_HELPER.exec(operands.join())?.[1] : undefined;
  if (sought) {
    const probed = snapshot.documents("programs").findLast(isOwn);
    const entry = probed?.programs.find(({ name }) => name === sought);
    const found = entry && output([probed], (lines) => lines.filter((line) => line.includes(` ${sought}:`)));
    return found && { ...found, line: entry.startLine };
  }
  return undefined;
}

/** How the log ends, or its last errors. A pasted log is an excerpt, and the check asks for the rest. */
export function logOutput(
  asked: Invocation,
  host: string | undefined,
  snapshot: Snapshot,
  quote: Quote,
): Output | undefined {
  const quotes = lastWordsFor(asked, host, snapshot)?.quotes ?? [];
  const source = quotes[0]?.text.source;
  if (!source || isPickedOut(source)) return undefined;
  const lines = quotes.map(quote).sort((left, right) => left.line - right.line);
  return { source, line: lines[0]?.line ?? 1, lines: lines.map(({ text }) => inertLine(text)) };
}

function lastWordsFor(
  { program, operands: [verb, name = ""], flags }: Invocation,
  host: string | undefined,
  snapshot: Snapshot,
): LastWords | undefined {
  const [unit] = flags.get("u") ?? [];
  if (program === "journalctl" && unit && host) {
    const words = lastWordsOfUnit(unit, host, snapshot);
    const source = words?.quotes[0]?.text.source;
    const loggedOn = source && snapshot.bundles.hostOf(source);
    const isOwn = snapshot.logs.some((log) => log.source === source && log.unit === unit);
    return isOwn && loggedOn && snapshot.hosts.areSame(loggedOn, host) ? words : undefined;
  }
  const pod = program === "kubectl" && verb === "logs" && snapshot.find(subject("Pod", name, flags.get("n")?.[0]));
  if (!pod || pod.kind !== "Pod") return undefined;
  const [container] = flags.get("c") ?? [];
  return container === undefined || container === troubledContainer(pod)?.name
    ? lastWordsOfPod(pod, snapshot)
    : undefined;
}
