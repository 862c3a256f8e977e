import { Z_BUF_ERROR, Z_NO_FLUSH, Z_OK, Z_STREAM_END, zlibInflate, zlibInflateInit2, ZStream } from "pako";
import { ByteReader, type Bytes } from "../byte-reader.ts";
import { corrupt, truncated } from "../errors.ts";

const OUTPUT_BYTES = 256 * 1024;
/** zlib's way to say "the largest window, in a gzip frame". */
const GZIP_WINDOW_BITS = 15 + 16;

/** The inflater for platforms that bring none. pako is a port of zlib, so it finds the damage that Node.js finds. */
export async function* portableGunzip(bytes: Bytes): Bytes {
  const reader = new ByteReader(bytes);
  const stream = new ZStream();
  const refill = async () => {
    if (stream.avail_in > 0) return true;
    const input = await reader.next();
    if (input) Object.assign(stream, { input, next_in: 0, avail_in: input.length });
    return input !== undefined;
  };
  // Members may follow one another. bsdtar pads what it writes to a pipe with zeros.
  do yield* inflateMember(stream, refill);
  while ((await refill()) && stream.input[stream.next_in] !== 0);
}

async function* inflateMember(stream: ZStream, refill: () => Promise<boolean>): Bytes {
  zlibInflateInit2(stream, GZIP_WINDOW_BITS);
  for (;;) {
    const hasInput = await refill();
    if (stream.avail_out === 0) {
      Object.assign(stream, { output: new Uint8Array(OUTPUT_BYTES), next_out: 0, avail_out: OUTPUT_BYTES });
    }
    const start = stream.next_out;
    const status = zlibInflate(stream, Z_NO_FLUSH);
    if (stream.next_out > start) yield stream.output.subarray(start, stream.next_out);
    if (status === Z_STREAM_END) return;
    if (status !== Z_OK && status !== Z_BUF_ERROR) throw corrupt("gzip data", stream.msg);
    if (!hasInput && stream.next_out === start) throw truncated("gzip data");
  }
}
