// Measures the built command against baselines of the same run: `pnpm bench [NAME | ARCHIVE.tgz]...`.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, renameSync } from "node:fs";
import { basename, resolve } from "node:path";
import { triageAgainstOneByOne } from "./triage.ts";
import * as inputs from "./inputs.ts";

const CLI = process.env.KSBUNDLE ?? "dist/ksbundle.mjs";
const CACHE = resolve("node_modules/.cache/ksbundle-bench");
const REPORT_MEMORY = 'data:text/javascript,process.on("exit",()=>console.error("\\n"+process.resourceUsage().maxRSS))';
const ANALYZED = [0, 1, 3];
const REFUSED = [2];

/** Inputs are kept between runs, until a generator changes. */
const EDITION = createHash("sha256")
  .update(["cluster", "inputs", "random"].map((name) => readFileSync(`test/bench/${name}.ts`, "utf8")).join())
  .digest("hex")
  .slice(0, 8);

function cached(name, write) {
  const path = `${CACHE}/${EDITION}-${name}`;
  if (!existsSync(path)) {
    write(`${path}.part`);
    renameSync(`${path}.part`, path);
  }
  return path;
}

function runNode(words, statuses) {
  const start = performance.now();
  const { status, stderr } = spawnSync(process.execPath, words, { stdio: ["ignore", "ignore", "pipe"] });
  if (!statuses.includes(status)) throw new Error(`${words.join(" ")} ended with ${status}: ${stderr}`);
  return { seconds: (performance.now() - start) / 1000, stderr: stderr.toString() };
}

const median = (values) => values.sort((left, right) => left - right)[values.length >> 1];

/** The command and its baseline take turns, so that a busy moment falls on both alike. */
function measure(label, target, paths, { baseline, runs = 3, statuses = ANALYZED } = {}) {
  const command = [CLI, "analyze", ...paths];
  const watched = runNode(["--import", REPORT_MEMORY, ...command], statuses);
  const megabytes = Math.round((Number(watched.stderr.trim().split("\n").at(-1)) * 1024) / 1e6);
  const turns = Array.from({ length: baseline ? runs : 0 }, () => [runNode(command, statuses), runNode(baseline, [0])]);
  const [time, base] = baseline ? [0, 1].map((side) => median(turns.map((turn) => turn[side].seconds))) : [];
  const ratio = baseline ? [`${base.toFixed(3)} s`, (time / base).toFixed(1)] : ["", ""];
  const cells = [label, `${(time ?? watched.seconds).toFixed(2)} s`, ...ratio, `${megabytes} MB`, target];
  console.log(`| ${cells.join(" | ")} |`);
}

function againstInflating(label, target, path) {
  measure(label, target, [path], { baseline: ["test/bench/inflate.js", path] });
}

const BENCHMARKS = {
  journals() {
    const usual = cached("journals.tgz", (path) => inputs.journals(path, "{nfs-helper-missing,ten-faults}", 300e6));
    againstInflating("300 MB of journals, a third errors", "4 times, 300 MB", usual);
    const outage = cached("outage.tgz", (path) => inputs.journals(path, "etcd-quorum-lost", 100e6));
    againstInflating("100 MB of an outage, nearly all errors", "", outage);
  },
  "must-gather"() {
    againstInflating("shaped like a must-gather", "12 times", cached("must-gather.tgz", inputs.mustGather));
  },
  pods() {
    measure("50,000 failing pods with events", "1 GB", [cached("pods.tgz", inputs.failingPods)]);
  },
  line() {
    for (const [name, words] of Object.entries({ English: "the order was saved, ", Chinese: "订单已经保存，" })) {
      measure(`a 140 MB line in ${name}`, "300 MB", [cached(`${name}.log`, (path) => inputs.longLine(path, words))]);
    }
  },
  entries() {
    const path = cached("entries.tgz", inputs.tooManyEntries);
    measure("1,001,000 entries", "refused within seconds", [path], { statuses: REFUSED });
  },
  triage() {
    for (const cells of triageAgainstOneByOne(CLI, Number(process.env.BUNDLES ?? 200)))
      console.log(`| ${cells.join(" | ")} |`);
  },
  paste() {
    measure("a 20 KB paste", "12 times", [cached("paste.txt", inputs.paste)], { baseline: ["-e", "0"], runs: 31 });
  },
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(BENCHMARKS);
const unknown = names.find((name) => !Object.hasOwn(BENCHMARKS, name) && !existsSync(name));
if (unknown) {
  console.error(`${unknown} is no archive, and none of: ${Object.keys(BENCHMARKS).join(" ")}`);
  process.exit(2);
}

// With this set, every start of Node.js reads certificates for longer than it takes otherwise, which flatters the ratios.
delete process.env.NODE_EXTRA_CA_CERTS;
mkdirSync(CACHE, { recursive: true });
console.log("| Input | ksbundle | Baseline | Ratio | Peak memory | Target |\n| --- | --- | --- | --- | --- | --- |");
for (const name of names) {
  if (Object.hasOwn(BENCHMARKS, name)) BENCHMARKS[name]();
  else againstInflating(basename(name), "", name);
}
