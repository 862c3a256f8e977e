import type { Bytes } from "./byte-reader.ts";
import { Damage } from "./errors.ts";
import { place } from "./layouts/index.ts";
import { Ledger } from "./ledger.ts";
import { formatSize, LIMIT_FLAGS, type Limits, withDefaults } from "./limits.ts";
import { cutLongLines } from "./long-lines.ts";
import { baseName, isLitter, joinPath } from "./paths.ts";
import type { BundleInput, BundleItem, Problem } from "./types.ts";
import { type TextFile, Unpacker } from "./unpack.ts";

/**
 * Streams the text files of an archive, a folder or a paste. Damage is an item and not an error; a `BundleError`
 * is thrown, here or by an entry's bytes, only for an input that cannot be opened or is refused at a limit.
 */
export async function* readBundle(input: BundleInput, limits: Partial<Limits> = {}): AsyncGenerator<BundleItem> {
  const ledger = new Ledger(input.name, withDefaults(limits));
  let isEmpty = true;
  for await (const found of findFiles(input, ledger)) {
    if (found.type === "problem") {
      isEmpty = false;
      yield found;
    } else if (found.path !== "" || (await found.reader.peek(1)).length > 0) {
      isEmpty = false;
      const path = found.path || baseName(input.name);
      const { hints = {}, auxiliary } = place(
        "files" in input ? `${input.ownName ?? baseName(input.name)}/${path}` : path,
      );
      const { size, encoding } = found;
      yield { type: "entry", path, size, hints, encoding, auxiliary, bytes: contentOf(found, ledger) };
    }
  }
  if (isEmpty) yield { type: "problem", reason: "empty", detail: "it is empty" };
}

async function* findFiles(input: BundleInput, ledger: Ledger): AsyncGenerator<TextFile | Problem> {
  const unpacker = new Unpacker(ledger, input.gunzip);
  if ("bytes" in input) {
    ledger.checkSize(input.size ?? 0);
    yield* unpacker.unpack({ ...input, path: "", depth: 0, bytes: ledger.meter(input.bytes) });
    return;
  }
  for await (const file of input.files) {
    ledger.countEntry();
    if ("type" in file) yield file;
    else if (!isLitter(file.name)) {
      yield* unpacker.unpack({ ...file, path: joinPath("", file.name), depth: 0, bytes: ledger.meter(file.bytes) });
    }
  }
}

async function* contentOf({ path, reader, encoding }: TextFile, ledger: Ledger): Bytes {
  const { maxLineBytes } = ledger.limits;
  let cuts = 0;
  yield* cutLongLines(reader.take(), encoding, maxLineBytes, () => cuts++);
  ledger.throwIfRefused();
  if (cuts === 0) return;
  const lines = cuts === 1 ? "a line was" : `${cuts} lines were`;
  const detail = `${lines} cut at ${formatSize(maxLineBytes)}; raise ${LIMIT_FLAGS.maxLineBytes} to read it all`;
  ledger.record(path, new Damage("limit", detail));
}
