/** An input that cannot be opened, or that is refused at a limit. The message is one line, fit to show as it is. */
export class BundleError extends Error {
  override name = "BundleError";

  constructor(input: string, cause: string) {
    super(`${input === "-" ? "standard input" : input}: ${cause}`.replace(/\p{Cc}/gu, "?"));
  }
}

/** A fault that costs the rest of one file or archive, but not the whole input. */
export class Damage extends Error {
  override name = "Damage";
  readonly reason: "truncated" | "corrupt" | "unreadable" | "limit";

  constructor(reason: Damage["reason"], detail: string) {
    super(detail);
    this.reason = reason;
  }
}

export function truncated(format: string, where = ""): Damage {
  return new Damage("truncated", `the ${format} is truncated${where}; what came before the cut was read`);
}

export function corrupt(format: string, cause: unknown): Damage {
  return new Damage("corrupt", `the ${format} is corrupt (${messageOf(cause)}); what came before the damage was read`);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
