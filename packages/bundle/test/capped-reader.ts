// Runs in a child process: reads one input to its end and prints what happened.
import { BundleError, readBundle } from "../src/index.ts";
import { openPath } from "../src/node/index.ts";

const [path, limits] = process.argv.slice(2);
const result = { entries: 0, bytes: 0, problems: [] as unknown[], refusal: "" };
try {
  for await (const item of readBundle(await openPath(path), JSON.parse(limits))) {
    if (item.type === "problem") result.problems.push(item);
    if (item.type !== "entry") continue;
    result.entries++;
    for await (const chunk of item.bytes) result.bytes += chunk.length;
  }
} catch (error) {
  if (!(error instanceof BundleError)) throw error;
  result.refusal = error.message;
}
console.log(JSON.stringify({ ...result, peakMegabytes: process.resourceUsage().maxRSS / 1024 }));
