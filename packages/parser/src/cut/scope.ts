import { hintsOfCommand, isLog, printsSeveralBlocks } from "../commands/hints.ts";
import type { Prompt } from "../commands/prompt.ts";
import { withoutGaps } from "../records.ts";
import { isProse } from "../text/shape.ts";
import type { Hints } from "../types/common.ts";
import type { Document } from "../types/document.ts";

/** Formats that can precede a command's real output, as its warnings. */
const PREAMBLE = new Set<Document["format"]>(["log", "command-error"]);

/** Decides how far a prompt's hints reach: over the command's own output, and no further. */
export class Scope {
  hints: Hints;
  #output: "none" | "some" | "complete" = "none";
  #proseLines = 0;

  constructor(private readonly given: Hints) {
    this.hints = given;
  }

  /** Whether a prompt or a marker in the text, and not the caller, supplied the hints. */
  get isTyped(): boolean {
    return this.hints !== this.given;
  }

  enterPrompt({ command, host = this.given.host }: Prompt): void {
    if (command === "") this.leave();
    else this.enter(withoutGaps({ ...hintsOfCommand(command), host }));
  }

  enter(hints: Hints): void {
    this.hints = hints;
    this.#output = "none";
    this.#proseLines = 0;
  }

  leave(): void {
    this.hints = this.given;
  }

  sawDocument(format: Document["format"]): void {
    if (!this.isTyped) return;
    const isOnlyBlock = !PREAMBLE.has(format) && !printsSeveralBlocks(this.hints.command ?? "");
    const isAnswer = format === "empty-list" || format === "command-error" || (format === "log" && isLog(this.hints));
    this.#output = isOnlyBlock || isAnswer ? "complete" : "some";
    // Only Ansible's output takes turns with the records of a log.
    if (isLog(this.hints) && !PREAMBLE.has(format) && format !== "ansible") this.leave();
  }

  /** A blank line, or a block that does not go on from the one before. */
  sawGap(): void {
    if (this.#output === "complete") this.leave();
  }

  sawFence(): void {
    if (this.#output !== "none") this.leave();
  }

  /** One remark may stand between a command and its output. */
  sawLoose(text: string, followsGap: boolean): void {
    if (isProse(text) || followsGap) {
      if (this.#output !== "none" || ++this.#proseLines > 1) this.leave();
    } else if (this.#output === "none" && !/^(?:\[sudo\]|Defaulted |warning:)/i.test(text)) this.#output = "some";
  }
}
