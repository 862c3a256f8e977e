import type { Format } from "../../../format.ts";
import { withoutGaps } from "../../../records.ts";
import type { RuntimeVersionDocument } from "../../../types/host.ts";
import { at, listAt, readJson, stringAt } from "../json.ts";
import { keyAndValue, scan, textAt } from "../scan.ts";

type Server = NonNullable<RuntimeVersionDocument["server"]>;

const DETAIL =
  /^(?:Version|API version|Go version|Git ?commit|Built|OS\/Arch|Context|Experimental|Package version|Cloud integration|Orchestrator|Build Time)$/i;
const COMPONENT = /^(?:Engine|[a-z][a-z\d-]+)$/;

/** `docker version` and `nerdctl version`. Order alone says whose a `Version` is, so indentation is not needed. */
const docker: Format = (lines, start) => {
  if (!/^(?:Client|Server):(?:$|\s+(?:Docker|Podman|Mirantis))/.test(textAt(lines, start))) return undefined;
  let client: RuntimeVersionDocument["client"];
  let server: Server | undefined;
  let component: string | undefined;

  function takeDetail(key: string, value: string): void {
    const [word] = value.split(/\s/);
    const owner = component === undefined || component === "Engine" ? (server ?? client) : undefined;
    if (key === "Version" && word) {
      if (owner) owner.version = word;
      if (server && component) server.components = { ...server.components, [component]: word };
    } else if (owner && word && /^API version$/i.test(key)) {
      owner.apiVersion = word;
      const minimum = /minimum version ([\d.]+)/.exec(value)?.[1];
      if (server && minimum) server.minimumApiVersion = minimum;
    }
  }

  const end = scan(lines, start, (text, _line, index) => {
    const [key = "", value = ""] = keyAndValue(text) ?? [];
    if (key === "Client" && index === start) client = {};
    else if (key === "Server" && !server) [server, component] = [value ? { name: value } : {}, undefined];
    else if (value === "" && COMPONENT.test(key)) component = key;
    else if (DETAIL.test(key)) takeDetail(key, value);
    else return false;
    return true;
  });
  // `docker info` opens alike, but gives no API version and no platform.
  const isVersion = lines.slice(start, end).some((line) => /^\s*(?:API version|OS\/Arch):/i.test(line.text));
  const answered = server?.version !== undefined || server?.components !== undefined;
  if (!isVersion) return undefined;
  return { body: withoutGaps({ format: "runtime-version", client, server: answered ? server : undefined }), end };
};

const dockerJson: Format = (lines, start) => {
  const read = readJson(lines, start, /^\{"Client":\{/);
  if (!read) return undefined;
  const versions = (side: string) => ({
    version: stringAt(read.value, side, "Version"),
    apiVersion: stringAt(read.value, side, "ApiVersion"),
  });
  const components = listAt(read.value, "Server", "Components").map(
    (each) => [stringAt(each, "Name") ?? "", stringAt(each, "Version") ?? ""] as const,
  );
  const server = withoutGaps({
    name: stringAt(read.value, "Server", "Platform", "Name"),
    ...versions("Server"),
    minimumApiVersion: stringAt(read.value, "Server", "MinAPIVersion"),
    components: components.length > 0 ? Object.fromEntries(components) : undefined,
  });
  const client = withoutGaps(versions("Client"));
  return {
    body: { format: "runtime-version", client, ...(at(read.value, "Server") ? { server } : {}) },
    end: read.end,
  };
};

/** `crictl version`. Its first line is the version of the kubelet's API, not of the client. */
const crictl: Format = (lines, start) => {
  if (!/^(?:Version:\s+0\.1\.0$|RuntimeName:)/.test(textAt(lines, start))) return undefined;
  const fields = new Map<string, string>();
  const end = scan(lines, start, (text) => {
    const [key = "", value = ""] = keyAndValue(text) ?? [];
    if (fields.has(key) || !/^(?:Version|Runtime(?:Name|Version|ApiVersion))$/.test(key)) return false;
    fields.set(key, value);
    return true;
  });
  const name = fields.get("RuntimeName");
  const server = withoutGaps({
    name,
    version: fields.get("RuntimeVersion"),
    apiVersion: fields.get("RuntimeApiVersion"),
  });
  return name === undefined ? undefined : { body: { format: "runtime-version", server }, end };
};

export const runtimeVersionFormats = [docker, dockerJson, crictl];
