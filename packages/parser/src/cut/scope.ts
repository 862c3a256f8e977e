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
  #isTyped = false;

  constructor(private readonly given: Hints) {
    this.hints = given;
  }

  /** Whether the text here is all one program's log. Below a prompt, nothing says where the log ends. */
  get isWholeLog(): boolean {
    return !this.#isTyped && isLog(this.hints);
  }

  enterPrompt({ command, host = this.given.host }: Prompt): void {
    this.#isTyped = command !== "";
    this.hints = this.#isTyped ? withoutGaps({ ...hintsOfCommand(command), host }) : this.given;
    this.#output = "none";
    this.#proseLines = 0;
  }

  /** A log between markers. */
  enterLog(owner: Hints): void {
    this.hints = withoutGaps({ ...owner, host: this.hints.host });
    this.#isTyped = false;
    this.#output = "some";
  }

  leave(): void {
    this.hints = this.given;
    this.#isTyped = false;
  }

  sawDocument(format: Document["format"]): void {
    if (!this.#isTyped) return;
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

  /** A Markdown fence, or the marker that ends a log. */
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
