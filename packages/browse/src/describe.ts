import type { Snapshot, EventSeries } from "@ksbundle/cluster";
import { isRecord } from "@ksbundle/parser";
import type { Localized } from "@ksbundle/text";
import { formatAge } from "./age.ts";
import type { Answer } from "./answer.ts";
import { Cells, columnsOf } from "./cells.ts";
import { NONE, pairsAt } from "./columns/column.ts";
import type { Item } from "./items.ts";
import { LAST_APPLIED, safeCell, safeObject, safeText } from "./masking.ts";
import { layOut, sectionsOf, tableOf, type Section } from "./outline.ts";
import type { Query } from "./query.ts";
import { select } from "./select.ts";

/** Bookkeeping that kubectl leaves out too, and what is shown in another form. */
const HIDDEN =
  /^(?:apiVersion|kind|metadata|name|namespace|labels|annotations|managedFields|resourceVersion|uid|selfLink|generateName)$/;

/** As `kubectl describe`. */
export function describe(snapshot: Snapshot, query: Query): Answer {
  const warnings: Localized[] = [];
  const items = select(snapshot, query, warnings, { byPrefix: true }).flatMap((group) => group.items);
  const rowsOnly = items.filter(({ manifest, description }) => !manifest && description === undefined).length;
  if (rowsOnly > 0)
    warnings.push({
      en: `the bundle has only a table row for ${rowsOnly} of these objects`,
      zh: `其中 ${rowsOnly} 个对象在诊断包中只有表格中的一行`,
    });
  // Cells may add a warning, so they are filled in before any text is asked for.
  const cells = new Cells(snapshot, warnings);
  const rows = items.map((item) => (item.description === undefined ? rowOf(item, cells) : []));

  function* text(): Generator<string> {
    for (const [index, item] of items.entries()) {
      const { description } = item;
      const own =
        description === undefined ? writeDescription(item, rows[index] ?? [], snapshot) : safeText(description);
      yield `${index > 0 ? "\n\n" : ""}${own}\n`;
    }
  }
  return { text: text(), warnings };
}

function rowOf(item: Item, cells: Cells): Section[] {
  const { object, manifest } = item;
  return columnsOf(object.kind, [item]).flatMap((column) => {
    const value = manifest && object.kind === "Event" ? undefined : cells.of(item, column);
    return value ? { key: safeCell(inTitleCase(column.heading)), value: safeCell(value) } : [];
  });
}

/** What the object's row in a table says, then all its fields, then its events. */
function writeDescription({ object, manifest }: Item, row: readonly Section[], snapshot: Snapshot): string {
  const safe = safeObject(manifest ?? object);
  const metadata = isRecord(safe.metadata) ? safe.metadata : {};
  const pairs = (key: string) => {
    const shown = pairsAt(metadata, key).filter((pair) => !pair.startsWith(`${LAST_APPLIED}=`));
    return shown.length > 0 ? shown.join("\n") : manifest && NONE;
  };
  const fields = Object.entries(manifest ? { ...metadata, ...safe } : {}).filter(([key]) => !HIDDEN.test(key));
  const details = sectionsOf(Object.fromEntries(fields));
  const sections = [
    ...sectionsOf({ name: metadata.name, namespace: metadata.namespace }),
    ...sectionsOf({ labels: pairs("labels"), annotations: pairs("annotations") }),
    ...row.filter(({ key }) => !details.some((each) => each.key === key && each.value)),
    ...details,
    ...(object.kind === "Event" ? [] : [eventsSection(snapshot.eventsOf(object), snapshot)]),
  ];
  return layOut(sections).join("\n");
}

function inTitleCase(heading: string): string {
  return heading.replace(
    /\b(?!IP\b|OS\b)([A-Z])([A-Z]+)/g,
    (_, first: string, rest: string) => first + rest.toLowerCase(),
  );
}

function eventsSection(events: readonly EventSeries[], snapshot: Snapshot): Section {
  if (events.length === 0) return { key: "Events", value: snapshot.events.length > 0 ? NONE : "<not in this bundle>" };
  const ageOf = (seconds: number | undefined) => (seconds === undefined ? "<unknown>" : formatAge(seconds));
  const rows = events
    .toSorted((left, right) => (right.age ?? 0) - (left.age ?? 0))
    .map(({ type = "", reason = "", age, firstAge, count = 1, reporter = "", message = "" }) => {
      const when = count > 1 ? `${ageOf(age)} (x${count} over ${ageOf(firstAge)})` : ageOf(age);
      return [type, reason, when, reporter, message.trim()].map(safeCell);
    });
  return { key: "Events", below: tableOf(["Type", "Reason", "Age", "From", "Message"], rows) };
}
