import { BundleError } from "@ksbundle/bundle";
import type { Document } from "@ksbundle/parser";
import type { LogReader } from "./load.ts";

/** The first batches of documents endanger no heap, and a paste is spared the loading of `node:v8`. */
const WATCHED_FROM = 2;
const PACKED_FROM = 1 << 25;
/** What an object takes at most, by the time that it is diagnosed. */
const OBJECT_BYTES = 8192;
/** Of that, what it does not take yet while the input is read. */
const DIAGNOSIS_BYTES = 2560;
const FULL = 0.8;
/** V8's limit counts the young generation, in which nothing stays. */
const YOUNG_GENERATION = 48 * 2 ** 20;
/** A page cannot ask for its heap's size. */
const PAGE_HEAP = 2 ** 31;

/** Absent in a page. */
const node = (globalThis as Partial<typeof globalThis>).process;

/** Keeps what is read of all inputs within the heap, whose overflow would end the program without a useful word. */
export class Room {
  #admitted = 0;
  #objects = 0;
  #jsonCharacters = 0;
  #unpacked: { packed: Uint8Array; text: string } | undefined;

  constructor(private readonly logReader?: Pick<LogReader, "matchCount">) {}

  /** Gives the documents as they are to be kept, or refuses the input. */
  admit(documents: readonly Document[], input: string): readonly Document[] {
    for (const document of documents) {
      if (document.format === "kubernetes-json") this.#jsonCharacters += document.text.length;
      if ("objects" in document) this.#objects += document.objects.length;
    }
    if (++this.#admitted > WATCHED_FROM) this.#check(input);
    return this.#jsonCharacters > PACKED_FROM ? documents.map((document) => this.#pack(document)) : documents;
  }

  /** The text of a large list takes more room than its objects, and few of its lines are read again. */
  #pack(document: Document): Document {
    const zlib = node?.getBuiltinModule("node:zlib");
    if (!zlib || document.format !== "kubernetes-json") return document;
    const { text, ...rest } = document;
    const packed = new Uint8Array(zlib.deflateRawSync(text, { level: 1 }));
    const get = () => {
      if (this.#unpacked?.packed !== packed) this.#unpacked = { packed, text: zlib.inflateRawSync(packed).toString() };
      return this.#unpacked.text;
    };
    return Object.defineProperty(rest, "text", { get, enumerable: true }) as Document;
  }

  #check(input: string): void {
    const heap = oldGeneration();
    const { size, used } = heap ?? { size: PAGE_HEAP, used: 0 };
    const count = this.#objects + (this.logReader?.matchCount ?? 0);
    // Very large objects fill the heap before their count shows it.
    if (count * OBJECT_BYTES <= size && used + count * DIAGNOSIS_BYTES <= size * FULL) return;
    const megabytes = Math.round(size / 2 ** 20);
    const setting = heap && `NODE_OPTIONS=--max-old-space-size=${megabytes * 2}`;
    const cause = `does not fit in ${megabytes} MB of memory, at ${count} objects and logged failures in all`;
    throw new BundleError(input, {
      en: `${cause}; give fewer files, or ${setting ? `set ${setting}` : "use the command line"}`,
      zh: `对象和日志报错共 ${count} 个，${megabytes} MB 内存容纳不下；请减少文件，或${setting ? `设置 ${setting}` : "改用命令行"}`,
    });
  }
}

function oldGeneration(): { size: number; used: number } | undefined {
  const v8 = node?.getBuiltinModule("node:v8");
  if (!v8) return undefined;
  const spaces = v8.getHeapSpaceStatistics().filter(({ space_name: name }) => !name.startsWith("new_"));
  const used = spaces.reduce((sum, space) => sum + space.space_used_size, 0);
  return { size: v8.getHeapStatistics().heap_size_limit - YOUNG_GENERATION, used };
}
