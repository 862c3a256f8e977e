import type { Format } from "../../format.ts";
import { nextFilled, nextText } from "../../readers/lines.ts";
import { withoutGaps } from "../../records.ts";

const VERSION_LINE = /^(Client|Server) Version: ?(?:version\.Info\{.{0,80}?GitVersion: ?["“”]?)?(v\d+\.\d+[\w.+-]*)/;
const ASIDE = /^(?:Kustomize Version:|WARNING: This version information|Flag --short has been deprecated)/;
const SIDE = /^"?(client|server)Version"?:/;
const STRUCTURE = /^(?:[{}],?$|"?(?:\w+Version|\w*[mM](?:aj|in)or|git\w+|buildDate|compiler|platform)"?:)/;
const MAX_LINES = 50;

/**
 * `kubectl version`, short or with Go's structs.
 *
 *     Client Version: v1.30.2
 *     Server Version: version.Info{Major:"1", Minor:"18", GitVersion:"v1.18.20", …}
 */
export const kubectlVersion: Format = (lines, start) => {
  const versions: Record<string, string | undefined> = {};
  let end = start;
  for (let index: number | undefined = start; index !== undefined; index = nextFilled(lines, end, 1)) {
    const text = lines[index]?.text.trim() ?? "";
    const [, side, version] = VERSION_LINE.exec(text) ?? [];
    if (side ? versions[side] !== undefined : index === start || index > start + 8 || !ASIDE.test(text)) break;
    if (side) versions[side] = version;
    end = index + 1;
  }
  if (end === start) return undefined;
  return { body: withoutGaps({ format: "kubectl-version", client: versions.Client, server: versions.Server }), end };
};

/** `kubectl version -o json` and `-o yaml`. */
export const kubectlVersionData: Format = (lines, start) => {
  const first = lines[start]?.text.trim() ?? "";
  if (!SIDE.test(first === "{" ? nextText(lines, start + 1) : first)) return undefined;
  const versions: Record<string, string | undefined> = {};
  let side = "";
  let end = start;
  for (; end < start + MAX_LINES; end++) {
    const text = lines[end]?.text.trim() ?? "";
    if (!STRUCTURE.test(text) || (text === "{" && end > start)) break;
    side = SIDE.exec(text)?.[1] ?? side;
    versions[side] ??= /^"?gitVersion"?: *"?(v[\w.+-]+)/.exec(text)?.[1];
  }
  const { client, server } = versions;
  return (client ?? server) ? { body: withoutGaps({ format: "kubectl-version", client, server }), end } : undefined;
};
