import { withoutGaps } from "../../records.ts";

// Kubectl's spellings of values, turned into the API's. What is not shown, or not shown whole, is `undefined`.

/** The pattern of an age. */
export const AGE = String.raw`(?:\d{1,5}[smhdy]){1,3}|<unknown>|<invalid>`;

/** Like `withoutGaps`, but `undefined` if nothing is left. */
export function ifAny<Fields extends object>(fields: Fields): Fields | undefined {
  const kept = withoutGaps(fields);
  return Object.keys(kept).length > 0 ? kept : undefined;
}

export function nonEmpty<Item>(items: Item[] | undefined): Item[] | undefined {
  return items?.length ? items : undefined;
}

/** The text, unless it is empty or a placeholder such as `<none>`. */
export function shown(text: string | undefined): string | undefined {
  return !text || (text.startsWith("<") && /^<[a-z ]+>$/.test(text)) ? undefined : text;
}

export function integer(text: string | undefined): number | undefined {
  return text !== undefined && /^-?\d{1,15}$/.test(text) ? Number(text) : undefined;
}

/** A count that the API leaves out when it is zero. */
export function positive(text: string | undefined): number | undefined {
  return integer(text) || undefined;
}

export function oneOf(text: string | undefined, allowed: readonly string[]): string | undefined {
  return text !== undefined && allowed.includes(text) ? text : undefined;
}

/** `key=value` entries as a map; other entries are skipped. */
export function labelsOf(entries: readonly string[]): Record<string, string> | undefined {
  const labels = entries.filter((entry) => LABEL.test(entry)).map((entry) => entry.split("=") as [string, string]);
  return labels.length > 0 ? Object.fromEntries(labels) : undefined;
}

export const LABEL = /^\w[\w./-]*=(?:[\w.-]*\w)?$/;

/** The equalities of a selector such as `app=web,tier=front`. */
export function selectorOf(text: string | undefined): Record<string, string> | undefined {
  return labelsOf(text?.split(",") ?? []);
}

const ACCESS_MODES = new Map([
  ["RWO", "ReadWriteOnce"],
  ["ROX", "ReadOnlyMany"],
  ["RWX", "ReadWriteMany"],
  ["RWOP", "ReadWriteOncePod"],
]);

/** Several modes are printed in a fixed order and not in the object's, so only a single one is given. */
export function accessModesOf(text: string | undefined): string[] | undefined {
  const mode = ACCESS_MODES.get(text ?? "");
  return mode ? [mode] : undefined;
}

/** The pattern of a time in a description. */
export const TIME = String.raw`[A-Z][a-z]{2}, \d\d [A-Z][a-z]{2} \d{4} \d\d:\d\d:\d\d [+-]\d{4}`;
const WHOLE_TIME = new RegExp(`^${TIME}$`);

/** `Sat, 18 Jun 2022 21:40:11 -0700` in UTC. The year 1 is how Go prints a time that is not set. */
export function timestampOf(text: string | undefined): string | undefined {
  if (!text || !WHOLE_TIME.test(text) || text.includes(" 0001 ")) return undefined;
  const time = Date.parse(text);
  return Number.isNaN(time) ? undefined : `${new Date(time).toISOString().slice(0, 19)}Z`;
}
