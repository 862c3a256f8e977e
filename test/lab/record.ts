// record.ts VERSION SCENARIO...: copies the last run's bundles into bundles/lab, without what they say of this machine.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { hostname, release, tmpdir } from "node:os";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { bundlesIn, MACHINE_FILES, unpackedText } from "./verdicts.ts";

interface Manifest {
  commands: { file: string }[];
}

const PROJECT = fileURLToPath(new URL("../../", import.meta.url));
const BOOT_ID = readFileSync("/proc/sys/kernel/random/boot_id", "utf8").trim();
/** Nodes report these, and share them with the machine. */
const STAND_INS: [string, string][] = [
  [release(), "6.1.0".padEnd(release().length, "0")],
  [BOOT_ID, BOOT_ID.replace(/\w/g, "0")],
  [BOOT_ID.replaceAll("-", ""), "0".repeat(32)],
];
const TRACES = [hostname(), PROJECT, "ksbundle-lab", readFileSync("/proc/cmdline", "utf8").trim()];

/** Returns the files that remain. */
function removeMachine(top: string): string[] {
  const manifest = JSON.parse(readFileSync(join(top, "manifest.json"), "utf8")) as Manifest;
  manifest.commands = manifest.commands.filter(({ file }) => !MACHINE_FILES.test(file));
  writeFileSync(join(top, "manifest.json"), JSON.stringify(manifest, null, 2));
  const files = manifest.commands
    .flatMap(({ file }) => [file, `${file}.stderr`])
    .filter((file) => existsSync(join(top, file)));
  for (const path of files.map((file) => join(top, file))) {
    const text = readFileSync(path, "utf8");
    writeFileSync(
      path,
      STAND_INS.reduce((result, [real, standIn]) => result.replaceAll(real, standIn), text),
    );
  }
  return ["manifest.json", ...files];
}

function record(bundle: string, target: string): void {
  const folder = mkdtempSync(join(tmpdir(), "record-"));
  try {
    execFileSync("tar", ["-xzf", bundle, "-C", folder]);
    const [top = ""] = readdirSync(folder);
    const members = removeMachine(join(folder, top)).map((file) => join(top, file));
    execFileSync("tar", ["-czf", target, "-C", folder, ...members]);
  } finally {
    rmSync(folder, { recursive: true });
  }
  const words = new Set(unpackedText(target).split(/[^\w-]+/));
  const trace = TRACES.find((each) => (/^[\w-]+$/.test(each) ? words.has(each) : unpackedText(target).includes(each)));
  if (trace === undefined) return;
  rmSync(target);
  throw new Error(`${bundle} holds "${trace}", so it was not recorded.`);
}

const [version = "", ...scenarios] = process.argv.slice(2);
for (const scenario of scenarios) {
  const bundles = bundlesIn(join(PROJECT, ".lab", version, scenario));
  const target = join(PROJECT, "bundles/lab", scenario);
  rmSync(target, { recursive: true, force: true });
  mkdirSync(target, { recursive: true });
  for (const bundle of bundles) record(bundle, join(target, basename(bundle)));
}
