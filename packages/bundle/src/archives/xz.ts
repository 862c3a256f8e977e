import xz from "xz-decompress";
import type { Bytes } from "../byte-reader.ts";
import { corrupt, Damage, messageOf, truncated } from "../errors.ts";

const UNSUPPORTED_OPTIONS = /error code 6$/;

/** The library decodes one stream at a time: a second waits until the first has ended. */
export async function* unxz(bytes: Bytes): Bytes {
  const source = bytes[Symbol.asyncIterator]();
  const input = { hasEnded: false };
  const compressed = new ReadableStream<Uint8Array>(
    {
      async pull(controller) {
        const next = await source.next();
        input.hasEnded = next.done === true;
        if (next.done) controller.close();
        else controller.enqueue(next.value);
      },
    },
    { highWaterMark: 0 },
  );
  const output = new xz.XzReadableStream(compressed).getReader();
  try {
    for (let next = await output.read(); !next.done; next = await output.read()) yield next.value;
  } catch (error) {
    if (UNSUPPORTED_OPTIONS.test(messageOf(error))) {
      throw new Damage("unreadable", {
        en: "the xz data uses a check or filter that ksbundle lacks; unpack it with xz first",
        zh: "xz 数据使用了 ksbundle 不支持的校验或过滤器；请先用 xz 解压",
      });
    }
    throw input.hasEnded ? truncated("xz data") : corrupt("xz data", "it does not decode");
  } finally {
    await output.cancel().catch(() => undefined);
  }
}
