import type { Format } from "../../../format.ts";
import { withoutGaps } from "../../../records.ts";
import type { HaproxyDocument } from "../../../types/host.ts";
import { scan, lineSpan, textAt, toNumber } from "../scan.ts";

type Section = HaproxyDocument["sections"][number];

const SECTION =
  /^(?:global|defaults(?:\s+\S+)?|(frontend|backend|listen|resolvers|userlist|peers)\s+([\w.:-]+)(?:\s+(\S*:\d+))?)\s*(?:#.*)?$/;
const DIRECTIVE =
  /^(?:acl|backlog|balance|bind|ca-base|capture|chroot|compression|cookie|cpu-map|crt-base|daemon|default[-_]\w+|description|disabled|enabled|error(?:file|loc)|fullconn|group|[gu]id|hash-type|hold|http-[\w-]+|log(?:-\w+)?|master-worker|max\w+|mode|monitor(?:-uri)?|nameserver|nb(?:proc|thread)|no option|option|peer|pidfile|quiet|redirect|redispatch|re(?:q|sp)\w+|retries|server(?:-template)?|source|spread-checks|ssl-[\w-]+|stats|stick(?:-table)?|tcp-[\w-]+|(?:con|cli|srv)?timeout|tune\.[\w.-]+|ulimit-n|use[-_]\w+|user)(?:\s|$)/;
const LONGEST_PREAMBLE = 40;

export const haproxyConfig: Format = (lines, start) => {
  if (!SECTION.test(textAt(lines, start))) return undefined;
  const sections: Section[] = [];
  let section: Section | undefined;
  let directives = 0;
  /** `default-server check` in `defaults` holds for all sections below, elsewhere for the rest of its own. */
  let checksByDefault = false;
  let checksHere = false;

  const end = scan(lines, start, (text, line, index) => {
    if (directives === 0 && index > start + LONGEST_PREAMBLE) return false;
    if (text.startsWith("#")) return true;
    const heading = SECTION.exec(text);
    if (heading) {
      const [, type, name = "", bind] = heading;
      const isProxy = type === "frontend" || type === "backend" || type === "listen";
      section = isProxy ? { ...lineSpan(line), type, name, binds: bind ? [bind] : [], servers: [] } : undefined;
      if (section) sections.push(section);
      checksHere = checksByDefault;
      return true;
    }
    if (!DIRECTIVE.test(text)) return false;
    directives++;
    const words = text.replace(/#.*/, "").trim().split(/\s+/);
    const [keyword, first = "", target = "", ...options] = words;
    if (keyword === "default-server" && words.includes("check")) {
      checksHere = true;
      checksByDefault ||= !section;
    }
    if (!section) return true;
    section.endLine = line.number;
    if (keyword === "bind") section.binds.push(...first.split(","));
    if (keyword === "default_backend") section.defaultBackend = first;
    if (keyword === "server" && target !== "") {
      const [, host = target, port] = /^(.*):(\d+)$/.exec(target) ?? [];
      section.servers.push(
        withoutGaps({
          ...lineSpan(line),
          name: first,
          address: host.replace(/^\[|\]$/g, ""),
          port: toNumber(port),
          check: options.includes("check") || (checksHere && !options.includes("no-check")),
          disabled: options.includes("disabled") || undefined,
        }),
      );
    }
    return true;
  });
  return directives > 0 ? { body: { format: "haproxy-config", sections }, end } : undefined;
};
