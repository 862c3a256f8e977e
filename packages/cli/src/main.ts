import { serveJobs } from "@ksbundle/analyzer/node";
import { LocalizedError } from "@ksbundle/text";
import { setFlagsFromString } from "node:v8";
import { isMainThread } from "node:worker_threads";
import { EXIT, UsageError } from "./exit-codes.ts";
import { LANGUAGE, say } from "./language.ts";
import { warn } from "./output.ts";
import { runProgram } from "./program.ts";

function fail(error: unknown): never {
  // yargs wraps what a flag's conversion throws in an error of its own.
  const expected =
    error instanceof UsageError ||
    error instanceof LocalizedError ||
    (error instanceof Error && error.name === "YError");
  if (expected)
    warn((error instanceof LocalizedError ? error.localized[LANGUAGE] : error.message).replaceAll("\0", ""));
  else
    process.stderr.write(
      `ksbundle: ${say("internal fault, please report it", "内部错误，请向我们报告")}\n${error instanceof Error ? (error.stack ?? "") : String(error)}\n`,
    );
  process.exit(expected ? EXIT.badInput : EXIT.internalFault);
}

// Left alone, V8 lets the heap grow to four times what is live. A site's machine may have no such room.
setFlagsFromString("--heap-growing-percent=50");

process.on("uncaughtException", fail);
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  // The reader has what it wanted, as with `| head`.
  if (error.code === "EPIPE") process.exit();
  fail(
    new UsageError(
      say(
        `standard output cannot be written: ${error.code ?? error.message}`,
        `无法写入标准输出：${error.code ?? error.message}`,
      ),
    ),
  );
});

let isFinished = false;
// The threads of `triage` run this same file.
if (isMainThread) runProgram(process.argv.slice(2)).then(() => (isFinished = true), fail);
else serveJobs();

process.on("beforeExit", () => {
  // Work that waits for something that never comes would end with 0, which reads as healthy.
  if (!isFinished) fail(new Error("the work stopped before its end"));
  // All output is written by now, and Node.js need not take its heap apart.
  process.exit();
});
