import { wordsOfError, type Localized } from "@ksbundle/text";
import type { Bytes } from "./byte-reader.ts";
import { BundleError, Damage } from "./errors.ts";
import { formatSize, LIMIT_FLAGS, type Limits } from "./limits.ts";
import { folderOf } from "./paths.ts";
import type { Problem } from "./types.ts";

/**
 * What one input has used of its limits, and the damage met in it. A stream that passes `guard` ends instead of
 * throwing, so every decoder downstream still delivers what it holds.
 */
export class Ledger {
  readonly limits: Limits;
  readonly #input: string;
  readonly #problems: Problem[] = [];
  readonly #damagedPaths = new Set<string>();
  #refusal: BundleError | undefined;
  #entries = 0;
  #bytes = 0;

  constructor(input: string, limits: Limits) {
    this.#input = input;
    this.limits = limits;
  }

  guard(path: string, bytes: Bytes | Uint8Array): Bytes | Uint8Array {
    return bytes instanceof Uint8Array ? bytes : this.#guard(path, bytes);
  }

  async *#guard(path: string, bytes: Bytes): Bytes {
    try {
      yield* bytes;
    } catch (error) {
      this.record(path, error);
    }
  }

  /** `path` is empty for the input itself. */
  record(path: string, error: unknown): void {
    if (error instanceof BundleError) {
      this.#refusal ??= error;
      return;
    }
    const reason = error instanceof Damage ? error.reason : "unreadable";
    // Damage also cuts short whatever was being unpacked from the damaged stream.
    if (reason === "truncated" && this.#isInDamaged(path)) return;
    if (reason !== "limit") this.#damagedPaths.add(path);
    this.#problems.push({ type: "problem", ...(path && { path }), reason, detail: wordsOfError(error) });
  }

  /** Hands over the problems recorded since the last call, or throws if the input was refused. */
  settle(): Problem[] {
    this.throwIfRefused();
    return this.#problems.splice(0);
  }

  throwIfRefused(): void {
    if (this.#refusal) throw this.#refusal;
  }

  /** For a second pass over the same bytes. */
  copy(): Ledger {
    const copy = new Ledger(this.#input, this.limits);
    copy.#entries = this.#entries;
    return copy;
  }

  countEntry(): void {
    this.checkEntries(1);
    this.#entries++;
  }

  /** Refuses at once a folder or a zip that lists too many more. */
  checkEntries(coming: number): void {
    if (this.#entries + coming > this.limits.maxEntries) {
      throw this.#refuse("maxEntries", {
        en: `holds more than ${this.limits.maxEntries} entries`,
        zh: `条目超过 ${this.limits.maxEntries} 个`,
      });
    }
  }

  checkNesting(depth: number): void {
    if (depth > this.limits.maxNesting) {
      throw this.#refuse("maxNesting", {
        en: `has archives nested more than ${this.limits.maxNesting} deep`,
        zh: `压缩包嵌套超过 ${this.limits.maxNesting} 层`,
      });
    }
  }

  /** Also refuses at once a file whose header says that it is too large. */
  checkSize(size: number): void {
    if (size > this.limits.maxUnpackedBytes) {
      const most = formatSize(this.limits.maxUnpackedBytes);
      throw this.#refuse("maxUnpackedBytes", { en: `unpacks to more than ${most}`, zh: `解压后超过 ${most}` });
    }
  }

  /** Counts what a decoder puts out beyond what it was given, so that each unpacked byte counts once. */
  async *meter(bytes: Bytes, countedAlready: () => number = () => 0): Bytes {
    let total = 0;
    let counted = 0;
    for await (const chunk of bytes) {
      total += chunk.length;
      const more = Math.max(0, total - countedAlready() - counted);
      counted += more;
      this.#bytes += more;
      this.checkSize(this.#bytes);
      yield chunk;
    }
  }

  #isInDamaged(path: string): boolean {
    return this.#damagedPaths.has(path) || (path !== "" && this.#isInDamaged(folderOf(path)));
  }

  #refuse(limit: keyof Limits, cause: Localized): BundleError {
    return new BundleError(this.#input, {
      en: `${cause.en}; raise ${LIMIT_FLAGS[limit]} to read it`,
      zh: `${cause.zh}；调大 ${LIMIT_FLAGS[limit]} 后可读取`,
    });
  }
}
