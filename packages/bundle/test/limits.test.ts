import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { END_OF_TAR, logLines, tar, tarEntry, tarHeader, tgz, xz, zip } from "./archives.ts";

const MIB = 1024 * 1024;
const folder = mkdtempSync(join(tmpdir(), "ksbundle-limits-"));
const reader = join(folder, "reader.mjs");

beforeAll(() => {
  buildSync({
    entryPoints: [fileURLToPath(new URL("capped-reader.ts", import.meta.url))],
    outfile: reader,
    bundle: true,
    platform: "node",
    format: "esm",
    banner: { js: 'import { createRequire } from "node:module"; const require = createRequire(import.meta.url);' },
  });
});
afterAll(() => rmSync(folder, { recursive: true }));

/** The heap's cap does not cover buffers, so the peak of the whole process is checked too. */
function readCapped(content: Uint8Array, limits = {}, path = "in") {
  writeFileSync(join(folder, "in"), content);
  const argv = ["--max-old-space-size=64", reader, path, JSON.stringify(limits)];
  const input = path === "-" ? content : undefined;
  const result = JSON.parse(execFileSync(process.execPath, argv, { cwd: folder, input, timeout: 50_000 }).toString());
  expect(result.peakMegabytes).toBeLessThan(250);
  return result;
}

/** gzip members in a row unpack to one stream, which makes a huge one cheap to build. */
function repeatedGzip(fill: string | number, mebibytes: number): Buffer {
  return Buffer.concat(Array(mebibytes).fill(gzipSync(Buffer.alloc(MIB, fill))));
}

function hugeTgz(fill: string | number, mebibytes: number): Buffer {
  const header = gzipSync(tarHeader("huge.log", mebibytes * MIB));
  return Buffer.concat([header, repeatedGzip(fill, mebibytes), tgz({ last: "end\n" })]);
}

describe("unpacked size", () => {
  const limits = { maxUnpackedBytes: 16 * MIB };
  const refusal = "in: unpacks to more than 16 MiB; raise --max-size to read it";
  const eightMebibytes = Buffer.alloc(8 * MIB, "line\n");

  it.each([
    ["a gzip bomb", () => repeatedGzip("line\n", 4096)],
    ["a bomb of zeros", () => repeatedGzip(0, 4096)],
    ["a bomb of binary data", () => repeatedGzip(1, 4096)],
    ["a bomb inside a tar", () => tgz({ "a.gz": repeatedGzip("line\n", 4096) })],
    ["a zip whose members add up", () => zip({ a: eightMebibytes, b: eightMebibytes, c: eightMebibytes })],
    ["a gzip bomb inside xz", () => xz(repeatedGzip("line\n", 1024))],
  ])("refuses %s", (_, build) => {
    expect(readCapped(build(), limits).refusal).toBe(refusal);
  });

  it("refuses a file by its header, before reading it", () => {
    expect(readCapped(hugeTgz("line\n", 1024), limits)).toMatchObject({ refusal, bytes: 0 });
  });

  it("counts a byte once, however many layers it passes", () => {
    const content = Buffer.alloc(15 * MIB, "line\n");
    expect(readCapped(tgz({ "a.tar": tar({ a: content }) }), limits)).toMatchObject({ refusal: "", bytes: 15 * MIB });
  });

  it.each(["in", "-"])("streams half a gigabyte from %s in flat memory", (path) => {
    expect(readCapped(hugeTgz("line\n", 512), {}, path)).toMatchObject({ bytes: 512 * MIB + 4, problems: [] });
  });
});

