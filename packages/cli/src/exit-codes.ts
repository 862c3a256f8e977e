export const EXIT = { fine: 0, findings: 1, badInput: 2, inconclusive: 3, internalFault: 4 } as const;

/** The command line, or something that it names, cannot be used. */
export class UsageError extends Error {
  override readonly name = "UsageError";
}
