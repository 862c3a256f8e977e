import { dump } from "js-yaml";
import { print, toJson, warn } from "../output.ts";
import { align } from "./align.ts";
import { Cells, columnsOf } from "./cells.ts";
import { isDefaultClass } from "./columns/storage.ts";
import type { Bundles } from "./flags.ts";
import type { Item } from "./items.ts";
import { qualifiedName } from "./kinds.ts";
import { safeCell, safeObject } from "./masking.ts";
import { readPicture } from "./picture.ts";
import { selectorFor, type Group, type Selection } from "./select.ts";

export interface GetOptions extends Selection {
  output?: "wide" | "json" | "yaml" | "name";
  headers: boolean;
}

const UNKNOWN = "<unknown>";
const YAML_STYLE = { seqNoIndent: true, lineWidth: -1, noRefs: true, quoteStyle: "double" } as const;

export async function get(bundles: Bundles, options: GetOptions): Promise<void> {
  const select = selectorFor(options);
  const picture = await readPicture(bundles);
  const groups = select(picture);
  const items = groups.flatMap((group) => group.items);

  if (options.output === "name") {
    await print(items.map(({ object }) => `${safeCell(qualifiedName(object))}\n`).join(""));
  } else if (options.output === "json" || options.output === "yaml") {
    const isNamed = options.resource.length > 1 || options.resource.some((word) => word.includes("/"));
    await printObjects(items, options.output, isNamed && items.length === 1);
  } else {
    const cells = new Cells(picture.cluster);
    const hasSeveralKinds = groups.length > 1 || options.resource[0] === "all";
    const tables = groups
      .filter((group) => group.items.length > 0)
      .map((group) => `${align(rowsOf(group, cells, options, hasSeveralKinds)).join("\n")}\n`);
    await print(tables.join(options.headers ? "\n" : ""));
  }
}

/** A column of which the bundle tells nothing at all is left out. */
function rowsOf(
  { kind, isNamespaced, items }: Group,
  cells: Cells,
  options: GetOptions,
  withKind: boolean,
): string[][] {
  const column = (heading: string, cell: (item: Item) => string | undefined) => ({ heading, values: items.map(cell) });
  const columns = [
    ...(options.allNamespaces && isNamespaced ? [column("NAMESPACE", ({ object }) => object.metadata.namespace)] : []),
    ...(kind === "Event" ? [] : [column("NAME", (item) => nameOf(item, withKind))]),
    ...columnsOf(kind, items)
      .filter(({ wide }) => !wide || options.output === "wide")
      .map((each) => column(each.heading, (item) => cells.of(item, each))),
  ].filter(({ values }) => values.some((value) => value !== undefined));
  const rows = items.map((_, index) => columns.map(({ values }) => values[index] ?? UNKNOWN));
  return [...(options.headers ? [columns.map(({ heading }) => heading)] : []), ...rows].map((row) => row.map(safeCell));
}

function nameOf({ object }: Item, withKind: boolean): string {
  const name = withKind ? qualifiedName(object) : (object.metadata.name ?? "");
  return object.kind === "StorageClass" && isDefaultClass(object) ? `${name} (default)` : name;
}

/** A list is printed item by item, since it can be longer than a string may be. */
async function printObjects(items: readonly Item[], format: "json" | "yaml", isSingle: boolean): Promise<void> {
  const partial = items.filter(({ manifest }) => !manifest).length;
  if (partial > 0)
    warn(`the bundle has only text for ${partial} of these objects, so most of their fields are missing`);
  const objectOf = ({ manifest, object }: Item) => safeObject(manifest ?? object);
  const [first] = items;

  if (isSingle && first) {
    await print(format === "json" ? `${toJson(objectOf(first))}\n` : dump(objectOf(first), YAML_STYLE));
  } else if (format === "json") {
    await print('{\n  "apiVersion": "v1",\n  "items": [');
    for (const [index, item] of items.entries()) {
      await print(`${index === 0 ? "" : ","}\n    ${toJson(objectOf(item)).replaceAll("\n", "\n    ")}`);
    }
    await print(`${first ? "\n  " : ""}],\n  "kind": "List",\n  "metadata": {}\n}\n`);
  } else {
    await print(`apiVersion: v1\nitems:${first ? "" : " []"}\n`);
    for (const item of items) await print(dump([objectOf(item)], YAML_STYLE));
    await print("kind: List\nmetadata: {}\n");
  }
}
