import { type Localized, LocalizedError } from "@ksbundle/text";

/** A signature file that cannot be used. The message is one line: `file:line: what is wrong`. */
export class SignatureError extends LocalizedError {
  override readonly name = "SignatureError";
  readonly file: string;
  readonly line: number;

  constructor(file: string, line: number, fault: Localized | string) {
    const { en, zh } = typeof fault === "string" ? { en: fault, zh: fault } : fault;
    super({ en: `${file}:${line}: ${en}`, zh: `${file}:${line}: ${zh}` });
    this.file = file;
    this.line = line;
  }
}
