import type { Language, Triage } from "@ksbundle/matcher";
import { inertLine } from "../inert.ts";
import type { TextOptions } from "../text/index.ts";
import { joinLines, Pen } from "../text/pen.ts";
import { pad } from "../text/wrap.ts";
import type { TriageWording } from "./en.ts";
import { viewTriage, wordsOf } from "./view.ts";

const CLUSTERS_SHOWN = 15;
const FAILURES_SHOWN = 10;

export function triageSteps(language: Language): TriageWording["steps"] {
  return wordsOf({ language }).words.steps;
}

/** The top of the index, for a terminal. `path` is that of the whole. */
export function renderTriageText(
  triage: Triage,
  { path, reused, colour = false, width = 0 }: TextOptions & { path: string; reused: number },
): string {
  const { words, common, extent, tone, headline, rows, failed, skipped } = viewTriage(triage);
  const pen = new Pen(width > 0 ? Math.min(width, 120) : 100, colour);
  const rest = (count: number) => (count > 0 ? [pen.paint("faint", common.more(count))] : []);
  const clusters = rows
    .slice(0, CLUSTERS_SHOWN)
    .flatMap(({ state, cluster, time, findings: [first, ...others], notes, since }) =>
      pen.hang(pen.paint(state, pad(words.state[state].toUpperCase(), 12)), (pen) => {
        const title = first && (first.mark ? common.aside(first.title, first.mark) : first.title);
        const finding =
          title && [title, ...(others.length > 0 ? [common.more(others.length)] : [])].join(common.semicolon);
        return [
          ...pen.text(`${pen.paint("bold", cluster)}  ${pen.paint("faint", time)}`),
          ...[finding ?? notes[0], since?.text].flatMap((line) => (line ? pen.text(line) : [])),
        ];
      }),
    );
  const failures = failed
    .slice(0, FAILURES_SHOWN)
    .flatMap(({ input, cause }) => pen.hang("  - ", (pen) => pen.text(input + common.colon + cause)));
  const blocks = [
    [...pen.text(`ksbundle: ${extent}`), ...pen.text(headline, tone)],
    [...clusters, ...rest(rows.length - CLUSTERS_SHOWN)],
    failed.length > 0 ? [pen.paint("bold", words.failed), ...failures, ...rest(failed.length - FAILURES_SHOWN)] : [],
    [...(skipped.length > 0 ? [words.skipped(skipped.length)] : []), words.wrote(inertLine(path), reused)],
  ];
  return blocks
    .filter((lines) => lines.length > 0)
    .map(joinLines)
    .join("\n");
}
