import { triage, type TriageProgress } from "@ksbundle/analyzer/node";
import { BundleError } from "@ksbundle/bundle";
import type { Triage } from "@ksbundle/matcher";
import { inertLine, renderTriageText, triageSteps } from "@ksbundle/report";
import { join } from "node:path";
import { withReading } from "../analysis-flags.ts";
import { analyzeOptionsOf, THRESHOLDS } from "../analyze/run.ts";
import { command } from "../command.ts";
import { EXIT } from "../exit-codes.ts";
import { LANGUAGE, say } from "../language.ts";
import { single, typedPath } from "../options.ts";
import { abortOnSignals, print, usesColour } from "../output.ts";
import { ERASE_LINE } from "../progress.ts";
import { FAIL_ON, IGNORE } from "./analyze.ts";

const MOST_JOBS = 64;
const LOGGED_STEPS = 10;

export const triageCommand = command(
  "triage <folder>",
  say(
    "Analyze an inbox of bundles: a report for each cluster and time, and an index by urgency",
    "批量分析诊断包：每个集群、每个时间一份报告，索引按紧急程度排序",
  ),
  (yargs) =>
    withReading(yargs)
      .positional("folder", {
        type: "string",
        demandOption: true,
        describe: say("Bundles and pastes, at any depth", "存放诊断包和粘贴文本的目录，含各级子目录"),
      })
      .option("output", {
        ...single(
          say("The folder for index.html, index.json and the reports", "存放 index.html、index.json 和报告的目录"),
        ),
        demandOption: true,
      })
      .option("ignore", IGNORE)
      .option("fail-on", FAIL_ON)
      .option("jobs", {
        ...single(say("Bundles to analyze at a time", "同时分析的诊断包个数")),
        defaultDescription: say("one for each core", "每个 CPU 核一个"),
      })
      .example("$0 triage inbox --output reports", "")
      .epilogue(
        say(
          "Run it again as bundles arrive: what is done already is not done again.",
          "收到新的诊断包后可再次运行，已分析过的不会重复分析。",
        ),
      ),
  async (flags) => {
    const [folder, output] = [typedPath(flags.folder), typedPath(flags.output)];
    if (output === "" || output === "-")
      throw new BundleError("--output", { en: "takes the name of a folder", zh: "应为目录名" });
    const threads = threadsOf(flags.jobs);
    const { stdout, stderr } = process;
    const isTerminal = stderr.isTTY && process.env.TERM !== "dumb";
    const { index, reused } = await triage(folder, output, {
      analysis: await analyzeOptionsOf(flags),
      script: new URL(import.meta.url),
      threads,
      signal: abortOnSignals(),
      onProgress: (progress) => stderr.write(progressLine(progress, isTerminal)),
    }).finally(() => isTerminal && stderr.write(ERASE_LINE));
    process.exitCode = exitCodeOf(index, flags.failOn);
    const screen = { colour: usesColour(), width: stdout.isTTY ? stdout.columns : undefined };
    await print(renderTriageText(index, { ...screen, path: join(output, "index.html"), reused }));
  },
);

function threadsOf(typed: string | undefined): number | undefined {
  if (typed === undefined) return undefined;
  if (/^[1-9]\d*$/.test(typed) && Number(typed) <= MOST_JOBS) return Number(typed);
  throw new BundleError("--jobs", {
    en: `takes a number from 1 to ${MOST_JOBS}`,
    zh: `应为 1 到 ${MOST_JOBS} 之间的整数`,
  });
}

/** A terminal gets one line that is redrawn, and a log a line for each tenth of a step. */
function progressLine({ step, done, total, input }: TriageProgress, isTerminal: boolean): string {
  const count = `${triageSteps(LANGUAGE)[step]} ${done}/${total}`;
  // Half the width, since each character may be a wide one.
  if (isTerminal)
    return `${ERASE_LINE}${count}  ${inertLine(input).slice(-Math.max(10, (process.stderr.columns - 24) / 2))}`;
  return done === total || done % Math.max(LOGGED_STEPS, Math.ceil(total / LOGGED_STEPS)) === 0
    ? `ksbundle: ${count}\n`
    : "";
}

/** Of each cluster, the latest report counts. */
function exitCodeOf({ reports, failed }: Triage, threshold: (typeof THRESHOLDS)[number]): number {
  const latest = reports.filter(({ isLatest }) => isLatest);
  const findings = latest.flatMap((report) => report.findings);
  if (findings.some(({ severity }) => threshold === "warning" || severity === threshold)) return EXIT.findings;
  const isOpen = latest.some(({ verdict, sinceLast }) => verdict === "inconclusive" || sinceLast?.unknown.length);
  return isOpen || failed.length > 0 || latest.length === 0 ? EXIT.inconclusive : EXIT.fine;
}
