import type { LogDocument, LogRecord, PartialTime } from "@ksbundle/parser";
import { detach, ensure } from "../collections.ts";
import { Gist } from "../logs/gist.ts";
import type { Source } from "../source.ts";
import { subject, type Subject } from "../subjects.ts";
import { latest, offsetOf, secondsBetween } from "./compare.ts";

export type LogOrigin = Pick<LogDocument, "host" | "unit" | "namespace" | "pod" | "container" | "previous" | "command">;

/** Where and when a program said something. */
export type LogPosition = Pick<LogRecord, "startLine" | "time" | "host" | "program">;

/** Records of one program whose times go forward. */
interface Run {
  host: string | undefined;
  program: string | undefined;
  firstLine: number;
  lastLine: number;
  start: PartialTime;
  end: PartialTime;
}

/** Fewer lines than this are taken for an excerpt, which says nothing of the time around it. */
const EXCERPT_LINES = 200;
const CHECKPOINT_LINES = 128;
/** Threads log a little out of order. */
const JITTER_SECONDS = 60;
const ROTATION_GAP_SECONDS = 600;
const MOST_RUNS = 16;

/**
 * The lines whose time a log's clock reads, beside its last record. The rule needs no other line, so that
 * a reader that skips most of a large log keeps the same clock.
 */
export function isCheckpoint(line: number, firstLine: number): boolean {
  return line - firstLine < EXCERPT_LINES || line % CHECKPOINT_LINES === 0;
}

/** One log: a whole file, or one excerpt among several in a paste. The order of its lines counts for more than their times. */
export class Log {
  readonly source: Source;
  readonly firstLine: number;
  /** The pod whose log it is. */
  readonly pod: Subject | undefined;
  readonly container: string | undefined;
  readonly previous: boolean | undefined;
  readonly unit: string | undefined;
  readonly command: string | undefined;
  readonly gist = new Gist();
  readonly #runs = new Map<string, Run[]>();
  readonly #host: string | undefined;
  #lastLine: number;
  #unread: LogPosition | undefined;
  /** Steps forward in time, less those backward. */
  #direction = 0;

  constructor(source: Source, firstLine: number, origin: LogOrigin) {
    const { host, pod, namespace, container, previous, unit, command } = origin;
    this.#host = host && detach(host);
    this.source = source;
    this.firstLine = this.#lastLine = firstLine;
    this.pod = pod ? subject("Pod", pod, namespace) : undefined;
    this.container = container;
    this.previous = previous;
    this.unit = unit;
    this.command = command && detach(command);
  }

  get lastLine(): number {
    return this.#lastLine;
  }

  get isExcerpt(): boolean {
    return this.#lastLine - this.firstLine + 1 < EXCERPT_LINES;
  }

  /** As `journalctl -r` prints it. */
  get isNewestFirst(): boolean {
    return this.#direction < -1;
  }

  /** The units and programs that speak in it. */
  get programs(): string[] {
    return this.unit ? [this.unit] : this.#allRuns().flatMap(({ program }) => program ?? []);
  }

  /** The hosts whose log it is, as its command or its own lines name them. */
  get hosts(): string[] {
    return this.#host ? [this.#host] : [...new Set(this.#allRuns().flatMap(({ host }) => host ?? []))];
  }

  get newest(): PartialTime | undefined {
    const lastRuns = [...this.#runs.values()].flatMap((runs) => (this.isNewestFirst ? runs : runs.slice(-1)));
    return lastRuns.flatMap(({ start, end }) => [start, end]).reduce(latest, undefined);
  }

  add(record: LogRecord): void {
    this.#lastLine = record.endLine;
    this.#unread = record;
    if (isCheckpoint(record.startLine, this.firstLine)) this.close();
  }

  /** Reads the time of the last record. */
  close(): void {
    const { time, host, program, startLine = 0 } = this.#unread ?? {};
    this.#unread = undefined;
    if (time === undefined) return;
    const runs = ensure(this.#runs, [host, program, formOf(time)].join(), () => []);
    const run = runs.at(-1);
    const step = run ? (secondsBetween(run.end, time) ?? 0) : 0;
    this.#direction += Math.sign(step);
    if (run && step > -JITTER_SECONDS) {
      [run.lastLine, run.end] = [startLine, detach(time)];
      return;
    }
    const [start, speaker] = [detach(time), { host: host && detach(host), program: program && detach(program) }];
    runs.push({ ...speaker, firstLine: startLine, lastLine: startLine, start, end: start });
    if (runs.length > MOST_RUNS) runs.splice(1, 1);
  }

  /** For how long, at least, the log went on after a record. */
  secondsAfter({ startLine, time, host, program }: LogPosition): number {
    if (time === undefined) return 0;
    const runs = this.#allRuns().filter(
      (run) => formOf(run.end) === formOf(time) && (run.host ?? host) === (host ?? run.host),
    );
    const until = (end: PartialTime) => secondsBetween(time, end) ?? 0;
    if (this.isNewestFirst) return Math.max(0, ...runs.map(({ start }) => until(start)));

    const own = runs.filter((run) => run.program === program);
    // The clock was stepped back. An older file behind a newer one looks the same, but ends where that one starts.
    const afterStep = own.filter(({ firstLine, end }) => {
      const gap = secondsBetween(end, own[0]?.start ?? end) ?? 0;
      return firstLine > startLine && (gap < 0 || gap > ROTATION_GAP_SECONDS);
    });
    return Math.max(
      0,
      ...runs.filter(({ lastLine }) => lastLine > startLine).map(({ end }) => until(end)),
      ...afterStep.map(({ start, end }) => secondsBetween(start, end) ?? 0),
    );
  }

  #allRuns(): Run[] {
    return [...this.#runs.values()].flat();
  }
}

/** A container's UTC cannot be compared with the journal's wall clock beside it. */
function formOf(time: PartialTime): "utc" | "local" {
  return offsetOf(time) === 0 ? "utc" : "local";
}
