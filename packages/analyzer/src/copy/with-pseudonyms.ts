import { type Outcome, Pseudonymiser, type PseudonymMap, Survey, type SurveyedFile } from "@ksbundle/pseudonyms";
import { builtinSignatures } from "@ksbundle/signatures";
import type { Begin } from "./clean-input.ts";
import type { Spool } from "./spool.ts";

interface Held extends SurveyedFile {
  name: string;
  start: number;
  end: number;
}

/** Holds all cleaned files back while it learns their names, and then passes them on under pseudonyms. */
export class HeldFiles {
  readonly #spool: Spool;
  readonly #files: Held[] = [];
  readonly #survey = new Survey(wordingsOf(builtinSignatures));

  constructor(spool: Spool) {
    this.#spool = spool;
  }

  readonly begin: Begin = (name, entry) => {
    const start = this.#spool.size;
    const surveyor = this.#survey.file(name, entry?.hints ?? {}, !entry?.auxiliary);
    return {
      write: (text) => {
        surveyor.write(text);
        return this.#spool.write(text);
      },
      keep: () => Promise.resolve(void this.#files.push({ name, start, end: this.#spool.size, ...surveyor.end() })),
      discard: () => Promise.resolve(),
    };
  };

  async release(map: PseudonymMap, begin: Begin): Promise<Outcome> {
    const pseudonymiser = new Pseudonymiser(this.#survey, map);
    for (const file of this.#files) {
      const content = begin(pseudonymiser.path(file.name, file.hints));
      const output: string[] = [];
      let lines = 0;
      const writer = pseudonymiser.file(file, (line) => output.push(lines++ > 0 ? "\n" : "", line));
      const decoder = new TextDecoder();
      let rest = "";
      try {
        for await (const bytes of this.#spool.read(file.start, file.end)) {
          const [first = "", ...others] = decoder.decode(bytes, { stream: true }).split("\n");
          const whole = [rest + first, ...others];
          rest = whole.pop() ?? "";
          for (const line of whole) writer.line(line);
          await content.write(output.splice(0).join(""));
        }
        writer.line(rest);
        writer.end();
        await content.write(output.join(""));
      } catch (error) {
        await content.discard();
        throw error;
      }
      await content.keep();
    }
    return pseudonymiser.outcome();
  }
}

/** Examples have sites' names in them, and no program says an id. */
const NO_WORDING = ["examples", "id", "explains", "breaks", "needs"];

/** All that signatures look for and say. */
function wordingsOf(value: unknown): string[] {
  if (typeof value === "string") return [value];
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) => (NO_WORDING.includes(key) ? [] : [key, ...wordingsOf(inner)]));
}
