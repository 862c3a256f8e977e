import type { Placement } from "./layout.ts";

/** A redacted copy lists here, one a line, the files of its original that could not be read whole. */
export const LOST_FILES = "ksbundle-lost-files.txt";

/** Without it, the copy of a damaged bundle would pass for a whole one. */
export function placeLostFiles(path: string): Placement | undefined {
  if (!path.endsWith(`/${LOST_FILES}`)) return undefined;
  const detail = {
    en: "the files that it lists could not be read when this copy was made, and are missing",
    zh: "其中列出的文件在生成此副本时无法读取，因此缺失",
  };
  return {
    auxiliary: true,
    describe: () => ({
      problems: [{ type: "problem", path: LOST_FILES, reason: "not-collected", detail, essential: true }],
    }),
  };
}
