import type { Format } from "../../../format.ts";
import { withoutGaps } from "../../../records.ts";
import type { KubeconfigDocument } from "../../../types/host.ts";
import { scan, lineSpan, textAt } from "../scan.ts";

const SERVER = /^(?:([^\s:]+):(?:\d+:)?\s*)?server:\s+["']?(https?:\/\/[^\s"']+)["']?$/;
const OPENING = /^(?:apiVersion: v1|clusters:|- cluster:|certificate-authority(?:-data)?: \S+)$/;
const OTHER_FIELD =
  /^(?:- )?(?:clusters?|contexts?|current-context|users?|name|namespace|preferences|certificate-authority(?:-data)?|client-(?:certificate|key)(?:-data)?|token(?:File)?|insecure-skip-tls-verify|tls-server-name|proxy-url):(?:\s+\S+)?$|^kind: Config$/;
const LINES_ABOVE_SERVER = 12;

/** A whole kubeconfig, or its `server:` lines as `grep` prints them. */
export const kubeconfig: Format = (lines, start, { command = "" }) => {
  const first = textAt(lines, start);
  const isWhole = OPENING.test(first);
  if (!isWhole && !SERVER.test(first)) return undefined;
  const named = /\s((?:\S*\/)?(?:[\w-]+\.(?:conf|kubeconfig)|\.kube\/config))(?:\s*\||\s*$)/.exec(command)?.[1];
  const servers: KubeconfigDocument["servers"] = [];
  const end = scan(lines, start, (text, line, index) => {
    const [, file = named, url] = SERVER.exec(text) ?? [];
    if (url !== undefined) servers.push(withoutGaps({ ...lineSpan(line), url, file }));
    // Only a few fields stand above the first server; giving up there keeps declining cheap.
    if (servers.length === 0 && index > start + LINES_ABOVE_SERVER) return false;
    return url !== undefined || (isWhole && (index === start || OTHER_FIELD.test(text)));
  });
  return servers.length > 0 ? { body: { format: "kubeconfig", servers }, end } : undefined;
};