describe("entries", () => {
  it.each([
    ["files", "0"],
    ["links", "2"],
  ])("refuses a million %s", (_, type) => {
    const thousand = gzipSync(Buffer.concat(Array(1000).fill(tarEntry("x", "", type))));
    const { refusal } = readCapped(Buffer.concat(Array(1000).fill(thousand)), { maxEntries: 5000 });
    expect(refusal).toBe("in: holds more than 5000 entries; raise --max-entries to read it");
  });

  it.each([
    ["a tar", (members: Buffer) => members],
    ["a tar in a tar", (members: Buffer) => tgz({ "inner.tgz": members })],
  ])("refuses %s long before it has handed over that many", (_, wrap) => {
    const thousand = gzipSync(Buffer.concat(Array(1000).fill(tarEntry("x", "line\n"))));
    const { refusal, entries } = readCapped(wrap(Buffer.concat(Array(101).fill(thousand))), { maxEntries: 100_000 });
    expect(refusal).toContain("--max-entries");
    expect(entries).toBeLessThanOrEqual(20_000);
  });

  it("reads a tar with just as many as it may have", () => {
    const members = Buffer.concat([...Array(25_000).fill(tarEntry("x", "line\n")), END_OF_TAR]);
    expect(readCapped(gzipSync(members), { maxEntries: 25_000 })).toMatchObject({
      refusal: "",
      entries: 25_000,
      problems: [],
    });
  });

  it("refuses a zip and a folder before their first file", () => {
    const files = { a: "1", b: "2", c: "3" };
    const refused = { refusal: expect.stringContaining("--max-entries"), entries: 0 };
    expect(readCapped(zip(files), { maxEntries: 2 })).toMatchObject(refused);
    mkdirSync(join(folder, "site"));
    for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, "site", name), text);
    expect(readCapped(Buffer.of(), { maxEntries: 2 }, "site")).toMatchObject(refused);
  });

  it("counts across nested archives", () => {
    const inner = zip({ a: "", b: "" });
    expect(readCapped(zip({ x: inner, y: inner }), { maxEntries: 6 })).toMatchObject({ refusal: "", entries: 4 });
    expect(readCapped(zip({ x: inner, y: inner }), { maxEntries: 5 }).refusal).toContain("--max-entries");
  });
});

describe("nesting", () => {
  function nested(depth: number, wrap: (inner: Uint8Array) => Uint8Array): Uint8Array {
    return depth === 0 ? Buffer.from("core\n") : wrap(nested(depth - 1, wrap));
  }

  it.each([
    ["tgz", (inner: Uint8Array) => tgz({ inner })],
    ["zip", (inner: Uint8Array) => zip({ inner })],
    ["gzip", (inner: Uint8Array) => gzipSync(inner)],
    ["xz", xz],
  ])("reads %s eight deep, and refuses nine", (_, wrap) => {
    expect(readCapped(nested(8, wrap))).toMatchObject({ bytes: 5, refusal: "" });
    const { refusal } = readCapped(nested(9, wrap));
    expect(refusal).toBe("in: has archives nested more than 8 deep; raise --max-nesting to read it");
  });
});

describe("line length", () => {
  it("cuts a line of half a gigabyte, and reads on", () => {
    const detail = "a line was cut at 128 MiB; raise --max-line-length to read it all";
    expect(readCapped(hugeTgz("x", 512))).toMatchObject({
      bytes: 128 * MIB + 4,
      problems: [{ path: "huge.log", reason: "limit", detail: { en: detail } }],
    });
  });

  it("leaves a line of the size of a large cluster's pod list", () => {
    expect(readCapped(hugeTgz("x", 90))).toMatchObject({ bytes: 90 * MIB + 4, problems: [] });
  });
});

describe("damage", () => {
  const files = { first: logLines(20_000), second: logLines(20_000) };
  const first = tarEntry("first", files.first);
  const cut = (archive: Buffer) => archive.subarray(0, Math.floor(archive.length * 0.8));
  const blotted = (archive: Buffer) => archive.fill(0xaa, cut(archive).length, cut(archive).length + 40_000);

  it.each([
    ["truncated", "tgz", () => cut(tgz(files))],
    ["truncated", "xz", () => cut(xz(tar(files)))],
    ["truncated", "zip", () => cut(zip(files))],
    ["truncated", "tar that promises gigabytes", () => Buffer.concat([first, tarHeader("x", 4000 * MIB)])],
    ["corrupt", "tgz", () => blotted(tgz(files))],
    ["corrupt", "xz", () => blotted(xz(tar(files)))],
    ["corrupt", "tar with a huge name", () => Buffer.concat([first, tarHeader("x", 4000 * MIB, "L"), END_OF_TAR])],
  ])("ends a %s %s with what it had", (reason, _, build) => {
    const { bytes, problems } = readCapped(build());
    expect(bytes).toBeGreaterThanOrEqual(files.first.length);
    expect(problems).toContainEqual(expect.objectContaining({ reason }));
  });
});
