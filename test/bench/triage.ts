// An inbox of the lab's bundles, each pair made a cluster of its own, so that comparing is measured too.
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";

const SCENARIOS = ["haproxy-single-backend", "healthy-after-outage", "nfs-helper-missing", "ten-faults"];
const REPORT_USAGE = `data:text/javascript,import { isMainThread } from "node:worker_threads";
  if (isMainThread) process.on("exit", () => console.error("\\n" + JSON.stringify(process.resourceUsage())))`.replace(
  "\n",
  "",
);

function writeInbox(folder, count) {
  const tars = SCENARIOS.map((name) => gunzipSync(readFileSync(`bundles/lab/${name}/master2.tgz`)).toString("latin1"));
  mkdirSync(folder);
  for (let index = 0; index < count; index++) {
    const site = (index >> 1).toString(16).padStart(8, "0");
    // Of the same length, so that the tar stays valid.
    const tar = tars[index % tars.length].replace(/(?<="uid": ")[\da-f]{8}/g, site);
    writeFileSync(join(folder, `${site}-${index}.tgz`), gzipSync(Buffer.from(tar, "latin1"), { level: 1 }));
  }
  return folder;
}

function run(cli, words) {
  const start = performance.now();
  const { status, stderr } = spawnSync(process.execPath, ["--import", REPORT_USAGE, cli, ...words], {
    stdio: ["ignore", "ignore", "pipe"],
  });
  if (![0, 1].includes(status)) throw new Error(`${words.join(" ")} ended with ${status}: ${stderr}`);
  const { maxRSS, userCPUTime, systemCPUTime } = JSON.parse(stderr.toString().trim().split("\n").at(-1));
  const memory = `${Math.round((maxRSS * 1024) / 1e6)} MB`;
  return { seconds: (performance.now() - start) / 1000, cpu: (userCPUTime + systemCPUTime) / 1e6, memory };
}

/** Rows of the benchmark's table. */
export function* triageAgainstOneByOne(cli, count) {
  const scratch = mkdtempSync(join(tmpdir(), "ksbundle-bench-"));
  const triage = (inbox, expected) => {
    const measured = run(cli, ["triage", inbox, "--output", `${inbox}.out`]);
    const { reports } = JSON.parse(readFileSync(`${inbox}.out/index.json`, "utf8"));
    if (reports.length !== expected) throw new Error(`${expected} bundles gave ${reports.length} reports`);
    return measured;
  };
  const time = (seconds) => `${seconds.toFixed(1)} s`;
  try {
    const [inbox, fewer] = [writeInbox(join(scratch, "all"), count), Math.ceil(count / 4)];
    const whole = triage(inbox, count);
    const alone = readdirSync(inbox).map((name) => run(cli, ["analyze", join(inbox, name)]));
    const against = (measure) => {
      const baseline = alone.reduce((sum, each) => sum + each[measure], 0);
      return [time(whole[measure]), time(baseline), (whole[measure] / baseline).toFixed(2)];
    };
    yield [`triage of ${count} bundles, against one by one`, ...against("seconds"), whole.memory, "0.6 times"];
    yield ["the same in CPU time", ...against("cpu"), "", ""];
    const again = triage(inbox, count);
    yield ["the same again, with nothing new", time(again.seconds), "", "", again.memory, ""];
    const part = triage(writeInbox(join(scratch, "fewer"), fewer), fewer);
    yield [`triage of ${fewer} bundles`, time(part.seconds), "", "", part.memory, `the memory of ${count}`];
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
