import { buffer } from "node:stream/consumers";
import { gunzipSync } from "node:zlib";
import { analyzeInputs, redactInputs } from "@ksbundle/analyzer";
import { type BundleInput, readBundle } from "@ksbundle/bundle";
import { openPath } from "@ksbundle/bundle/node";
import type { Finding, Report } from "@ksbundle/matcher";
import { newMap, type PseudonymMap, reveal } from "@ksbundle/pseudonyms";

export function inputOf(content: string | Uint8Array, name = "in"): BundleInput {
  const bytes = Buffer.from(content);
  return { name, size: bytes.length, bytes: ReadableStream.from([bytes]) };
}

export async function pseudonymised(inputs: BundleInput[], known = newMap()) {
  const chunks: Uint8Array[] = [];
  const { pseudonyms } = await redactInputs(inputs, (chunk) => void chunks.push(chunk), { pseudonyms: known });
  if (!pseudonyms) throw new Error("no map came back");
  const copy = Buffer.concat(chunks);
  // The whole tar, with its headers.
  return { ...pseudonyms, copy, tar: gunzipSync(copy).toString("latin1") };
}

function outline({ signature, severity, confidence, subjects, effects }: Finding): string {
  const names = subjects.map(({ kind, namespace, name }) => `${kind} ${namespace}/${name}`).sort();
  return `${signature} ${severity} ${confidence} ${names.join()} [${effects.map(outline).sort().join()}]`;
}

/** The tree of findings, with a map in real names. */
export function treeOf(report: Report, map?: PseudonymMap) {
  const { verdict, findings, resolved, cluster }: Report = map
    ? JSON.parse(reveal(JSON.stringify(report), map).text)
    : report;
  return {
    verdict,
    findings: findings.map(outline).sort(),
    resolved: resolved.map(outline).sort(),
    counts: cluster.counts,
  };
}

/** Plain searches that share nothing with the product's: the names as given, and whatever looks like a private address. */
export async function leftIn(tar: string, paths: readonly string[], names: readonly string[]): Promise<string[]> {
  const address =
    /(?<![\d.])(?:10\.\d+|192\.168|172\.(?:1[6-9]|2\d|3[01]))\.\d+\.\d+(?!\d)|(?<![\w:])(?:[\da-f]{2}:){5}[\da-f]{2}(?![\w:])|\b(?:fe80|fd[\da-f]{2}):[\da-f:]{9,}/g;
  const addresses = new Set<string>();
  for (const path of paths) {
    for await (const item of readBundle(await openPath(path))) {
      if (item.type !== "entry") continue;
      const text = (await buffer(item.bytes)).toString("latin1");
      for (const [found] of text.matchAll(address)) if (!/^(..)(:\1){5}$/.test(found)) addresses.add(found);
    }
  }
  const lower = tar.toLowerCase();
  const dashed = lower.match(/(?<!\d)\d+-\d+-\d+-\d+/g)?.map((each) => each.replaceAll("-", ".")) ?? [];
  return [
    ...names.filter((name) => lower.includes(name.toLowerCase())),
    ...new Set([...(lower.match(address) ?? []), ...dashed].filter((each) => addresses.has(each))),
  ];
}

/** What the desk concludes from the copy, beside what the site would from the originals. */
export async function roundTrip(paths: readonly string[]) {
  const open = () => Promise.all(paths.map(openPath));
  const result = await pseudonymised(await open());
  const [original, copied] = [await analyzeInputs(await open()), await analyzeInputs([inputOf(result.copy)])];
  return { ...result, original, copied, expected: treeOf(original), actual: treeOf(copied, result.map) };
}
