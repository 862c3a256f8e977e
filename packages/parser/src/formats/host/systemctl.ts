import type { Format } from "../../format.ts";
import { collapseSpaces } from "../../readers/lines.ts";
import { withoutGaps } from "../../records.ts";
import type { UnitStatusDocument } from "../../types/host.ts";
import { toPartialTime } from "../../values/partial-time.ts";
import { keyAndValue, scan, textAt } from "./scan.ts";

const UNIT_TYPE = "(?:service|socket|mount|timer|target|scope|slice|path|swap)";
const TITLE = new RegExp(String.raw`^(?:[^\w\s]{1,3}\s*|[xo] )?(\w[\w@:.\\-]{0,200}\.${UNIT_TYPE})(?:\s+-\s|$)`);
const LOADED = /^Loaded:\s+(loaded|not-found|masked|error|bad-setting)\b/;
const ACTIVE = /^Active:\s+(active|inactive|failed|activating|deactivating|reloading)\b/;
const KEYS = new Set(
  "Loaded,Active,Drop-In,Docs,Process,Main PID,Control,Cntrl PID,Status,Tasks,Memory,CPU,CGroup,IP,IO,TriggeredBy,Triggers,Trigger,Invocation,Mem peak,Condition,Listen,Where,What,Transient,Job".split(
    ",",
  ),
);
/** A branch of a tree, a further link of `Docs`, or a further drop-in folder. */
const CONTINUATION = /^(?:[├└│]|[|`]-|(?:https?:\/\/|man:|file:)\S+$|\/\S+\.d$|[●○×] \S+$|\d+ \/\S)/;

function readActive(value: string): Partial<UnitStatusDocument> {
  const [, since = "", age] = /\bsince ([^;]+)(?:; (.{1,40}) ago)?/.exec(value) ?? [];
  return {
    active: /^\w+/.exec(value)?.[0],
    sub: /^\w+ \(([a-z-]+)\)/.exec(value)?.[1],
    result: /\(Result: ([\w-]+)\)/.exec(value)?.[1],
    // The weekday may be in any language.
    since: toPartialTime(since.replace(/^\D+/, "")),
    age,
  };
}

function unitInCommand(command = ""): string | undefined {
  return /\bsystemctl\s+(?:-\S+\s+)*status\s+(?:-\S+\s+)*(\w[\w@.-]*)\s*(?:$|[-|])/.exec(command)?.[1];
}

export const systemctlStatus: Format = (lines, start, hints) => {
  const first = textAt(lines, start);
  const title = TITLE.exec(first)?.[1];
  if (title === undefined && !LOADED.test(first) && !ACTIVE.test(first)) return undefined;

  const fields = new Map<string, string>();
  const end = scan(lines, start, (text, _line, index) => {
    if (index === start && title !== undefined) return true;
    const [key = "", value = ""] = keyAndValue(text) ?? [];
    if (!KEYS.has(key))
      return fields.size > 0 && CONTINUATION.test(text) && !(TITLE.test(text) && !fields.has("TriggeredBy"));
    if (fields.has(key) && (key === "Loaded" || key === "Active")) return false;
    // Of several processes, the one that failed tells most.
    if (key !== "Process" || !/status=[1-9]/.test(fields.get(key) ?? "")) fields.set(key, collapseSpaces(value));
    return true;
  });

  const loaded = fields.get("Loaded");
  const active = fields.get("Active");
  const unit = title ?? /\/([^/;\s]+)[;)]/.exec(loaded ?? "")?.[1] ?? unitInCommand(hints.command) ?? hints.unit;
  if (unit === undefined || (loaded === undefined && active === undefined)) return undefined;
  const exit = /\(code=\w+, (?:status|signal)=([\w/]+)\)/;
  const body = withoutGaps({
    format: "systemctl-status" as const,
    unit: unit.replace(/\.service$/, ""),
    load: loaded?.split(" ")[0],
    enablement: /; ([a-z-]+)[;)]/.exec(loaded ?? "")?.[1],
    ...readActive(active ?? ""),
    exitStatus: (exit.exec(fields.get("Main PID") ?? "") ?? exit.exec(fields.get("Process") ?? ""))?.[1],
  });
  return { body, end };
};
