import { createGunzip, type Gunzip, gunzipSync } from "node:zlib";
import { ByteReader, type Bytes } from "../byte-reader.ts";
import { corrupt, truncated } from "../errors.ts";
import { MIB } from "../limits.ts";

const SMALL_INPUT = 32 * 1024;

/** Inflates on the thread pool, a few chunks ahead of the caller, so that inflating and parsing overlap. */
export async function* gunzip(bytes: Bytes): Bytes {
  const reader = new ByteReader(bytes);
  const whole = inflateIfSmall(await reader.peek(SMALL_INPUT));
  if (whole) {
    yield whole;
    return;
  }

  const options = { chunkSize: MIB, readableHighWaterMark: 4 * MIB, writableHighWaterMark: 2 * MIB };
  const inflater = createGunzip(options);
  inflater.on("error", () => undefined);
  const feeding = feed(inflater, reader).catch((error: unknown) => inflater.destroy(error as Error));
  try {
    // The stream's own iterator would drop what is buffered when an error comes.
    for (;;) {
      const chunk = inflater.read() as Buffer | null;
      if (chunk) yield chunk;
      else if (inflater.destroyed || inflater.readableEnded) break;
      else await eventOrClose(inflater, "readable");
    }
    const error: NodeJS.ErrnoException | null = inflater.errored;
    if (error) throw error.code === "Z_BUF_ERROR" ? truncated("gzip data") : corrupt("gzip data", error);
  } finally {
    inflater.destroy();
    await feeding;
  }
}

/** A trip to the thread pool costs more than a small file does. */
function inflateIfSmall(head: Uint8Array): Uint8Array | undefined {
  if (head.length >= SMALL_INPUT) return undefined;
  try {
    return gunzipSync(head);
  } catch {
    return undefined;
  }
}

async function feed(inflater: Gunzip, reader: ByteReader): Promise<void> {
  for await (const piece of pieces(reader)) {
    if (inflater.destroyed) return;
    if (!inflater.write(piece)) await eventOrClose(inflater, "drain");
  }
  inflater.end();
}

/**
 * zlib discards the output of the call that meets damage. Pieces grow from the start, and shrink towards the end
 * where a wrong checksum or trailing bytes stand, so that such a call has little to lose.
 */
async function* pieces(reader: ByteReader): Bytes {
  let last: Uint8Array = new Uint8Array();
  for (;;) {
    const piece = await reader.next(Math.min(MIB, 256 + Math.floor(reader.position / 8)));
    if (!piece) break;
    if (last.length > 0) yield last;
    last = piece;
  }
  while (last.length > 0) {
    const length = Math.ceil(last.length / 4);
    yield last.subarray(0, length);
    last = last.subarray(length);
  }
}

function eventOrClose(stream: Gunzip, event: "readable" | "drain"): Promise<void> {
  return new Promise((resolve) => {
    const done = () => {
      stream.off(event, done).off("close", done);
      resolve();
    };
    stream.on(event, done).on("close", done);
  });
}
