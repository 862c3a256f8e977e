import { inOrderOfAuthority, type Snapshot } from "@ksbundle/cluster";
import { isRecord, readListRequest, type Invocation } from "@ksbundle/parser";
import type { Localized } from "@ksbundle/text";
import { align } from "../align.ts";
import { Cells, columnsOf } from "../cells.ts";
import { rowsOf } from "../get.ts";
import type { Item } from "../items.ts";
import { safeCell, safeObject, safeText } from "../masking.ts";
import { parseQuery, type Query } from "../query.ts";
import { select, type Group } from "../select.ts";
import type { Output } from "./outputs.ts";

const KNOWN_FLAGS = ["n", "A", "l", "o", "field-selector", "show-labels"];
const WITHOUT_EVENTS = ["ResourceQuota", "LimitRange", "NetworkPolicy", "Secret"];
const MOST_ROWS = 300;

/** Undefined unless the input shows all that the command asks for. */
export function kubectlOutput({ program, operands, flags }: Invocation, snapshot: Snapshot): Output | undefined {
  if (program !== "kubectl" || [...flags.keys()].some((flag) => !KNOWN_FLAGS.includes(flag))) return undefined;
  const [verb, ...resource] = operands;
  if (verb === "version") return versions(snapshot);
  if (verb !== "get" && verb !== "describe") return undefined;

  const [namespace, selector, fields, format = ""] = ["n", "l", "field-selector", "o"].map(
    (flag) => flags.get(flag)?.[0],
  );
  const query = parseQuery({ resource, namespace, allNamespaces: flags.has("A"), selector });
  const warnings: Localized[] = [];
  const all = select(snapshot, query, warnings);
  const places = all.map((group) => placeOf(group, query, snapshot));
  const [place] = places;
  const isEmpty = all.every(({ items }) => items.length === 0);
  if (!place || places.includes(undefined) || all.length < query.requests.length) return undefined;
  // That there are none is a warning too.
  if (warnings.length > Number(isEmpty)) return undefined;
  if (all.some(({ items }) => items.length > MOST_ROWS)) return place;

  const groups = all.flatMap((group) => withFields(group, fields, snapshot) ?? []);
  const parts = groups.map((group) => {
    if (group.items.length === 0) return [];
    if (verb === "describe") return descriptions(group.items);
    const layout = {
      headers: true,
      withKind: all.length > 1,
      withNamespace: flags.has("A"),
      isWide: format === "wide",
    };
    return format === "" || layout.isWide
      ? table(group, layout, flags.has("show-labels"), snapshot)
      : chosenFields(group.items, format, snapshot);
  });
  if (groups.length < all.length || parts.includes(undefined)) return undefined;
  // A table shows neither a description nor any field that one likes.
  const fuller = verb === "describe" || format.includes("=") ? fullestOf(groups[0]?.items[0], snapshot) : undefined;
  return { ...(fuller ?? place), lines: parts.flatMap((lines) => lines ?? []) };
}

function versions(snapshot: Snapshot): Output | undefined {
  const printed = snapshot.documents("kubectl-version").find(({ client, server }) => client && server);
  const source = printed && snapshot.sourceOf(printed);
  if (!source) return undefined;
  const lines = [`Client Version: ${printed.client ?? ""}`, `Server Version: ${printed.server ?? ""}`];
  return { source, line: printed.startLine, lines: lines.map(safeCell) };
}

function fullestOf(item: Item | undefined, snapshot: Snapshot): Output | undefined {
  const seen = inOrderOfAuthority(item ? snapshot.observationsOf(item.object) : []);
  const plainest = seen.findLast(({ document }) => document.format === "kubectl-describe") ?? seen.at(-1);
  return plainest && { source: plainest.text.source, line: plainest.object.startLine };
}

/** Of the object that is named, or of the list. A part of a list is no answer. */
function placeOf({ kind, items, isNamespaced }: Group, query: Query, snapshot: Snapshot): Output | undefined {
  if (query.requests.some(({ names }) => names.length > 0)) return fullestOf(items[0], snapshot);
  const { lists } = snapshot;
  const list = query.allNamespaces ? lists.wholeEverywhere(kind) : lists.of(kind, query.namespace ?? "default");
  if (!list || list.extent === "cut") return undefined;
  // A table in a paste may have been shortened, so no finding rests on it. It is still what the command printed.
  const request = readListRequest(list.document.command ?? "");
  const isAsPrinted = list.document.format === "kubectl-get" && (request ? !request.isFiltered : !isNamespaced);
  return list.extent === "whole" || isAsPrinted ? { source: list.source, line: list.document.startLine } : undefined;
}

