import type { Snapshot } from "@ksbundle/cluster";
import { toJson } from "@ksbundle/report";
import type { Localized } from "@ksbundle/text";
import { dump } from "js-yaml";
import { align } from "./align.ts";
import type { Answer } from "./answer.ts";
import { Cells, columnsOf } from "./cells.ts";
import { isDefaultClass } from "./columns/storage.ts";
import type { Item } from "./items.ts";
import { qualifiedName } from "./kinds.ts";
import { safeCell, safeObject } from "./masking.ts";
import type { Query } from "./query.ts";
import { select, type Group } from "./select.ts";

export interface GetOptions {
  output?: "wide" | "json" | "yaml" | "name";
  /** True by default. */
  headers?: boolean;
}

const UNKNOWN = "<unknown>";
const YAML_STYLE = { seqNoIndent: true, lineWidth: -1, noRefs: true, quoteStyle: "double" } as const;

/** As `kubectl get`. */
export function get(snapshot: Snapshot, query: Query, { output, headers = true }: GetOptions = {}): Answer {
  const warnings: Localized[] = [];
  const groups = select(snapshot, query, warnings);
  const items = groups.flatMap((group) => group.items);

  if (output === "name")
    return { text: [items.map(({ object }) => `${safeCell(qualifiedName(object))}\n`).join("")], warnings };
  if (output === "json" || output === "yaml") {
    const partial = items.filter(({ manifest }) => !manifest).length;
    if (partial > 0)
      warnings.push({
        en: `the bundle has only text for ${partial} of these objects, so most of their fields are missing`,
        zh: `其中 ${partial} 个对象在诊断包中只有文本形式，因此缺少大部分字段`,
      });
    const isNamed = query.requests.some(({ names }) => names.length > 0);
    return { text: manifestsOf(items, output, isNamed && items.length === 1), warnings };
  }
  const cells = new Cells(snapshot, warnings);
  const withKind = groups.length > 1 || query.resource[0] === "all";
  const layout = { headers, withKind, withNamespace: query.allNamespaces === true, isWide: output === "wide" };
  const tables = groups
    .filter((group) => group.items.length > 0)
    .map((group) => `${align(rowsOf(group, cells, layout)).join("\n")}\n`);
  return { text: [tables.join(headers ? "\n" : "")], warnings };
}

/** A column of which the bundle tells nothing at all is left out. */
export function rowsOf(
  { kind, isNamespaced, items }: Group,
  cells: Cells,
  { headers, withKind, withNamespace, isWide }: Record<"headers" | "withKind" | "withNamespace" | "isWide", boolean>,
): string[][] {
  const column = (heading: string, cell: (item: Item) => string | undefined) => ({ heading, values: items.map(cell) });
  const columns = [
    ...(withNamespace && isNamespaced ? [column("NAMESPACE", ({ object }) => object.metadata.namespace)] : []),
    ...(kind === "Event" ? [] : [column("NAME", (item) => nameOf(item, withKind))]),
    ...columnsOf(kind, items)
      .filter(({ wide }) => !wide || isWide)
      .map((each) => column(each.heading, (item) => cells.of(item, each))),
  ].filter(({ values }) => values.some((value) => value !== undefined));
  const rows = items.map((_, index) => columns.map(({ values }) => values[index] ?? UNKNOWN));
  return [...(headers ? [columns.map(({ heading }) => heading)] : []), ...rows].map((row) => row.map(safeCell));
}

function nameOf({ object }: Item, withKind: boolean): string {
  const name = withKind ? qualifiedName(object) : (object.metadata.name ?? "");
  return object.kind === "StorageClass" && isDefaultClass(object) ? `${name} (default)` : name;
}

function* manifestsOf(items: readonly Item[], format: "json" | "yaml", isSingle: boolean): Generator<string> {
  const objectOf = ({ manifest, object }: Item) => safeObject(manifest ?? object);
  const [first] = items;

  if (isSingle && first) {
    yield format === "json" ? `${toJson(objectOf(first))}\n` : dump(objectOf(first), YAML_STYLE);
  } else if (format === "json") {
    yield '{\n  "apiVersion": "v1",\n  "items": [';
    for (const [index, item] of items.entries()) {
      yield `${index === 0 ? "" : ","}\n    ${toJson(objectOf(item)).replaceAll("\n", "\n    ")}`;
    }
    yield `${first ? "\n  " : ""}],\n  "kind": "List",\n  "metadata": {}\n}\n`;
  } else {
    yield `apiVersion: v1\nitems:${first ? "" : " []"}\n`;
    for (const item of items) yield dump([objectOf(item)], YAML_STYLE);
    yield "kind: List\nmetadata: {}\n";
  }
}
