import {
  BrowseError,
  linesOf,
  logLines,
  masked,
  search,
  type BundleFile,
  type Hit,
  type Lines,
} from "@ksbundle/browse";
import { BundleError, readBundle, type BundleInput, type Entry } from "@ksbundle/bundle";
import { compareText, groupBy, type Snapshot, type Source } from "@ksbundle/cluster";
import { cutLists, gapIn, type Gap, type Language } from "@ksbundle/matcher";
import { completeHints, isLog, type Span } from "@ksbundle/parser";
import { reasonToWithhold } from "@ksbundle/redact";
import { decodeStream } from "@ksbundle/text";
import { load, type LoadOptions } from "./load.ts";

/** Gives the same inputs each time, unread. */
export type OpenInputs = () => Promise<readonly BundleInput[]> | readonly BundleInput[];

/** Inputs to look around in. It holds their objects; a file is streamed anew whenever it is asked for. */
export class Browser {
  private constructor(
    readonly snapshot: Snapshot,
    readonly gaps: readonly Gap[],
    /** By name. */
    readonly files: readonly BundleFile[],
    private readonly openInputs: OpenInputs,
    private readonly options: LoadOptions,
  ) {}

  static async open(openInputs: OpenInputs, options: LoadOptions & { language?: Language } = {}): Promise<Browser> {
    const listed: BundleFile[] = [];
    const onFile = (entry: Entry, source: Source) => listed.push(fileOf(entry, source));
    const { snapshot, gaps } = await load(await openInputs(), { ...options, onFile });
    const wanted = listed.filter(({ source }) => snapshot.files.has(source));
    const namesakes = groupBy(wanted, ({ name }) => name);
    const files = wanted.map(({ source, name, host, ...rest }) => ({
      ...rest,
      source,
      name: namesakes.get(name)?.length === 1 ? name : `${source.input}/${name}`,
      host: snapshot.bundles.hostOf(source) ?? host,
    }));
    files.sort((left, right) => compareText(left.name, right.name));
    const told = [...gaps, ...cutLists(snapshot)].map((gap) => gapIn(gap, options.language ?? "en"));
    return new Browser(snapshot, told, files, openInputs, options);
  }

  /** The file that a piece of evidence or a log is in. */
  fileAt({ input, file }: Pick<Source, "input" | "file">): BundleFile {
    const found = this.files.find(({ source }) => source.input === input && source.file === file);
    if (!found)
      throw new BrowseError({ en: `file "${file}" is not in this bundle`, zh: `文件“${file}”不在此诊断包中` });
    return found;
  }

  /** All of a file, masked and inert. The lines keep their numbers. */
  lines(file: BundleFile): Lines {
    return masked(this.#rawLines(file));
  }

  /** A container's log or a journal, masked and inert. */
  log(file: BundleFile, span: Span): Lines {
    return logLines(this.#rawLines(file), span);
  }

  /** The masked lines that fit, in the order of the inputs. */
  search(pattern: RegExp, files = this.files): AsyncIterable<Hit> {
    const open = files.filter(({ isWithheld }) => !isWithheld);
    return search(open, pattern, (some) => this.#read(some));
  }

  async *#rawLines(file: BundleFile): AsyncGenerator<string[]> {
    if (file.isWithheld)
      throw new BrowseError({
        en: `${file.name} is not shown: it holds Secrets, a key or credentials`,
        zh: `${file.name} 含有 Secret、私钥或凭据，不予显示`,
      });
    for await (const { lines } of this.#read([file])) yield* lines;
  }

  async *#read(files: readonly BundleFile[]): AsyncGenerator<{ file: BundleFile; lines: Lines }> {
    const byInput = groupBy(files, ({ source }) => source.input);
    for (const input of await this.openInputs()) {
      const unread = new Map(byInput.get(input.name)?.map((file) => [file.source.file, file]));
      if (unread.size === 0) continue;
      for await (const item of readBundle(input, this.options.limits)) {
        const file = item.type === "entry" && unread.get(item.path);
        if (!file) continue;
        yield { file, lines: linesOf(decodeStream(item.bytes)) };
        unread.delete(item.path);
        if (unread.size === 0) break;
      }
      for (const path of unread.keys())
        throw new BundleError(input.name, {
          en: `has changed while it was read: ${path} is gone`,
          zh: `在读取期间发生了变化：${path} 已不存在`,
        });
    }
  }
}

function fileOf({ path, size, hints }: Entry, source: Source): BundleFile {
  const complete = completeHints(hints);
  const { host, command, unit } = complete;
  const journal = isLog(complete) ? unit : undefined;
  return { source, name: path, size, host, command, journal, isWithheld: reasonToWithhold(path, hints) !== undefined };
}
