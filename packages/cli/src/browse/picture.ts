import { SkippedObjects } from "@ksbundle/analyzer";
import { openInputs } from "@ksbundle/analyzer/node";
import { Cluster, containerStatuses, DocumentSheet, Inventory, type Sheet } from "@ksbundle/matcher";
import {
  completeHints,
  isLog,
  parseStream,
  readInvocation,
  type Document,
  type Hints,
  type KubernetesObject,
  type ObjectsDocument,
  type TableDocument,
  type TreeDocument,
} from "@ksbundle/parser";
import type { Bundles } from "./flags.ts";
import { itemsOf, type Item } from "./items.ts";
import { resolveKind } from "./kinds.ts";
import { readFiles, reportGaps } from "./reading.ts";

/** The objects of some bundles, as the matcher merges them. */
export interface Picture {
  cluster: Cluster;
  items: Item[];
  /** The lists that came back empty, which tell "there is none" from "it was not collected". */
  emptyLists: { kind: string; namespace: string | undefined }[];
}

/** A document that does not state its kind, with the resource that its command asked for. */
interface Unnamed {
  document: Document;
  resource: string;
  namespace: string | undefined;
  sheet: Sheet;
}

export async function readPicture({ paths, limits }: Bundles): Promise<Picture> {
  const inventory = new Inventory();
  const unnamed: Unnamed[] = [];
  const collectedAt = await readFiles(await openInputs(paths), limits, async (entry, source) => {
    if (isLog(completeHints(entry.hints))) return [];
    const skipped = new SkippedObjects(source, limits);
    const sheet = new DocumentSheet(source, []);
    for await (const document of parseStream(entry.bytes, entry.hints, limits)) {
      skipped.note([document]);
      if ("objects" in document && (document.objects.length > 0 || document.skipped)) {
        // Only a description is shown as it came.
        inventory.add(document.format === "kubectl-describe" ? document : { ...document, text: "" }, sheet);
        for (const time of document.objects.flatMap(timesOf)) inventory.noteTime(time);
      } else if ("objects" in document || ["table", "tree", "empty-list"].includes(document.format)) {
        const { resources, namespace } = askedFor(document, entry.hints);
        unnamed.push(...resources.map((resource) => ({ document, resource, namespace, sheet })));
      }
    }
    return skipped.gaps();
  });

  reportGaps(inventory.gaps);

  const stated = new Set(inventory.sightings.map(({ object }): string => object.kind));
  const emptyLists: Picture["emptyLists"] = [];
  for (const { document, resource, namespace, sheet } of unnamed) {
    const kind = resolveKind(resource, stated) ?? resource;
    if (document.format === "table" || document.format === "tree") {
      inventory.add(asObjects(document, kind, namespace), sheet);
    } else emptyLists.push({ kind, namespace });
  }
  const cluster = new Cluster(inventory, collectedAt, []);
  return { cluster, items: itemsOf(cluster, inventory.events), emptyLists };
}

/** Without a collection time, ages count from the newest of these. */
function timesOf(object: KubernetesObject): (string | undefined)[] {
  if (object.printed) return [];
  const states = object.kind === "Pod" ? containerStatuses(object).flatMap((each) => [each.state, each.lastState]) : [];
  const changes = states.map((state) => state?.running?.startedAt ?? state?.terminated?.finishedAt);
  return [object.metadata.creationTimestamp, ...changes];
}

function askedFor({ command, format, text }: Document, given: Hints): { resources: string[]; namespace?: string } {
  const { kind, namespace } = completeHints({ ...given, command });
  const { program, operands } = readInvocation(command ?? "");
  const [verb = "", asked] = operands;
  const typed = program === "kubectl" && /^(?:get|describe)$/.test(verb) ? asked?.replace(/\/.*/, "") : undefined;
  const resources = (typed ?? kind ?? /\bkind"?: ?"?(\w+)List\b/.exec(text)?.[1])?.split(",") ?? [];
  // One of several tables does not show which of the kinds it is.
  const isUnclear = (format === "table" || format === "tree") && (resources.length > 1 || typed === "all");
  return { resources: isUnclear ? [] : resources, namespace };
}

/** The parser leaves a table or a description without objects where its text does not show the kind. */
function asObjects(document: TableDocument | TreeDocument, kind: string, namespace?: string): ObjectsDocument {
  const { startLine, endLine, command, text } = document;
  const valueOf = (wanted: string) =>
    document.format === "tree" ? document.tree.find(({ key }) => key === wanted)?.value : undefined;
  const objects =
    document.format === "tree"
      ? [{ startLine, endLine, metadata: { name: valueOf("Name"), namespace: valueOf("Namespace") } }]
      : document.rows.map(({ cells, ...span }) => ({
          ...span,
          metadata: { name: cells.NAME, namespace: cells.NAMESPACE ?? namespace },
          printed: { columns: cells },
        }));
  return {
    format: document.format === "tree" ? "kubectl-describe" : "kubectl-get",
    startLine,
    endLine,
    command,
    text,
    objects: objects.map((object) => ({ ...object, kind }) as KubernetesObject),
  };
}
