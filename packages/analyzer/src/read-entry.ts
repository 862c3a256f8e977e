import type { Entry } from "@ksbundle/bundle";
import { speakerOf, tellsOfError, type Inventory, type Source } from "@ksbundle/cluster";
import type { LocalizedGap } from "@ksbundle/matcher";
import { completeHints, isLog, type Document, type YamlLimits } from "@ksbundle/parser";
import { wholeLines } from "./fast-path/block.ts";
import { DescriptionsReader, looksLikePodDescriptions } from "./fast-path/descriptions.ts";
import { LargeLogReader, looksLikeLog, originOf } from "./fast-path/large-log.ts";
import { WholeParser, type FileReader } from "./fast-path/whole-parser.ts";
import { SkippedObjects } from "./limits.ts";
import type { LogReader } from "./load.ts";
import { LogLocator } from "./locate-logs.ts";
import type { Room } from "./room.ts";

// Below these, the whole parser costs little more than a fast path.
const LARGE_LOG_BYTES = 128 * 1024;
const MANY_DESCRIPTIONS_BYTES = 512 * 1024;

export interface Destination {
  source: Source;
  inventory: Inventory;
  room: Room;
  /** Without one, logs are only located. */
  logReader: LogReader | undefined;
  limits?: Partial<YamlLimits>;
  onBytes?: (count: number) => void;
}

/** Reads one file: a large log or list of pods by a fast path, and all else through the whole parser. */
export async function readEntry(entry: Entry, destination: Destination): Promise<LocalizedGap[]> {
  const { source, inventory, room, logReader, limits = {}, onBytes } = destination;
  if (!logReader) return readWithoutLogs(entry, destination);
  const hints = completeHints(entry.hints);
  const pastLimits = new SkippedObjects(source, limits);
  const parser = new WholeParser(entry.hints, limits, (documents) => {
    inventory.add(room.admit(documents, source.input), source);
    pastLimits.note(documents);
  });
  const readerFor = (head: Uint8Array): FileReader => {
    if (head.length >= MANY_DESCRIPTIONS_BYTES && looksLikePodDescriptions(head)) return new DescriptionsReader(parser);
    if (head.length < LARGE_LOG_BYTES || !looksLikeLog(head)) return parser;
    const origin = originOf(hints);
    return new LargeLogReader(parser, origin, (record) => {
      if (tellsOfError(record.message, record.level)) return true;
      // The digits of a program's name may differ too.
      const speaker = /\d/.test(record.program ?? "") ? undefined : speakerOf(record, origin);
      return logReader.mayMatch({ text: record.message, carrier: "log", source, level: record.level, speaker });
    });
  };

  let reader: FileReader | undefined;
  for await (const { bytes, isLast } of wholeLines(entry.bytes)) {
    reader ??= readerFor(bytes);
    reader.read(bytes, isLast);
    onBytes?.(bytes.length);
  }
  return pastLimits.gaps();
}

async function readWithoutLogs(entry: Entry, destination: Destination): Promise<LocalizedGap[]> {
  const { source, inventory, room, limits = {}, onBytes } = destination;
  const hints = completeHints(entry.hints);
  const locator = new LogLocator(source, hints, inventory);
  if (isLog(hints)) {
    if (hints.pod === undefined) return [];
    // A file named after the pod alone may hold each of its containers between a dump's markers.
    if (!hints.container)
      for await (const { bytes, isLast } of wholeLines(entry.bytes)) locator.takeDumped(bytes, isLast);
    locator.noteWholeFile(entry.size);
    return [];
  }
  const pastLimits = new SkippedObjects(source, limits);
  const parser = new WholeParser(entry.hints, limits, (documents) => {
    locator.note(documents);
    inventory.add(room.admit(documents.map(withoutManifestText), source.input), source);
    pastLimits.note(documents);
  });
  for await (const { bytes, isLast } of wholeLines(entry.bytes)) {
    parser.read(locator.takeDumped(bytes, isLast), isLast);
    onBytes?.(bytes.length);
  }
  return pastLimits.gaps();
}

/** It is as large as the objects, and serves only to cite them. */
function withoutManifestText(document: Document): Document {
  const isManifest = document.format === "kubernetes-json" || document.format === "kubernetes-yaml";
  return isManifest ? { ...document, text: "" } : document;
}
