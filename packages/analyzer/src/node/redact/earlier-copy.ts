import { createHash } from "node:crypto";
import { basename, resolve } from "node:path";
import { constants, gunzipSync } from "node:zlib";
import { GROUP_AT, OWNER, OWNER_AT } from "../../copy/archive-writer.ts";

/** Whether a file that begins so is a redacted copy: of any input, or of the one that `group` stands for. */
export function isCopy(head: Buffer, group = ""): boolean {
  try {
    const header = gunzipSync(head.subarray(0, 4096), { finishFlush: constants.Z_SYNC_FLUSH }).toString("latin1");
    return header.startsWith(OWNER, OWNER_AT) && header.startsWith(group, GROUP_AT);
  } catch {
    return false;
  }
}

/** A bundle is named after its host, and a guess could be tried on its hash. So with pseudonyms that is cut to a byte. */
export function groupOf(inputPaths: readonly string[], hidesNames: boolean): string {
  const names = inputPaths.map((path) => basename(resolve(path))).join("/");
  return `copy-${createHash("sha256")
    .update(names)
    .digest("hex")
    .slice(0, hidesNames ? 2 : 8)}`;
}
