import { isRecord } from "@ksbundle/parser";
import { type Localized, LocalizedError } from "@ksbundle/text";

const FORMAT_VERSION = 1;
const KIND = "ksbundle-pseudonyms";
/** By this a map is kept out of a copy, under any name and in any archive. */
export const MAP_MARK = new RegExp(`"kind"\\s*:\\s*"${KIND}"`);

/** Nothing in such a name means anything to a shell, HTML, JSON or a terminal. */
export const INERT_NAME = /^[a-z\d]+(?:[-_.]+[a-z\d]+)*$/i;
export const PSEUDONYM = /(?:host|domain|user|ns)-\d{2,}[a-z]{5}/;

/** A `label` is a part of a domain name that is replaced only there, as `apps` in `apps.corp.com`. */
export const NAME_KINDS = ["host", "namespace", "user", "domain", "label"] as const;
export type NameKind = (typeof NAME_KINDS)[number];

export interface NameEntry {
  kind: NameKind;
  pseudonym: string;
  /** How the site writes it, where that is in mixed case. */
  spelling?: string;
}

/** What a site keeps for itself. Each table goes from the real thing to its pseudonym. */
export interface PseudonymMap {
  /** In lower case. */
  names: Map<string, NameEntry>;
  /** The site's domains, such as `corp.com`. Their labels are among the names. */
  domains: Set<string>;
  /** By the first three numbers, since the last stays: `10.77.0`. */
  ipv4: Map<string, string>;
  ipv6: Map<string, string>;
  mac: Map<string, string>;
}

/** A map that cannot be used. The message is one line, fit to show as it is. */
export class MapError extends LocalizedError {
  override name = "MapError";

  constructor(file: string, { en, zh }: Localized) {
    const oneLine = (text: string) => text.replace(/\p{Cc}/gu, "?");
    super({ en: oneLine(`${file}: ${en}`), zh: oneLine(`${file}：${zh}`) });
  }
}

const OCTET = String.raw`(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)`;
const SHAPES = {
  ipv4: new RegExp(`^${OCTET}(?:\\.${OCTET}){2}$`),
  ipv6: /^[\da-f]{4}(?::[\da-f]{4}){7}$/,
  mac: /^[\da-f]{2}(?::[\da-f]{2}){5}$/,
};
const WHOLE_PSEUDONYM = new RegExp(`^${PSEUDONYM.source}$`);

export function newMap(): PseudonymMap {
  return { names: new Map(), domains: new Set(), ipv4: new Map(), ipv6: new Map(), mac: new Map() };
}

export function formatMap({ names, domains, ipv4, ipv6, mac }: PseudonymMap): string {
  const tables = Object.entries({ names, ipv4, ipv6, mac }).map(
    ([key, table]) => [key, Object.fromEntries(table)] as const,
  );
  const file: unknown = {
    kind: KIND,
    formatVersion: FORMAT_VERSION,
    domains: [...domains],
    ...Object.fromEntries(tables),
  };
  return `${JSON.stringify(file, null, 2)}\n`;
}

export function parseMap(text: string, fileName: string): PseudonymMap {
  const damaged = (where: string) =>
    new MapError(fileName, {
      en: `is a damaged map of pseudonyms (${where.slice(0, 100)}); restore it from a backup`,
      zh: `化名映射表已损坏（${where.slice(0, 100)}）；请从备份恢复`,
    });
  const file = parseJson(text.replace(/^\ufeff/, ""));
  if (file === undefined && MAP_MARK.test(text)) throw damaged("JSON");
  if (!isRecord(file) || file.kind !== KIND)
    throw new MapError(fileName, {
      en: "is not a map of pseudonyms, and was left as it is",
      zh: "不是化名映射表，未作改动",
    });
  const { formatVersion, domains } = file;
  if (typeof formatVersion === "number" && formatVersion > FORMAT_VERSION)
    throw new MapError(fileName, {
      en: `has formatVersion ${formatVersion}, and this ksbundle reads ${FORMAT_VERSION}; use a newer ksbundle`,
      zh: `formatVersion 为 ${formatVersion}，而当前 ksbundle 只能读取 ${FORMAT_VERSION}；请使用更新的 ksbundle`,
    });
  if (formatVersion !== FORMAT_VERSION) throw damaged("formatVersion");
  if (!Array.isArray(domains) || !domains.every(isName)) throw damaged("domains");

  const table = <Value>(
    key: string,
    isSound: (real: string, value: unknown) => value is Value,
    pseudonymOf: (value: Value) => string,
  ) => {
    const entries = file[key];
    if (!isRecord(entries)) throw damaged(key);
    const checked = new Map<string, Value>();
    const taken = new Set<string>();
    for (const [real, value] of Object.entries(entries)) {
      if (!isSound(real, value) || taken.has(pseudonymOf(value))) throw damaged(`${key}: ${JSON.stringify(real)}`);
      taken.add(pseudonymOf(value));
      checked.set(real, value);
    }
    return checked;
  };
  const addresses = (key: keyof typeof SHAPES) =>
    table(
      key,
      (real, value): value is string => typeof value === "string" && SHAPES[key].test(real) && SHAPES[key].test(value),
      String,
    );
  return {
    names: table("names", isNameEntry, ({ pseudonym }) => pseudonym),
    domains: new Set(domains),
    ipv4: addresses("ipv4"),
    ipv6: addresses("ipv6"),
    mac: addresses("mac"),
  };
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function isName(value: unknown): value is string {
  return typeof value === "string" && INERT_NAME.test(value) && value === value.toLowerCase();
}

function isNameEntry(name: string, entry: unknown): entry is NameEntry {
  if (!isName(name) || !isRecord(entry)) return false;
  const { kind, pseudonym, spelling = name } = entry;
  const isSpelling = typeof spelling === "string" && INERT_NAME.test(spelling) && spelling.toLowerCase() === name;
  return (
    isSpelling &&
    NAME_KINDS.some((each) => each === kind) &&
    typeof pseudonym === "string" &&
    WHOLE_PSEUDONYM.test(pseudonym)
  );
}