/** `spec.nodeName=node1` */
function withFields(group: Group, selector: string | undefined, snapshot: Snapshot): Group | undefined {
  if (selector === undefined) return group;
  const [, path, wanted] = /^([\w.]+)=([\w.-]*)$/.exec(selector) ?? [];
  const values = group.items.map((item) => (path ? valueAt(item, `.${path}`, snapshot) : undefined));
  if (values.includes(undefined)) return undefined;
  return { ...group, items: group.items.filter((_, index) => values[index] === wanted) };
}

function descriptions(items: readonly Item[]): string[] | undefined {
  const texts = items.flatMap(({ description, object: { kind } }) =>
    // People paste a part of a description. A whole one ends with its events.
    description && (WITHOUT_EVENTS.includes(kind) || /^\s*Events:/m.test(description)) ? description : [],
  );
  if (texts.length < items.length) return undefined;
  return texts.flatMap((text) => safeText(text.replaceAll("\r\n", "\n")).split("\n")).filter((line) => line.trim());
}

function table(
  group: Group,
  layout: Parameters<typeof rowsOf>[2],
  withLabels: boolean,
  snapshot: Snapshot,
): string[] | undefined {
  const rows = rowsOf(group, new Cells(snapshot, []), layout);
  const wide = columnsOf(group.kind, group.items).filter((column) => column.wide);
  if (layout.isWide && wide.length > 0 && !wide.some(({ heading }) => rows[0]?.includes(heading))) return undefined;
  if (!withLabels) return align(rows);
  const labels = group.items.flatMap(({ object: { metadata } }) => (metadata.labels ? [metadata.labels] : []));
  if (labels.length < group.items.length) return undefined;
  const cells = [
    "LABELS",
    ...labels.map((each) =>
      safeCell(
        Object.entries(each)
          .map((pair) => pair.join("="))
          .join(),
      ),
    ),
  ];
  return align(rows.map((row, index) => [...row, cells[index] ?? ""]));
}

/** `custom-columns=NAME:.metadata.name,…` or `jsonpath={.spec.affinity} {.spec.nodeSelector}` */
function chosenFields(items: readonly Item[], format: string, snapshot: Snapshot): string[] | undefined {
  const [, style, template = ""] = /^(custom-columns|jsonpath)=(.+)$/.exec(format) ?? [];
  if (style === undefined || (style === "jsonpath" && items.length > 1)) return undefined;
  const columns =
    style === "jsonpath"
      ? [...template.matchAll(/\{(\.[^}]+)\}/g)].map(([, path = ""]) => [path, path])
      : template.split(",").map((column) => column.split(":"));
  const rows = items.map((item) => columns.flatMap(([, path = ""]) => valueAt(item, path, snapshot) ?? []));
  if (rows.some((row) => row.length < columns.length)) return undefined;
  const headings = columns.map(([heading = ""]) => heading);
  const cells = rows.map((row) => row.map((value) => safeCell(value) || "<none>"));
  return align(style === "jsonpath" ? headings.map((path, at) => [path, cells[0]?.[at] ?? ""]) : [headings, ...cells]);
}

/** `.spec.taints[*].key`. Empty where the field is unset, and undefined where the input does not show it. */
function valueAt({ object, manifest }: Item, path: string, snapshot: Snapshot): string | undefined {
  const steps = (path.match(/(?:\\\.|[^.[\]])+/g) ?? []).map((step) => step.replaceAll("\\.", "."));
  // A collector leaves out what these hold.
  if (["Secret", "ConfigMap"].includes(object.kind)) return undefined;
  const own = steps.includes("*") ? steps.slice(0, steps.indexOf("*")) : steps;
  if (!manifest && !snapshot.shows(object, own)) return undefined;
  const below = (value: unknown, step: string): unknown[] => {
    if (Array.isArray(value)) return step === "*" ? value : [value[Number(step)]];
    return isRecord(value) && Object.hasOwn(value, step) ? [value[step]] : [];
  };
  const values = steps.reduce<unknown[]>(
    (found, step) => found.flatMap((each) => below(each, step)),
    [safeObject(manifest ?? object)],
  );
  const shown = values.filter((value) => value !== undefined);
  // A description shows only some fields of a list's items.
  if (!manifest && shown.length === 0 && own.length < steps.length && snapshot.field(object, own).state === "set")
    return undefined;
  return shown.map((value) => (typeof value === "string" ? value : JSON.stringify(value))).join();
}
