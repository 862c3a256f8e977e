import type { Format } from "../../../format.ts";
import { spanOf } from "../../../readers/lines.ts";
import { RowReader, withoutPipes } from "../../../readers/table.ts";
import { columnsOf, kindOfHeadings, unknownColumnsOf } from "./columns.ts";
import { joinCloseHeadings, mayBeHeader, readHeader, type Heading } from "./header.ts";
import { cellsOf, readRows, type Layout } from "./rows.ts";

function* layoutsOf(headings: Heading[]): Generator<Layout> {
  const names = headings.map(({ heading }) => heading);
  const kind = kindOfHeadings(names);
  if (kind) {
    yield {
      kind,
      headings: names,
      reader: new RowReader(columnsOf(kind, headings), kind === "Pod" || kind === "Node"),
    };
  }
  const joined = joinCloseHeadings(headings);
  yield { headings: joined.map(({ heading }) => heading), reader: new RowReader(unknownColumnsOf(joined)) };
}

/**
 * A table of `kubectl get` or `kubectl events` with its header.
 *
 *     NAME    READY   STATUS    RESTARTS     AGE
 *     web-0   1/1     Running   7 (3m ago)   2d
 */
export const table: Format = (lines, start, hints) => {
  const text = lines[start]?.text ?? "";
  const header = mayBeHeader(text) ? readHeader(withoutPipes(text)) : undefined;
  if (!header) return undefined;
  for (const layout of layoutsOf(header.headings)) {
    const inline = cellsOf(layout, header.rest).map((cells) => ({ ...spanOf(lines, start, start + 1), cells }));
    const reading = readRows(layout, lines, start + 1, hints, inline);
    if (reading) return reading;
  }
  return undefined;
};
