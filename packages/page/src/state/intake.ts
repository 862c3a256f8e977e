import { MAP_MARK } from "@ksbundle/pseudonyms";
import { signal } from "@preact/signals";
import type { Source } from "../protocol.ts";
import { sizeOf } from "../source-size.ts";
import type { Wording } from "../wording/index.ts";
import { addInputs, type NewInput } from "./inputs.ts";
import { loadMap } from "./redaction.ts";
import { go } from "./route.ts";

/** A larger input is read from its place each time. */
const MOST_COPIED_BYTES = 256 * 1024 ** 2;
const HINT_LENGTH = 80;

/** What went amiss in the last attempt to add something. */
export const intakeNotice = signal<keyof Wording["intake"]["notices"] | undefined>(undefined);
export const copying = signal(0);

export function takeText(text: string): void {
  const hint = text.trim().slice(0, HINT_LENGTH).split("\n")[0];
  intakeNotice.value = hint ? undefined : "noText";
  if (hint) addInputs([{ source: { name: "pasted.txt", content: new Blob([text]) }, kind: "paste", hint }]);
}

export async function takeSources(sources: readonly Source[], kind?: "pack"): Promise<void> {
  const isFiltered = sources.some((source) => "files" in source && source.isFiltered);
  intakeNotice.value = sources.length === 0 ? "emptyFolder" : isFiltered ? "filtered" : undefined;
  copying.value++;
  const added: NewInput[] = [];
  for (const each of sources) {
    const source = await copyOf(each).catch(() => each);
    const found = kind ?? (await kindOf(source));
    if (found !== "map") added.push({ source, kind: found });
    else if ("content" in source) {
      loadMap(source);
      go({ view: "redact" });
    }
  }
  copying.value--;
  if (added.length > 0) addInputs(added);
}

/** A browser can read a file only while it stays in its place, unchanged. */
async function copyOf(source: Source): Promise<Source> {
  if (sizeOf(source) > MOST_COPIED_BYTES) return source;
  const copy = async (blob: Blob) => new Blob([await blob.arrayBuffer()]);
  if ("content" in source) return { ...source, content: await copy(source.content) };
  const files = [];
  for (const { path, content } of source.files) files.push({ path, content: await copy(content) });
  return { ...source, files };
}

/** Read as evidence, a pack's examples would pass for the cluster's errors. */
async function kindOf(source: Source): Promise<NewInput["kind"] | "map"> {
  if ("files" in source) return "folder";
  const head = await source.content
    .slice(0, 64 * 1024)
    .text()
    .catch(() => "");
  if (/\.json$/i.test(source.name) && MAP_MARK.test(head)) return "map";
  return /\.ya?ml$/i.test(source.name) && /^formatVersion:/m.test(head) && /^id:/m.test(head) ? "pack" : "file";
}
