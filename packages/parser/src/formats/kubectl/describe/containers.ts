import { splitKeyValue } from "../../../readers/key-value.ts";
import { childOf, itemsOf, valueOf, type Entry } from "../../../readers/outline.ts";
import { withoutGaps } from "../../../records.ts";
import { indentOf } from "../../../text/shape.ts";
import type { Container, ContainerState, ContainerStatus } from "../../../types/objects.ts";
import { ifAny, integer, nonEmpty, shown, timestampOf } from "../values.ts";
import { messageOf, quantitiesOf } from "./metadata.ts";

/** Whether the rows stand where kubectl put them, which suggests that the spaces inside them survived too. */
function isIntact({ indent, rows }: Entry): boolean {
  return indent > 1 && rows[0] !== undefined && indentOf(rows[0]) === indent + 2;
}

export function commandLinesOf(container: Entry): string[] {
  return [...itemsOf(childOf(container, "Command")), ...itemsOf(childOf(container, "Args"))];
}

/** Kubectl prints each line of an argument as it prints an argument, so this gives up on all that may be a script. */
function argumentsOf(container: Entry, key: string): string[] | undefined {
  const entry = childOf(container, key);
  if (!entry || entry.value !== "") return undefined;
  const all = commandLinesOf(container);
  const scriptFlag = all.findIndex((line) => /^-[a-z]{0,3}c[a-z]{0,2}$/.test(line));
  if (scriptFlag >= 0 && scriptFlag < all.length - 2) return undefined;
  const items = entry.rows.map((row) => row.trim());
  const isCertain = items.every(
    (item, index) => item !== "" && (!item.includes(" ") || (index === items.length - 1 && isIntact(entry))),
  );
  return isCertain ? nonEmpty(items) : undefined;
}

/** A reference's value, such as `<set to the key 'k' in secret 's'>` or `shop (v1:metadata.namespace)`. */
const FROM_REFERENCE = /^<set to the key|\((?:v1:\S+|(?:limits|requests)\.\S+)\)$/;

function environmentOf(entry: Entry | undefined): Container["env"] {
  if (!entry) return undefined;
  const intact = isIntact(entry);
  const variables: NonNullable<Container["env"]> = [];
  for (const row of entry.rows) {
    const pair = splitKeyValue(row.trim());
    if (pair && (intact ? indentOf(row) === entry.indent + 2 : /^[A-Z_][A-Z\d_]*$/.test(pair.key))) {
      const isKnown = pair.value !== "" && !FROM_REFERENCE.test(pair.value) && (intact || !pair.value.includes(" "));
      variables.push(isKnown ? { name: pair.key, value: pair.value } : { name: pair.key });
    } else if (intact || row === "") {
      // The value has several lines, whose own indentation is lost.
      delete variables.at(-1)?.value;
    } else {
      return undefined;
    }
  }
  return nonEmpty(variables);
}

/** Mounts are printed sorted by path and not in the spec's order, so they are left out. */
export function containerOf(entry: Entry): Container {
  return withoutGaps({
    name: entry.key,
    image: shown(valueOf(entry, "Image")),
    command: argumentsOf(entry, "Command"),
    args: argumentsOf(entry, "Args"),
    env: environmentOf(childOf(entry, "Environment")),
    resources: ifAny({
      limits: quantitiesOf(childOf(entry, "Limits")),
      requests: quantitiesOf(childOf(entry, "Requests")),
    }),
  });
}

function stateOf(entry: Entry | undefined): ContainerState | undefined {
  const reason = shown(valueOf(entry, "Reason"));
  const startedAt = timestampOf(valueOf(entry, "Started"));
  switch (entry?.value) {
    case "Running":
      return { running: withoutGaps({ startedAt }) };
    case "Waiting":
      return { waiting: withoutGaps({ reason, message: messageOf(entry) }) };
    case "Terminated": {
      const exitCode = integer(valueOf(entry, "Exit Code"));
      const finishedAt = timestampOf(valueOf(entry, "Finished"));
      return { terminated: withoutGaps({ reason, message: messageOf(entry), exitCode, startedAt, finishedAt }) };
    }
    default:
      return undefined;
  }
}

export function containerStatusOf(entry: Entry): ContainerStatus | undefined {
  const ready = valueOf(entry, "Ready");
  const status = ifAny({
    ready: ready === "True" || (ready === "False" ? false : undefined),
    restartCount: integer(valueOf(entry, "Restart Count")),
    containerID: shown(valueOf(entry, "Container ID")),
    state: stateOf(childOf(entry, "State")),
    lastState: stateOf(childOf(entry, "Last State")),
  });
  return status && { name: entry.key, ...status };
}
