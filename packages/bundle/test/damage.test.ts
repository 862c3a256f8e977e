import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { BundleError } from "../src/index.ts";
import { END_OF_TAR, logLines, tar, tarEntry, tgz, xz, zip } from "./archives.ts";
import { inputOf, PLATFORMS, read } from "./read.ts";

const FILES = { first: logLines(3000, "first"), second: logLines(3000, "second"), third: logLines(3000, "third") };
const ARCHIVES = { tar: tar(FILES), tgz: tgz(FILES), xz: xz(tar(FILES)), zip: zip(FILES), stored: zip(FILES, 0) };

function withByteFlipped(bytes: Buffer, offset: number): Buffer {
  const copy = Buffer.from(bytes);
  copy[offset] ^= 0xff;
  return copy;
}

describe.each(PLATFORMS)("in %s", (_, gunzip) => {
  it.each(Object.entries(ARCHIVES))("a truncated %s gives all before the cut, and one problem", async (_, archive) => {
    const { texts, problems } = await read(inputOf(archive.subarray(0, Math.floor(archive.length * 0.6)), { gunzip }));
    expect(texts.first).toBe(FILES.first);
    expect(texts.second.length).toBeGreaterThan(FILES.second.length / 2);
    expect(FILES.second.startsWith(texts.second)).toBe(true);
    expect(problems).toEqual([{ type: "problem", reason: "truncated", detail: expect.stringContaining("truncated") }]);
  });

  it.each(Object.entries(ARCHIVES))("a %s cut anywhere never passes for whole", async (_, archive) => {
    const property = fc.asyncProperty(fc.integer({ min: 300, max: archive.length - 1100 }), async (length) => {
      const { problems } = await read(inputOf(archive.subarray(0, length), { gunzip }));
      expect(problems.map(({ reason }) => reason)).toEqual(["truncated"]);
    });
    await fc.assert(property, { numRuns: 25 });
  });

  it.each(Object.entries(ARCHIVES))("a %s with any byte changed ends without a crash", async (_, archive) => {
    const property = fc.asyncProperty(fc.nat(archive.length - 1), async (offset) => {
      const result = await read(inputOf(withByteFlipped(archive, offset), { gunzip })).catch((error) => error);
      expect(result instanceof BundleError || result.problems.length + Object.keys(result.texts).length > 0).toBe(true);
    });
    await fc.assert(property, { numRuns: 25 });
  });

  it("a wrong gzip checksum is reported and costs no file", async () => {
    const { texts, problems } = await read(inputOf(withByteFlipped(ARCHIVES.tgz, ARCHIVES.tgz.length - 6), { gunzip }));
    expect(texts).toEqual(FILES);
    expect(problems).toMatchObject([{ reason: "corrupt" }]);
  });

  it("a tgz with a byte of its data changed never passes for whole", async () => {
    const property = fc.asyncProperty(fc.integer({ min: 10, max: ARCHIVES.tgz.length - 1 }), async (offset) => {
      const { problems } = await read(inputOf(withByteFlipped(ARCHIVES.tgz, offset), { gunzip }));
      expect(problems.length).toBeGreaterThan(0);
    });
    await fc.assert(property, { numRuns: 25 });
  });

  it("bytes after a gzip stream cost no file", async () => {
    const { texts } = await read(inputOf(Buffer.concat([ARCHIVES.tgz, Buffer.from("logout\r\n")]), { gunzip }));
    expect(texts).toEqual(FILES);
  });

  it("zeros after a gzip stream, with which bsdtar fills a pipe's last block, are no damage", async () => {
    const { texts, problems } = await read(inputOf(Buffer.concat([ARCHIVES.tgz, Buffer.alloc(9000)]), { gunzip }));
    expect({ texts, problems }).toEqual({ texts: FILES, problems: [] });
  });

  it("a damaged file inside an archive costs only itself", async () => {
    const archive = tgz({ "old.gz": gzipSync(FILES.first).subarray(0, 5000), next: "fine" });
    const { texts, problems } = await read(inputOf(archive, { gunzip }));
    expect(texts.next).toBe("fine");
    expect(problems).toMatchObject([{ path: "old.gz", reason: "truncated" }]);
  });
});

it("a tar cut between two entries is truncated", async () => {
  const { texts, problems } = await read(tarEntry("first", FILES.first));
  expect(texts).toEqual({ first: FILES.first });
  expect(problems).toMatchObject([{ reason: "truncated" }]);
});

it("a tar with a bad header gives what came before it", async () => {
  const bad = withByteFlipped(tarEntry("second", "2"), 3);
  const { texts, problems } = await read(Buffer.concat([tarEntry("first", FILES.first), bad, END_OF_TAR]));
  expect(texts).toEqual({ first: FILES.first });
  expect(problems).toMatchObject([{ reason: "corrupt" }]);
});

it("a corrupt xz is reported", async () => {
  expect((await read(withByteFlipped(ARCHIVES.xz, 100_000))).problems).toMatchObject([{ reason: "corrupt" }]);
});

it("a corrupt member of a zip costs only itself", async () => {
  const { texts, problems } = await read(withByteFlipped(ARCHIVES.zip, ARCHIVES.zip.length >> 1));
  expect([texts.first, texts.third]).toEqual([FILES.first, FILES.third]);
  expect(problems).toMatchObject([{ path: "second", reason: "corrupt" }]);
});

it("a cut zip is not mistaken for the zip stored inside it", async () => {
  const archive = zip({ first: FILES.first, "inner.zip": zip({ inner: "1" }), third: FILES.third }, 0);
  const { texts, problems } = await read(archive.subarray(0, -40_000));
  expect([texts.first, texts["inner.zip/inner"]]).toEqual([FILES.first, "1"]);
  expect(problems).toMatchObject([{ reason: "truncated" }]);
});

it("an encrypted member of a zip is named", async () => {
  const archive = zip({ locked: "1" });
  archive[6] |= 1;
  archive[archive.indexOf("PK\x01\x02") + 8] |= 1;
  expect((await read(archive)).problems).toMatchObject([
    { path: "locked", detail: expect.stringContaining("encrypted") },
  ]);
});

it("a source that fails midway keeps what it gave", async () => {
  async function* bytes() {
    yield Buffer.from(FILES.first);
    throw new Error("input/output error");
  }
  const { texts, problems } = await read({ name: "in", bytes: bytes() });
  expect(texts.in).toBe(FILES.first);
  expect(problems).toMatchObject([{ reason: "truncated", detail: expect.stringContaining("input/output error") }]);
});
