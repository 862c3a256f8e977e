import { BundleError, type BundleInput } from "@ksbundle/bundle";
import { openPath } from "@ksbundle/bundle/node";
import { promisify } from "node:util";
import { type CopyOptions, type Redaction, redactInputs } from "../copy/redact-inputs.ts";
import { checkOutput, type OutputRules } from "./output/check.ts";
import { writeWhole } from "./output/draft.ts";
import { watchPipes } from "./output/piped.ts";
import { groupOf, isCopy } from "./redact/earlier-copy.ts";
import { FileSpool } from "./redact/file-spool.ts";
import { openMap } from "./redact/map-file.ts";

const SHORT_FILE_BYTES = 16;

export interface RedactOptions extends Pick<CopyOptions, "language" | "limits" | "onProgress"> {
  /** The file of the map, which is made or extended. */
  pseudonyms?: string;
  /** The output may be the first match of a pattern that was meant for the inputs. */
  mayBeGlobbed?: boolean;
  /** Aborting removes the unfinished output before `abort()` returns. */
  signal?: AbortSignal;
}

/** `redactInputs` for files. The output is whole or not there at all, and never there before its map. */
export async function redactBundle(
  paths: string | readonly string[],
  outputPath: string,
  options: RedactOptions = {},
): Promise<Redaction> {
  const { signal, mayBeGlobbed, pseudonyms } = options;
  const inputPaths = [paths].flat();
  if (inputPaths.indexOf("-") !== inputPaths.lastIndexOf("-"))
    throw new BundleError("-", { en: "can be read only once", zh: "只能读取一次" });
  const inputs: BundleInput[] = [];
  for (const path of inputPaths) inputs.push(await openPath(path));
  const group = groupOf(inputPaths, pseudonyms !== undefined);
  const rules: OutputRules = {
    inputs: inputPaths,
    // The bundles that a pattern matches may all be copies, each of another input.
    isEarlier: (head) => isCopy(head, mayBeGlobbed ? group : undefined),
    staysApart: true,
  };
  // Over a file of a word or two, a bad input is the error to name. The second check still refuses that file.
  const isPutOff = (head: Buffer) => head.length < SHORT_FILE_BYTES || rules.isEarlier(head);
  const output = await checkOutput(outputPath, { ...rules, isEarlier: isPutOff });
  const mapFile = pseudonyms === undefined ? undefined : await openMap(pseudonyms, output);
  const pipes = await watchPipes(output);
  return writeWhole(output, { modeIfNew: 0o600, signal }, async ({ path, stream }) => {
    const write = promisify((bytes: Uint8Array, done: (error?: Error | null) => void) => stream.write(bytes, done));
    const redaction = await redactInputs(inputs.map(pipes.watched), (bytes) => write(bytes), {
      ...options,
      pseudonyms: mapFile?.map,
      createSpool: () => new FileSpool(`${path}.spool`),
      group,
    });
    stream.end();
    pipes.check();
    await checkOutput(outputPath, rules);
    if (redaction.pseudonyms) await mapFile?.save(redaction.pseudonyms.map, signal);
    return redaction;
  });
}
