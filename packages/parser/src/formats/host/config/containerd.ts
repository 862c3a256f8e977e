import type { Format } from "../../../format.ts";
import { withoutGaps } from "../../../records.ts";
import { scan, toNumber } from "../scan.ts";

const COMMAND = /^cat \S*containerd\/config\.toml$|\bcontainerd config dump$/;
// [plugins."io.containerd.grpc.v1.cri".registry.mirrors."docker.io"]
const TABLE = /^\[+([\w.:*'"/-]+)\]+\s*(?:#.*)?$/;
// config_path = "/etc/containerd/certs.d"
const SETTING = /^([\w.'"/-]+)\s*=\s*(?:["']([^"']*)|(\S*))/;
/** A comment, or a line of a list that has one to an item. */
const OTHER_LINE = /^(?:#|\]$|(["'])[^"']*\1,?$)/;

/** containerd's config.toml. Only a whole file shows what it does not set, so the command must vouch. */
export const containerdConfig: Format = (lines, start, { command = "" }) => {
  if (!COMMAND.test(command)) return undefined;
  const settings = new Map<string, string>();
  let table = "";
  let hasMirrors = false;
  const end = scan(lines, start, (text) => {
    table = TABLE.exec(text)?.[1] ?? table;
    hasMirrors ||= table.includes(".registry.mirrors.");
    const [, key, ...values] = SETTING.exec(text) ?? [];
    if (key !== undefined) settings.set(`${table.replace(/.*\./, "")}.${key}`, values.join(""));
    return key !== undefined || TABLE.test(text) || OTHER_LINE.test(text);
  });
  if (settings.size === 0) return undefined;
  const body = withoutGaps({
    format: "containerd-config" as const,
    version: toNumber(settings.get(".version")),
    hasMirrors,
    registryFolders: settings.get("registry.config_path")?.match(/[^:]+/g) ?? [],
  });
  return { body, end };
};
