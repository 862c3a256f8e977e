import { createParser, type Document, type Hints, isLog } from "@ksbundle/parser";
import { replaceIpv4 } from "./addresses/ipv4.ts";
import { replaceIpv6 } from "./addresses/ipv6.ts";
import { replaceMac } from "./addresses/mac.ts";
import { replaceInByteArrays } from "./encoded.ts";
import { unescaped } from "./escapes.ts";
import { NamespaceColumn } from "./names/column.ts";
import { detached, roleOfName, Sightings } from "./names/sightings.ts";
import { Vocabulary } from "./names/words.ts";

/** An object whose name, namespace or node is a common word. Only its lines tell that word from the others. */
export interface Mark {
  startLine: number;
  endLine: number;
  ownName?: string;
  namespace?: string;
  host?: string;
}

/** What the second pass must know of a file. */
export interface SurveyedFile {
  hints: Hints;
  marks: Mark[];
}

/** The first pass. All of the inputs go through it before anything is replaced, since the last file may name a host. */
export class Survey {
  readonly sightings = new Sightings();
  readonly vocabulary: Vocabulary;
  /** Each with the shortest prefix that it was written with. */
  readonly ipv4 = new Map<string, number>();
  readonly ipv6 = new Set<string>();
  readonly mac = new Set<string>();

  /** `wordings` are the texts that the diagnosis looks for. Their words are never replaced but where they stand as names. */
  constructor(wordings: Iterable<string>) {
    this.vocabulary = new Vocabulary(wordings);
  }

  /** `write` takes whole lines. A file that is not `isParsed` is only searched. */
  file(path: string, hints: Hints, isParsed: boolean): { write(text: string): void; end(): SurveyedFile } {
    const marks: Mark[] = [];
    const parser = isParsed && !(isLog(hints) && hints.pod) ? createParser(hints) : undefined;
    const take = (documents: Document[] = []) => {
      for (const document of documents) {
        this.sightings.readDocument(document);
        this.#mark(document, marks);
      }
    };
    this.text(`${path}\n${hints.command ?? ""}`);
    this.sightings.add("host", hints.host);
    this.sightings.add("namespace", hints.namespace);
    if (hints.pod) this.sightings.objects.add(hints.pod);
    const holdsHostName = /(?:^|\/)hostname(?:_-f|\.txt)?$/.test(path);
    const column = new NamespaceColumn();
    return {
      write: (text) => {
        for (const line of text.replace(/\n$/, "").split("\n"))
          this.sightings.add("namespace", column.cellOf(line)?.name);
        if (holdsHostName && /^\s*\S+\s*$/.test(text)) this.sightings.add("host", text.trim());
        this.text(text);
        take(parser?.write(text));
      },
      end: () => {
        take(parser?.end());
        return { hints, marks };
      },
    };
  }

  text(text: string): void {
    replaceInByteArrays(text, (inner) => {
      this.text(inner);
      return inner;
    });
    this.sightings.readText(unescaped(text));
    replaceIpv4(text, ({ network, isSure, prefixLength = 32 }) => {
      if (!isSure) return undefined;
      this.ipv4.set(network, Math.min(prefixLength, this.ipv4.get(network) ?? 32));
      return network;
    });
    for (const line of text.split("\n")) replaceIpv6(line, (address) => void this.ipv6.add(address));
    replaceMac(text, (address, isSure) => (isSure ? void this.mac.add(address) : undefined));
  }

  #mark(document: Document, marks: Mark[]): void {
    const ifCommon = (name?: string) =>
      name && name !== "default" && this.vocabulary.has(name) ? detached(name) : undefined;
    const add = (mark: Mark) => (mark.ownName ?? mark.namespace ?? mark.host) && marks.push(mark);
    if (document.format === "table")
      for (const { startLine, endLine, cells } of document.rows)
        add({ startLine, endLine, namespace: ifCommon(cells.NAMESPACE), host: ifCommon(cells.NODE) });
    if (!("objects" in document)) return;
    for (const object of document.objects) {
      const { startLine, endLine, metadata } = object;
      const ownName = ifCommon(roleOfName(object) && metadata.name);
      if (document.format !== "kubectl-get") add({ startLine, endLine, ownName });
      else {
        const host = ifCommon(object.kind === "Pod" ? object.spec?.nodeName : undefined);
        // Without a column for it, the namespace comes from the command, and the row starts with the object's name.
        const isShown = metadata.name !== metadata.namespace || /^\s*NAMESPACE\b/.test(document.text);
        add({ startLine, endLine, ownName, host, namespace: isShown ? ifCommon(metadata.namespace) : undefined });
      }
    }
  }
}
