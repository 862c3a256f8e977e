import type { Document, LogRecord, LooseDocument, PartialTime } from "@ksbundle/parser";
import { detach, ensure } from "./collections.ts";
import type { ContainerLog } from "./container-log.ts";
import { keep } from "./logs/keep.ts";
import { looseErrors, paragraphMessages, recordMessage } from "./messages/from-documents.ts";
import type { MessageReader, PlacedMessage } from "./messages/message.ts";
import type { KeptDocument } from "./objects/documents.ts";
import { lastSeenOf } from "./objects/events.ts";
import { DocumentText, isPickedOut, type FileText, type Source } from "./source.ts";
import { latest } from "./time/compare.ts";
import { Log, type LogOrigin } from "./time/log.ts";

const LOOSE_ERRORS_KEPT = 40;

/** What is kept of one file. */
export interface FileContents {
  /** All but logs and loose text. */
  documents: KeptDocument[];
  logs: Log[];
  /** The last errors in the loose text of what somebody picked out, and how its runs ended. */
  looseErrors: PlacedMessage[];
  /** The last commands that were typed there. */
  prompts: { line: number; command: string }[];
  lastLine: number;
  /** Noted only where logs are located, not read. */
  containerLogs: ContainerLog[];
  /** Lines read, by format. */
  formats: Map<string, number>;
}

/** Takes the input in, file by file. State is kept for the Snapshot; logs and loose text only pass to the reader of messages. */
export class Inventory {
  readonly files = new Map<Source, FileContents>();
  readonly #reader: MessageReader | undefined;
  #open: { origin: string; log: Log } | undefined;
  readonly #unreleased = new Set<Log>();
  #text: DocumentText | undefined;
  #logEnd: { source: Source; line: number } | undefined;

  constructor(reader?: MessageReader) {
    this.#reader = reader;
  }

  /** The documents follow each other in the file. Pass the same `source` object for all of one file. */
  add(documents: readonly Document[], source: Source): void {
    const text = (this.#text = new DocumentText(source, documents, this.#text));
    // Only now are the lines after the last quotations known.
    this.#release();
    for (const document of documents) {
      this.#countLines(source, document);
      if (document.format === "log") {
        this.#addRecords(document.records, document, text);
        continue;
      }
      if (this.#open?.log.isExcerpt) this.#closeLog();
      if (document.format === "loose") this.#addLoose(document, text);
      else this.#contentsOf(source).documents.push({ document, text });
    }
  }

  /** So that the Snapshot knows the bundle of a file that is not read. */
  addFile(source: Source): void {
    this.#contentsOf(source);
  }

  addContainerLog(log: ContainerLog): void {
    this.#contentsOf(log.source).containerLogs.push(log);
  }

  /** For each file, the newest time at which something in it is known to have been reported. */
  newestTimes(): Map<Source, PartialTime | undefined> {
    this.#closeLog();
    this.#release();
    const newestIn = ({ documents, logs }: FileContents) =>
      [...logs.map((log) => log.newest), ...documents.flatMap(({ document }) => timesIn(document))].reduce(
        latest,
        undefined,
      );
    return new Map([...this.files].map(([source, contents]) => [source, newestIn(contents)]));
  }

  #addLoose(document: LooseDocument, text: FileText): void {
    if (!this.#reader) return;
    this.#reader.readParagraph(paragraphMessages(document, text));
    if (!isPickedOut(text.source)) return;
    const contents = this.#contentsOf(text.source);
    const { command, lines, startLine: line } = document;
    if (command && lines[0]?.prompt && lines[0].text.includes(command))
      contents.prompts = [...contents.prompts, { line, command: detach(command) }].slice(-LOOSE_ERRORS_KEPT);
    const latest = looseErrors(document, text).slice(-LOOSE_ERRORS_KEPT).map(keep);
    contents.looseErrors = [...contents.looseErrors, ...latest].slice(-LOOSE_ERRORS_KEPT);
  }

  #addRecords(records: Iterable<LogRecord>, origin: LogOrigin, text: FileText): void {
    let log: Log | undefined;
    for (const record of records) {
      log ??= this.#logFor(origin, text.source, record.startLine);
      log.add(record);
      const message = recordMessage(record, origin, log, text);
      log.gist.add(message);
      this.#reader?.read(message);
    }
    if (log) this.#unreleased.add(log);
  }

  #release(): void {
    for (const { gist } of this.#unreleased) gist.release();
    this.#unreleased.clear();
    this.#reader?.release();
  }

  #logFor(origin: LogOrigin, source: Source, firstLine: number): Log {
    const { host, unit, namespace, pod, container, previous } = origin;
    const key = [host, unit, namespace, pod, container, previous].join();
    if (this.#open?.log.source === source && this.#open.origin === key) return this.#open.log;
    this.#closeLog();
    const log = new Log(source, firstLine, origin);
    this.#contentsOf(source).logs.push(log);
    this.#open = { origin: key, log };
    return log;
  }

  #closeLog(): void {
    this.#open?.log.close();
    this.#open = undefined;
  }

  /** The blank lines of a log count wherever it was cut into documents. */
  #countLines(source: Source, { format, startLine, endLine }: Document): void {
    const { formats } = Object.assign(this.#contentsOf(source), { lastLine: endLine });
    const goesOn = format === "log" && this.#logEnd?.source === source;
    const before = goesOn ? Math.min(this.#logEnd?.line ?? 0, startLine - 1) : startLine - 1;
    formats.set(format, (formats.get(format) ?? 0) + endLine - before);
    this.#logEnd = format === "log" ? { source, line: endLine } : undefined;
  }

  #contentsOf(source: Source): FileContents {
    return ensure(this.files, source, () => ({
      documents: [],
      logs: [],
      looseErrors: [],
      prompts: [],
      lastLine: 0,
      containerLogs: [],
      formats: new Map(),
    }));
  }
}

function timesIn(document: Document): (PartialTime | undefined)[] {
  return ("objects" in document ? document.objects : []).flatMap((object) => {
    if (object.kind === "Event") return lastSeenOf(object);
    return object.kind === "Node" ? object.status?.conditions?.at(-1)?.lastHeartbeatTime : [];
  });
}
