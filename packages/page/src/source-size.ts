import type { Source } from "./protocol.ts";

export function sizeOf(source: Source): number {
  return "content" in source ? source.content.size : source.files.reduce((sum, file) => sum + file.content.size, 0);
}
