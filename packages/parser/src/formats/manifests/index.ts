import type { Pausing, Position, TextWindow } from "../../text/window.ts";
import type { YamlLimits } from "../../types/common.ts";
import { Batch, type Part } from "./batch.ts";
import { JsonReader } from "./json.ts";
import { YamlReader } from "./yaml.ts";

/**
 * Reads the JSON or YAML objects that begin at `start`, straight from the text: splitting a large list into repaired
 * lines would take longer than parsing it. Yields nothing if there are none. Returns the offset up to which it looked.
 */
export function* readManifests(
  window: TextWindow,
  start: Position,
  syntax: "json" | "yaml",
  hintedKind: string | undefined,
  limits: YamlLimits,
): Pausing<number, Part> {
  const batch = new Batch(window, `kubernetes-${syntax}`, start, hintedKind, limits);
  const Reader = syntax === "json" ? JsonReader : YamlReader;
  yield* new Reader(window, batch, start.offset).read();
  return batch.scanned;
}
