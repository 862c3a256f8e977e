import { isReport } from "@ksbundle/report";
import { createHash } from "node:crypto";
import { mkdir, readFile, rm, stat, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { checkOutput, type Output } from "../output/check.ts";
import { cannotWrite, writeWhole } from "../output/draft.ts";

const RECORDS = ".ksbundle-triage";
const REPORTS = "reports";
const INDEXES = ["index.html", "index.json"];
const OWN_FILE =
  /^(|.*\/)(?:index\.(?:html|json)|reports\/[^/]*-[\da-f]{10}\.(?:html|json|diff\.html)|\.ksbundle-triage(?:\/.*)?)$/s;
const DRAFT = /(?:^|\/)\.ksbundle-[\da-f-]{36}\.partial$/;

export function digestOf(value: unknown): string {
  return createHash("sha256").update(JSON.stringify(value)).digest("hex");
}

/** Tells the files that a triage has written, in whichever folder of the inbox, from the inputs beside them. */
export function ownFilesAmong(names: readonly string[]): (name: string) => boolean {
  const desks = new Set(
    names.flatMap((name) => (`/${name}`.endsWith(`/${RECORDS}`) ? name.slice(0, -RECORDS.length) : [])),
  );
  return (name) => desks.has(OWN_FILE.exec(name)?.[1] ?? "\0") || DRAFT.test(name);
}

/** A file name that says what it is of, and that no name from a bundle can lead astray. `identity` keeps it unique. */
export function stemOf(input: string, identity: unknown): string {
  const words = input.replace(/(?:\.(?:tar|tgz|txz|gz|xz|zip|txt|log))+$/i, "").match(/[A-Za-z\d\p{sc=Han}]+/gu) ?? [
    "input",
  ];
  return `${Array.from(words.join("-")).slice(0, 60).join("")}-${digestOf(identity).slice(0, 10)}`;
}

export function filesOf(stem: string): { report: string; json: string; diff: string } {
  return { report: `${REPORTS}/${stem}.html`, json: `${REPORTS}/${stem}.json`, diff: `${REPORTS}/${stem}.diff.html` };
}

/** The output folder. It writes each file whole, replaces only its own, and deletes nothing but its records. */
export class Desk {
  #writing = Promise.resolve();

  private constructor(
    private readonly folder: string,
    private readonly signal: AbortSignal | undefined,
  ) {}

  /** Refuses a folder whose index would replace somebody's file. */
  static async open(folder: string, signal?: AbortSignal): Promise<Desk> {
    const desk = new Desk(folder, signal);
    const make = (path: string) =>
      mkdir(path, { recursive: true }).catch((error: unknown) => {
        throw cannotWrite(path, error);
      });
    await make(folder);
    for (const name of INDEXES) await desk.#checked(name);
    for (const name of [RECORDS, REPORTS]) await make(join(folder, name));
    return desk;
  }

  pathOf(name: string): string {
    return join(this.folder, name);
  }

  surveyOf(stem: string): string {
    return `${RECORDS}/${stem}.survey`;
  }

  /** One at a time, so that a signal finds one draft to remove. */
  write(name: string, text: string): Promise<void> {
    return (this.#writing = this.#writing.then(async () => {
      await writeWhole(await this.#checked(name), { signal: this.signal }, ({ stream }) => stream.end(text));
    }));
  }

  /**
   * What `make` gave for this key before, if its files are still there; or else what it gives now.
   * The record goes first and comes last, so that work which was interrupted is done again.
   */
  async once<Value>(
    name: string,
    key: unknown,
    make: () => Promise<{ value: Value; files?: Record<string, string> }>,
  ): Promise<{ value: Value; isNew: boolean }> {
    const path = this.pathOf(`${RECORDS}/${name}.record`);
    const record = await readFile(path, "utf8")
      .then((text) => JSON.parse(text) as { key: string; value: Value; files: string[] })
      .catch(() => undefined);
    if (record?.key === digestOf(key) && (await this.#holds(record.files)))
      return { value: record.value, isNew: false };

    const { value, files = {} } = await make();
    const fail = (error: unknown) => Promise.reject(cannotWrite(path, error));
    await rm(path, { force: true }).catch(fail);
    await Promise.all(Object.entries(files).map(([file, text]) => this.write(file, text)));
    await writeFile(path, JSON.stringify({ key: digestOf(key), value, files: Object.keys(files) })).catch(fail);
    return { value, isNew: true };
  }

  async #holds(files: readonly string[]): Promise<boolean> {
    const sizes = await Promise.all(
      files.map((file) =>
        stat(this.pathOf(file)).then(
          ({ size }) => size,
          () => 0,
        ),
      ),
    );
    return sizes.every((size) => size > 0);
  }

  #checked(name: string): Promise<Output> {
    const isEarlier = (head: Buffer) => name.startsWith(RECORDS) || isReport(head.toString());
    return checkOutput(this.pathOf(name), { inputs: [], isEarlier, staysApart: true });
  }
}
