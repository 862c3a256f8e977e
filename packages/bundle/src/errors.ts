import { LocalizedError, type Localized } from "@ksbundle/text";

const STANDARD_INPUT: Localized = { en: "standard input", zh: "标准输入" };

/** An input that cannot be opened, or that is refused at a limit. Each of its messages is one line, fit to show as it is. */
export class BundleError extends LocalizedError {
  override name = "BundleError";

  constructor(input: string | Localized, cause: string | Localized) {
    const [name, why] = [input === "-" ? STANDARD_INPUT : inBoth(input), inBoth(cause)];
    const oneLine = (text: string) => text.replace(/\p{Cc}/gu, "?");
    super({ en: oneLine(`${name.en}: ${why.en}`), zh: oneLine(`${name.zh}：${why.zh}`) });
  }
}

/** A fault that costs the rest of one file or archive, but not the whole input. */
export class Damage extends LocalizedError {
  override name = "Damage";
  readonly reason: "truncated" | "corrupt" | "unreadable" | "limit";

  constructor(reason: Damage["reason"], detail: Localized) {
    super(detail);
    this.reason = reason;
  }
}

const FORMATS = { "gzip data": "gzip 数据", "xz data": "xz 数据", "tar archive": "tar 包", "zip archive": "zip 包" };

export function truncated(format: keyof typeof FORMATS, member?: string): Damage {
  return new Damage("truncated", {
    en: `the ${format} is truncated${member === undefined ? "" : ` in ${member}`}; what came before the cut was read`,
    zh: `${FORMATS[format]}${member === undefined ? "" : `在 ${member} 处`}被截断；已读取截断处之前的内容`,
  });
}

/** The cause is in a decoder's own terms, which only the English gives. */
export function corrupt(format: keyof typeof FORMATS, cause: unknown): Damage {
  return new Damage("corrupt", {
    en: `the ${format} is corrupt (${messageOf(cause)}); what came before the damage was read`,
    zh: `${FORMATS[format]}已损坏；已读取损坏处之前的内容`,
  });
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

function inBoth(text: string | Localized): Localized {
  return typeof text === "string" ? { en: text, zh: text } : text;
}
