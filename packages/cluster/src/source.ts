import type { Document } from "@ksbundle/parser";

/** The file that some text came from. */
export interface Source {
  input: string;
  file: string;
  /** The collector's layout that its path fits. */
  layout?: string;
  /** It describes the host on which its bundle was collected. */
  isOfHost?: boolean;
  /** It is that host's log from before its last boot. Whatever it tells of ended with that boot. */
  isBeforeBoot?: boolean;
  /** Which member cluster it is of, where one bundle holds several. */
  cluster?: string;
  /** What its path says that it holds, which an empty list does not show. */
  kind?: string;
  namespace?: string;
}

/** Somebody pasted or saved it because it worried them. A collector takes everything. */
export function isPickedOut({ layout }: Source): boolean {
  return layout === undefined || layout === "commands";
}

/** A stretch of a file that can be quoted by line number. */
export interface FileText {
  readonly source: Source;
  /** Undefined outside the stretch. */
  line(number: number): string | undefined;
}

type Lines = Pick<Document, "startLine" | "endLine" | "text">;

/** The text of documents that follow each other in one file, and of those just before and after them. */
export class DocumentText implements FileText {
  readonly source: Source;
  readonly #own: readonly Lines[];
  #all: readonly Lines[];
  /** The document that was asked for last, and where its lines begin, as far as they are known. */
  #open: { document: Lines; starts: number[] } | undefined;

  constructor(source: Source, documents: readonly Document[], previous?: DocumentText) {
    this.source = source;
    this.#all = this.#own = documents.map(withoutRecords);
    if (previous?.source !== source) return;
    this.#all = [...previous.#own, ...this.#own];
    previous.#all = [...previous.#all, ...this.#own];
  }

  line(number: number): string | undefined {
    if (!this.#open || !holdsLine(this.#open.document, number)) {
      const document = this.#all[this.#firstEndingFrom(number)];
      if (!document) return undefined;
      // Only blank lines stand between documents.
      if (!holdsLine(document, number)) return document === this.#all[0] ? undefined : "";
      this.#open = { document, starts: [0] };
    }
    const { starts, document } = this.#open;
    const { text, startLine } = document;
    for (let start = starts.at(-1) ?? 0; starts.length <= number - startLine; starts.push(start)) {
      start = text.indexOf("\n", start) + 1;
      if (start === 0) return undefined;
    }
    const start = starts[number - startLine] ?? 0;
    const end = text.indexOf("\n", start);
    return text.slice(start, end < 0 ? undefined : end);
  }

  #firstEndingFrom(number: number): number {
    let [low, high] = [0, this.#all.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((this.#all[middle]?.endLine ?? 0) < number) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}

/** A log's records can be freed at once. */
function withoutRecords(document: Document): Lines {
  if (document.format !== "log") return document;
  const { startLine, endLine, text } = document;
  return { startLine, endLine, text };
}

function holdsLine(document: Lines, number: number): boolean {
  return document.startLine <= number && number <= document.endLine;
}
