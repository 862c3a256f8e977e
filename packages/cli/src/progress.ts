import type { Progress } from "@ksbundle/analyzer";
import { formatSize } from "@ksbundle/bundle";
import { inert } from "@ksbundle/report";

const QUIET_START_MS = 1000;
const REDRAW_MS = 200;
export const ERASE_LINE = "\r\x1b[K";

/** Runs the work with one line of progress on standard error, if that is a terminal and the work takes long. */
export async function withProgress<Result>(
  work: (onProgress?: (progress: Progress) => void) => Promise<Result>,
): Promise<Result> {
  const { stderr } = process;
  if (!stderr.isTTY || process.env.TERM === "dumb") return work();
  const quietUntil = Date.now() + QUIET_START_MS;
  let nextDraw = quietUntil;
  try {
    return await work(({ file, bytes }) => {
      if (Date.now() < nextDraw) return;
      nextDraw = Date.now() + REDRAW_MS;
      // Half the width, since each character may be a wide one.
      const name = inert(file).slice(-Math.max(10, (stderr.columns - 20) / 2));
      stderr.write(`${ERASE_LINE}${formatSize(bytes).padStart(10)}  ${name}`);
    });
  } finally {
    if (nextDraw > quietUntil) stderr.write(ERASE_LINE);
  }
}
