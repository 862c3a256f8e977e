import { BundleError } from "@ksbundle/bundle";
import { describeFileError } from "@ksbundle/bundle/node";
import { randomUUID } from "node:crypto";
import { createWriteStream, openSync, rmSync } from "node:fs";
import { chmod, chown, rename } from "node:fs/promises";
import { dirname, join } from "node:path";
import type { Writable } from "node:stream";
import { finished } from "node:stream/promises";
import type { Output } from "./check.ts";

/** A file beside an output, which takes its place only when it is whole and on the disk. */
export class Draft {
  readonly path: string;
  readonly stream: Writable;
  readonly #output: Output;

  constructor(output: Output, modeIfNew: number) {
    this.#output = output;
    this.path = join(dirname(output.realPath), `.ksbundle-${randomUUID()}.partial`);
    const fd = openSync(this.path, "wx", output.older ? 0o600 : modeIfNew);
    this.stream = createWriteStream(this.path, { fd, flush: true }).on("error", () => undefined);
    process.once("exit", this.discard);
  }

  /** Waits for the stream's end. */
  async commit(): Promise<void> {
    await finished(this.stream);
    const { realPath, older } = this.#output;
    if (older) {
      // Only root may give a file away, and a USB stick knows neither owners nor modes.
      await chown(this.path, Number(older.uid), Number(older.gid)).catch(() => undefined);
      await chmod(this.path, Number(older.mode) & 0o777).catch(() => undefined);
    }
    await rename(this.path, realPath);
  }

  /** Synchronous, so that a signal handler can call it and exit. After `commit` it does nothing. */
  readonly discard = (): void => {
    process.off("exit", this.discard);
    rmSync(this.path, { force: true });
  };
}

/** Lets `write` fill a draft and end its stream. After an error or an abort nothing is left, and an older file stays. */
export async function writeWhole<Result>(
  output: Output,
  { modeIfNew = 0o666, signal }: { modeIfNew?: number; signal?: AbortSignal },
  write: (draft: Draft) => Result | Promise<Result>,
): Promise<Result> {
  let draft: Draft | undefined;
  const discard = () => draft?.discard();
  signal?.addEventListener("abort", discard);
  try {
    signal?.throwIfAborted();
    draft = new Draft(output, modeIfNew);
    const result = await write(draft);
    await draft.commit();
    return result;
  } catch (error) {
    signal?.throwIfAborted();
    // Reading turns its own failures into problems, so a failed system call is the output's.
    throw error instanceof Error && "syscall" in error ? cannotWrite(output.name, error) : error;
  } finally {
    signal?.removeEventListener("abort", discard);
    draft?.stream.destroy();
    discard();
  }
}

export function cannotWrite(name: string, error: unknown): BundleError {
  const { en, zh } = describeFileError(error);
  return new BundleError(name, { en: `cannot be written: ${en}`, zh: `无法写入：${zh}` });
}
