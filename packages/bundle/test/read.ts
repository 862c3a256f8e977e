import { type BundleInput, type Entry, type Limits, type Origin, type Problem, readBundle } from "../src/index.ts";
import { gunzip } from "../src/node/gunzip.ts";
import type { Decompress } from "../src/types.ts";

export const PLATFORMS: [string, Decompress | undefined][] = [
  ["Node", gunzip],
  ["a browser", undefined],
];

export function inputOf(content: string | Uint8Array, { name = "in", chunkSize = 65_536, ...rest } = {}): BundleInput {
  const whole = Buffer.from(content);
  async function* bytes() {
    for (let start = 0; start < whole.length; start += chunkSize) yield whole.subarray(start, start + chunkSize);
  }
  return { name, bytes: bytes(), gunzip, ...rest };
}

export async function read(input: BundleInput | string | Uint8Array, limits?: Partial<Limits>) {
  const texts: Record<string, string> = {};
  const entries: Record<string, Entry> = {};
  const problems: (Omit<Problem, "detail"> & { detail: string })[] = [];
  const origins: Origin[] = [];
  const isContent = typeof input === "string" || input instanceof Uint8Array;
  for await (const item of readBundle(isContent ? inputOf(input) : input, limits)) {
    if (item.type === "problem") problems.push({ ...item, detail: item.detail.en });
    else if (item.type === "origin") origins.push(item);
    else {
      const chunks = [];
      for await (const chunk of item.bytes) chunks.push(chunk);
      texts[item.path] = Buffer.concat(chunks).toString();
      entries[item.path] = item;
    }
  }
  return { texts, entries, problems, origins };
}
