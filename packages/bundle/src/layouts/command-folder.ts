import { ARCHIVE_SUFFIX } from "../paths.ts";
import { asksCluster, commandOfName } from "./command-names.ts";
import type { Layout } from "./layout.ts";

const HOST_NAME = /^[a-z\d]([\w.-]*[a-z\d])?$/i;
const NAME_OF_A_COLLECTION =
  /(^|[-_.])(captures?|bundles?|logs?|out(put)?s?|dumps?|diag\w*|debug|support|collect\w*|commands?|reports?|results?|case|ticket|incident|site|te?mp)\d*($|[-_.])|^(data|files|info|hosts?|nodes|cluster|system|network|journals?|etcd|docker|k8s|kubernetes|kubesphere)$|20\d\d-?[01]\d-?[0-3]\d/i;
/** The last is a pseudonym. */
const SURELY_A_HOST =
  /^\d+(\.\d+){3}$|(master|node|worker|control-?plane|etcd|host|server|k8s)[a-z]*-?\d+$|^host-\d+[a-z]{5}\b/i;

/** Files named after their commands, with `.stderr` beside them, and a folder for each host. */
export const commandFolder: Layout = {
  name: "commands",
  place(path) {
    const folders = path.split("/").slice(1);
    const fileName = folders.pop() ?? "";
    if (fileName === "COMMANDS.tsv") return { auxiliary: true };
    const command = commandOfName(fileName);
    if (!command) return undefined;
    const host = asksCluster(command) ? undefined : hostOf(folders);
    return { hints: { command, host } };
  },
};

/** The top folder of an archive is mostly named after the occasion, so it needs a name that only a host would have. */
function hostOf(folders: string[]): string | undefined {
  const name = folders.at(-1)?.replace(ARCHIVE_SUFFIX, "") ?? "";
  if (!HOST_NAME.test(name) || NAME_OF_A_COLLECTION.test(name)) return undefined;
  const isTop = folders.length < 2 || folders.slice(-2).some((folder) => ARCHIVE_SUFFIX.test(folder));
  return !isTop || SURELY_A_HOST.test(name) ? name : undefined;
}
