/** A signature file that cannot be used. The message is one line: `file:line: what is wrong`. */
export class SignatureError extends Error {
  override readonly name = "SignatureError";
  readonly file: string;
  readonly line: number;

  constructor(file: string, line: number, fault: string) {
    super(`${file}:${line}: ${fault}`);
    this.file = file;
    this.line = line;
  }
}
