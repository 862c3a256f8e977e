import { EVENT_ID, getScalarValue, parseEvents } from "js-yaml";

type Path = readonly PropertyKey[];

interface Level {
  path: Path;
  isMapping: boolean;
  /** Items so far; in a mapping, keys and values both count. */
  seen: number;
  key?: string;
}

/** The line of the value at a path (the document's number, then keys and indexes), or of its nearest parent. */
export function lineOfPath(text: string, wanted: Path): number {
  const offsets = offsetsByPath(text);
  for (let length = wanted.length; length > 0; length--) {
    const offset = offsets.get(wanted.slice(0, length).join("\0"));
    if (offset !== undefined) return text.slice(0, offset).split("\n").length;
  }
  return 1;
}

function offsetsByPath(text: string): Map<string, number> {
  const offsets = new Map<string, number>();
  const levels: Level[] = [];
  let documents = 0;
  for (const event of parseEvents(text, {})) {
    const level = levels.at(-1);
    if (event.type === EVENT_ID.POP) levels.pop();
    else if (event.type === EVENT_ID.DOCUMENT) levels.push({ path: [], isMapping: false, seen: documents++ });
    else if (level) {
      const isKey = level.isMapping && level.seen % 2 === 0;
      if (isKey) level.key = event.type === EVENT_ID.SCALAR ? getScalarValue(text, event) : "";
      const path = [...level.path, level.isMapping ? (level.key ?? "") : level.seen];
      level.seen++;
      const start = "start" in event ? event.start : "valueStart" in event ? event.valueStart : -1;
      if (start >= 0 && !offsets.has(path.join("\0"))) offsets.set(path.join("\0"), start);
      if ("start" in event) levels.push({ path, isMapping: event.type === EVENT_ID.MAPPING, seen: 0 });
    }
  }
  return offsets;
}
