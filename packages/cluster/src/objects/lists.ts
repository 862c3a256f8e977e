import { isNamespaced, kindOf, readListRequest, type Document } from "@ksbundle/parser";
import { append, groupBy } from "../collections.ts";
import type { Source } from "../source.ts";
import type { Bundle, Bundles } from "../time/bundles.ts";
import type { KeptDocument } from "./documents.ts";
import type { OtherKinds } from "./other-kinds.ts";

/** How much of a kind a list shows. Only a `whole` one shows that an object which is not in it does not exist. */
export type Extent = "whole" | "filtered" | "cut";

export interface List {
  extent: Extent;
  /** Its first document, which may be all that says "there are none". */
  document: Document;
  source: Source;
}

const EVERY = "*";
const PREFERENCE: readonly Extent[] = ["whole", "cut", "filtered"];

/** Which kinds the input lists, for which namespaces, and how fully. */
export class Lists {
  /** Those of which there is any list, be it empty. */
  readonly kinds = new Set<string>();
  readonly #lists = new Map<string, List[]>();
  readonly #bundles: Bundles;

  constructor(
    kept: readonly KeptDocument[],
    others: OtherKinds,
    extentOf: (source: Source) => Extent,
    bundles: Bundles,
  ) {
    this.#bundles = bundles;
    // A table of pods whose columns the parser cannot read gives a check no pods, so it must not pass for all of them.
    const documents = [
      ...kept,
      ...others.documents.filter(({ document }) => !kindOf(others.kindsAskedFor(document)[0])),
    ];
    for (const [source, inFile] of groupBy(documents, ({ text }) => text.source)) {
      // A long list comes as several documents, of which only the last knows that it broke off.
      const cutKinds = new Set(inFile.flatMap(({ document }) => kindsCutIn(document)));
      const ofFile = extentOf(source);
      const seen = new Set<string>();
      for (const { document } of inFile) {
        for (const { kind, scope, isWhole } of scopesOf(document, source, others)) {
          this.kinds.add(kind);
          const isCut = ofFile === "cut" || cutKinds.has(kind) || cutKinds.has(EVERY);
          const extent = isCut ? "cut" : isWhole ? ofFile : "filtered";
          const key = `${kind} ${scope}`;
          if (!seen.has(key + extent)) append(this.#lists, key, { extent, document, source });
          seen.add(key + extent);
        }
      }
    }
  }

  /** The fullest list, and of those the newest. Without a namespace: of objects that show none. */
  of(kind: string, namespace?: string): List | undefined {
    return this.#best([EVERY, namespace ?? ""].flatMap((scope) => this.#lists.get(`${kind} ${scope}`) ?? []));
  }

  whole(kind: string, namespace?: string): List | undefined {
    const list = this.of(kind, namespace);
    return list?.extent === "whole" ? list : undefined;
  }

  /** A whole list of all namespaces. */
  wholeEverywhere(kind: string): List | undefined {
    return this.whole(kind, EVERY);
  }

  /** Each whole list as `KIND NAMESPACE`, with `*` for all namespaces. */
  wholeScopes(): string[] {
    return [...this.#lists].flatMap(([key, lists]) => (lists.some(({ extent }) => extent === "whole") ? key : []));
  }

  isWholeIn(bundle: Bundle, kind: string): boolean {
    const lists = this.#lists.get(`${kind} ${EVERY}`) ?? [];
    return lists.some(({ extent, source }) => extent === "whole" && this.#bundles.of(source) === bundle);
  }

  #best(lists: readonly List[]): List | undefined {
    const extent = PREFERENCE.find((each) => lists.some((list) => list.extent === each));
    const fullest = lists.filter((list) => list.extent === extent);
    return fullest.length > 1 ? this.#bundles.newestOf(fullest, ({ source }) => source).at(-1) : fullest[0];
  }
}

function kindsCutIn(document: Document): string[] {
  if (!("objects" in document) || !(document.truncated ?? document.skipped)) return [];
  return [document.objects.at(-1)?.kind ?? EVERY];
}

function scopesOf(
  document: Document,
  source: Source,
  others: OtherKinds,
): { kind: string; scope: string; isWhole: boolean }[] {
  if (!("objects" in document) && document.format !== "empty-list") return [];
  const request = readListRequest(document.command ?? "");
  const objects = "objects" in document ? document.objects : [];
  // Under a description stand the events of its object only.
  const listed = document.format === "kubectl-describe" ? objects.slice(0, 1) : objects;
  const namespaces = new Set(listed.map(({ metadata }) => metadata.namespace ?? request?.namespace ?? ""));
  if (listed.length === 0) {
    const stated = document.format === "empty-list" ? document.namespace : undefined;
    namespaces.add(request?.namespace ?? stated ?? source.namespace ?? "");
  }
  const kinds = new Set(listed.length > 0 ? listed.map(({ kind }) => kind) : kindsOfEmpty(document, source, others));
  // The API lists one namespace, or all.
  const isEverywhere = request ? request.allNamespaces : namespaces.size > 1;
  const isWhole = request ? !request.isFiltered && isUnedited(document) : isDump(document, source);
  return [...kinds].flatMap((kind) =>
    (isEverywhere || !isNamespaced(kind) ? [EVERY] : [...namespaces]).map((scope) => ({ kind, scope, isWhole })),
  );
}

function kindsOfEmpty(document: Document, source: Source, others: OtherKinds): string[] {
  const asked = others.kindsAskedFor(document);
  const stated = source.kind ?? ("listKind" in document ? /^(.+)List$/.exec(document.listKind ?? "")?.[1] : undefined);
  return asked.length > 0 || stated === undefined ? asked : [stated];
}

/** People shorten what they paste, so a table counts as whole only where it is a file of its own. */
function isUnedited(document: Document): boolean {
  if (!("objects" in document)) return true;
  return document.list === true || (document.format === "kubectl-get" && document.startLine === 1);
}

/** Collectors ask the API for all there is. kubectl's plain `List` may be the answer to any selector. */
function isDump(document: Document, { layout }: Source): boolean {
  if (!("list" in document) || !document.list) return false;
  return layout !== undefined || (document.listKind ?? "List") !== "List";
}
