import type { Format } from "../../../format.ts";
import { withoutGaps } from "../../../records.ts";
import type { Span } from "../../../types/common.ts";
import { at, listAt, readJson, stringAt } from "../json.ts";
import { keyAndValue, scan, lineSpan, textAt, toBoolean } from "../scan.ts";

/** Keys that only `docker info` has, so that an excerpt or the result of `grep` can start with them. */
const OWN_KEY =
  /^(?:Server Version|Storage Driver|Backing Filesystem|Supports d_type|Logging Driver|Cgroup Driver|Docker Root Dir):/;
const OPENING = /^(?:Client:(?:$|\s+Docker)|Server:$|Containers:\s+\d+$)/;
const CLIENT_KEY = /^(?:Debug Mode|Containers):\s+\w+$/;
/** An item of a list such as the registries or the security options. */
const ITEM = /^[\w./:=[\]-]+$/;
/** The block ends with the last of these, so that the fields of whatever follows an excerpt are left alone. */
const FAMILIAR_KEY =
  /^(?:Client|Server|Debug Mode|Containers|Images|Cgroup Version|Native Overlay Diff|Swarm|Runtimes|Default Runtime|Init Binary|Security Options|Total Memory|(?:Insecure )?Registries|Registry Mirrors|Live Restore Enabled|Product License|Firewall Backend|WARNING)$/;
const FOREIGN_KEY = /^(?:error|fatal|failed|Client$)/i;
const LOOK_AHEAD = 12;

const docker: Format = (lines, start) => {
  const first = textAt(lines, start);
  if (!OWN_KEY.test(first)) {
    if (!OPENING.test(first)) return undefined;
    const ahead = lines.slice(start, start + LOOK_AHEAD).map((line) => line.text.trim());
    if (!ahead.some((text) => OWN_KEY.test(text) || CLIENT_KEY.test(text))) return undefined;
  }

  const fields = new Map<string, string>();
  const warnings: (Span & { message: string })[] = [];
  let isInList = false;
  let end = start;
  scan(lines, start, (text, line, index) => {
    const [key, value = ""] = keyAndValue(text) ?? [];
    if (key === undefined) return isInList && ITEM.test(text);
    if (key === "WARNING") warnings.push({ ...lineSpan(line), message: value });
    else if (index > start && FOREIGN_KEY.test(key)) return false;
    else if (OWN_KEY.test(text) && fields.has(key)) return false;
    if (OWN_KEY.test(text) || FAMILIAR_KEY.test(key)) end = index + 1;
    fields.set(key, value);
    isInList = value === "" || (isInList && key === "Profile");
    return true;
  });
  const body = withoutGaps({
    format: "runtime-info" as const,
    serverVersion: fields.get("Server Version"),
    cgroupDriver: fields.get("Cgroup Driver"),
    storageDriver: fields.get("Storage Driver"),
    rootDirectory: fields.get("Docker Root Dir"),
    supportsDType: toBoolean(fields.get("Supports d_type")),
    warnings: warnings.length > 0 ? warnings : undefined,
  });
  return end > start ? { body, end } : undefined;
};

function cgroupDriverOf(config: unknown): string | undefined {
  const runtime = stringAt(config, "containerd", "defaultRuntimeName") ?? "runc";
  const isSystemd = at(config, "containerd", "runtimes", runtime, "options", "SystemdCgroup");
  if (isSystemd === true || at(config, "systemdCgroup") === true) return "systemd";
  return isSystemd === false ? "cgroupfs" : undefined;
}

const crictl: Format = (lines, start) => {
  const read = readJson(lines, start, /^\{"(?:status":\{"conditions"|cniconfig":|config":\{|features":|golang":)/);
  if (!read) return undefined;
  const block = lines.slice(start, read.end);
  const conditions = listAt(read.value, "status", "conditions").map((item) => {
    const type = stringAt(item, "type") ?? "";
    const reason = stringAt(item, "reason");
    const line = block.find(({ text }) => text.includes(`"${reason ?? type}"`));
    const status = at(item, "status") === true;
    return withoutGaps({
      ...(line ? lineSpan(line) : read.span),
      type,
      status,
      reason,
      message: stringAt(item, "message"),
    });
  });
  if (!conditions.some(({ type }) => type === "RuntimeReady")) return undefined;
  const config = at(read.value, "config");
  const body = withoutGaps({
    format: "runtime-info" as const,
    cgroupDriver: cgroupDriverOf(config),
    storageDriver: stringAt(config, "containerd", "snapshotter"),
    rootDirectory: stringAt(config, "containerdRootDir"),
    sandboxImage: stringAt(config, "sandboxImage"),
    conditions,
  });
  return { body, end: read.end };
};

export const runtimeInfoFormats = [docker, crictl];
