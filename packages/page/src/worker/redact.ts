import { redactInputs, type Redaction } from "@ksbundle/analyzer";
import { BundleError, sniff, SNIFF_BYTES } from "@ksbundle/bundle";
import { formatMap, newMap, parseMap, reveal as revealText, type Revealed } from "@ksbundle/pseudonyms";
import { decodeText, type Language } from "@ksbundle/text";
import type { FileSource, OnProgress, Source } from "../protocol.ts";
import { Opener } from "./open-source.ts";

export interface MapFile {
  name: string;
  text: string;
}

export interface Redacted {
  bundle: Blob;
  redaction: Redaction;
  /** The given map, extended. */
  mapText?: string;
}

export async function redact(
  {
    sources,
    hasPseudonyms,
    map,
    language,
  }: { sources: Source[]; hasPseudonyms: boolean; map?: MapFile; language: Language },
  onProgress: OnProgress,
): Promise<Redacted> {
  const opener = new Opener(sources, onProgress);
  const pseudonyms = hasPseudonyms ? (map ? parseMap(map.text, map.name) : newMap()) : undefined;
  // A browser may move blobs out of memory, and arrays not.
  const parts: Blob[] = [];
  const write = (bytes: Uint8Array) => void parts.push(new Blob([bytes.slice()]));
  const redaction = await redactInputs(sources.map(opener.open), write, {
    pseudonyms,
    language,
    onProgress: opener.onProgress,
  });
  opener.throwIfGone();
  return { bundle: new Blob(parts), redaction, mapText: redaction.pseudonyms && formatMap(redaction.pseudonyms.map) };
}

/** Refuses a file that is no map. */
export async function readMap(file: FileSource): Promise<MapFile> {
  const text = await textOf(file);
  parseMap(text, file.name);
  return { name: file.name, text };
}

export async function reveal({ report, map }: { report: FileSource; map: MapFile }): Promise<Revealed> {
  return revealText(await textOf(report), parseMap(map.text, map.name));
}

async function textOf({ name, content }: FileSource): Promise<string> {
  const bytesOf = async (blob: Blob) => new Uint8Array(await blob.arrayBuffer());
  if (content.size > 0 && sniff(await bytesOf(content.slice(0, SNIFF_BYTES))).type !== "text") {
    throw new BundleError(name, { en: "it is not a text file", zh: "它不是文本文件" });
  }
  return decodeText(await bytesOf(content));
}
