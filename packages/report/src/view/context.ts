import type { Report } from "@ksbundle/matcher";
import { inertLine } from "../inert.ts";
import { en, type Wording } from "../wording/en.ts";
import { zh } from "../wording/zh.ts";
import { Clock } from "./times.ts";
import type { Citation, Shortlist } from "./types.ts";

/** What every part of a view is made with. */
export class Context {
  readonly report: Report;
  readonly words: Wording;
  readonly verbose: boolean;
  readonly clock: Clock;
  /** Whether anything has been left out that `verbose` would show. */
  isShortened = false;
  readonly #inputNames: Map<string, string>;

  constructor(report: Report, verbose = false) {
    this.report = report;
    this.words = report.language === "zh" ? zh : en;
    this.verbose = verbose;
    this.clock = new Clock(report);
    const paths = report.coverage.inputs.map(({ name }) => name);
    const areDistinct = new Set(paths.map(baseName)).size === paths.length;
    this.#inputNames = new Map(paths.map((path) => [path, areDistinct ? baseName(path) : path]));
  }

  shortlist<Item>(items: readonly Item[], limit: number): Shortlist<Item> {
    const shown = items.slice(0, this.verbose ? undefined : limit);
    this.isShortened ||= shown.length < items.length;
    return { shown, omitted: items.length - shown.length };
  }

  /** A list in one line, which says how many it leaves out. */
  sentence(items: readonly string[], limit: number): string {
    const { shown, omitted } = this.shortlist(items, limit);
    return [...shown, ...(omitted > 0 ? [this.words.more(omitted)] : [])].join(this.words.comma);
  }

  inputName(input: string): string {
    return input === "-" ? this.words.standardInput : inertLine(this.#inputNames.get(input) ?? input);
  }

  /** The input has the name that the report shows, so that a shared report gives no folder away. */
  cite({ input, file, line }: Citation["source"] & { line: number }): Citation {
    const source = { input: this.#inputNames.get(input) ?? input, file };
    return { place: `${this.fileName({ input, file })}:${line}`, source, line };
  }

  /** The input is named too where there are several. */
  fileName({ input, file }: { input: string; file?: string }): string {
    if (file === undefined) return this.inputName(input);
    const isPlain = this.#inputNames.size <= 1 || input === "-";
    if (!isPlain && baseName(input) === file) return this.inputName(input);
    return isPlain ? inertLine(file) : `${this.inputName(input)}:${inertLine(file)}`;
  }
}

function baseName(path: string): string {
  return path.split(/[/\\]/).findLast((part) => part !== "") ?? path;
}
