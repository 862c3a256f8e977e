import { decodeStream } from "@ksbundle/text";
import type { Bytes } from "./byte-reader.ts";
import { Catalog } from "./catalog.ts";
import { Census } from "./census.ts";
import { BundleError, Damage } from "./errors.ts";
import { Ledger } from "./ledger.ts";
import { formatSize, LIMIT_FLAGS, type Limits, withDefaults } from "./limits.ts";
import { cutLongLines } from "./long-lines.ts";
import { isOwnReport } from "./own-report.ts";
import { baseName, isLitter, joinPath } from "./paths.ts";
import type { BundleInput, BundleItem, Problem } from "./types.ts";
import { type TextFile, Unpacker } from "./unpack.ts";

const ARCHIVE_NAME = /\.(tgz|txz|zip|tar(\.[gx]z)?)$/;
const EMPTY: Problem = {
  type: "problem",
  reason: "empty",
  detail: { en: "it is empty", zh: "内容为空" },
  essential: true,
};
const OWN_REPORT: Problem = {
  type: "problem",
  reason: "own-report",
  detail: {
    en: "it is a report of ksbundle, which is no evidence, and was passed over",
    zh: "这是 ksbundle 自己的报告，不能作为证据，已跳过",
  },
};

/**
 * Streams the text files of an archive, a folder or a paste. Damage is an item and not an error; a `BundleError`
 * is thrown, here or by an entry's bytes, only for an input that cannot be opened or is refused at a limit.
 */
export async function* readBundle(input: BundleInput, limits: Partial<Limits> = {}): AsyncGenerator<BundleItem> {
  const ledger = new Ledger(input.name, withDefaults(limits));
  const census = new Census();
  const catalog = new Catalog(input, census);
  const secrets: string[] = [];
  let isEmpty = true;
  for await (const found of findFiles(input, ledger)) {
    if (found.type === "problem") {
      if (found.path) census.notePresent(found.path);
      if (found.reason !== "unreadable" && !found.essential) yield found;
      else if (found.path) yield catalog.place(found.path).auxiliary ? { ...found, auxiliary: true } : found;
      else yield found.essential ? found : readFailure(input, found, isEmpty);
      isEmpty = false;
      continue;
    }
    if (found.head.length > 0) {
      census.notePresent(found.path);
      isEmpty = false;
    } else if (found.path === "") continue;
    else if (ARCHIVE_NAME.test(found.path)) {
      // An archive of nothing still has bytes. Without any, its copying failed.
      if (found.size === 0) yield { ...EMPTY, path: found.path };
      continue;
    }

    const { placed, hints, news } = await catalog.list(found);
    const { auxiliary, sensitive, restore, layout, isOfHost, cluster } = placed;
    for (const item of news) yield item;
    if (sensitive) {
      secrets.push(found.path);
      continue;
    }
    const isReport = !auxiliary && isOwnReport(found.head);
    if (isReport) yield { ...OWN_REPORT, ...(found.path && { path: found.path }) };
    const content = contentOf(found, ledger);
    const bytes = restore ? rewriteLines(content, restore) : content;
    const path = found.path || baseName(input.name);
    const { size } = found;
    yield { type: "entry", path, size, hints, auxiliary: isReport || auxiliary, layout, isOfHost, cluster, bytes };
  }
  yield* census.missing();
  if (secrets.length > 0) yield secretsProblem(secrets.sort());
  // A command that succeeds leaves its standard error empty.
  if (isEmpty) yield { ...EMPTY, essential: !input.name.endsWith(".stderr") };
}

/** An input that fails from the start cannot be opened; one that fails later is cut short. */
function readFailure(input: BundleInput, { detail }: Problem, isAtStart: boolean): Problem {
  if (isAtStart) throw new BundleError(input.name, detail);
  return {
    type: "problem",
    reason: "truncated",
    detail: { en: `reading stopped early: ${detail.en}`, zh: `读取中途停止：${detail.zh}` },
  };
}

function secretsProblem(paths: string[]): Problem {
  const files = paths.length === 1 ? "a file of Secrets was" : `${paths.length} files of Secrets were`;
  const detail = {
    en: `${files} not read; \`ksbundle redact\` removes them`,
    zh: `未读取 ${paths.length} 个含 Secret 的文件；可用“ksbundle redact”将其去除`,
  };
  return { type: "problem", reason: "sensitive", detail, paths };
}

async function* findFiles(input: BundleInput, ledger: Ledger): AsyncGenerator<TextFile | Problem> {
  const unpacker = new Unpacker(ledger, input.gunzip);
  if ("bytes" in input) {
    ledger.checkSize(input.size ?? 0);
    yield* unpacker.unpackFile({ ...input, path: "", depth: 0, bytes: ledger.meter(input.bytes) });
    return;
  }
  ledger.checkEntries((await input.count?.(ledger.limits.maxEntries)) ?? 0);
  for await (const file of input.files) {
    ledger.countEntry();
    if ("type" in file) yield file;
    else if (!isLitter(file.name)) {
      yield* unpacker.unpackFile({ ...file, path: joinPath("", file.name), depth: 0, bytes: ledger.meter(file.bytes) });
    }
  }
}

async function* contentOf({ path, reader }: TextFile, ledger: Ledger): Bytes {
  const { maxLineBytes } = ledger.limits;
  let cuts = 0;
  yield* cutLongLines(reader.take(), maxLineBytes, () => cuts++);
  ledger.throwIfRefused();
  if (cuts === 0) return;
  const lines = cuts === 1 ? "a line was" : `${cuts} lines were`;
  const detail = {
    en: `${lines} cut at ${formatSize(maxLineBytes)}; raise ${LIMIT_FLAGS.maxLineBytes} to read it all`,
    zh: `有 ${cuts} 行在 ${formatSize(maxLineBytes)} 处被截断；调大 ${LIMIT_FLAGS.maxLineBytes} 后可完整读取`,
  };
  ledger.record(path, new Damage("limit", detail));
}

async function* rewriteLines(bytes: Bytes, rewrite: (lines: string) => string): Bytes {
  const encoder = new TextEncoder();
  let rest = "";
  for await (const text of decodeStream(bytes)) {
    const end = text.lastIndexOf("\n") + 1;
    if (end > 0) yield encoder.encode(rewrite(rest + text.slice(0, end)));
    rest = end > 0 ? text.slice(end) : rest + text;
  }
  yield encoder.encode(rewrite(rest));
}
