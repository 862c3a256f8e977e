import { getSystemErrorMap } from "node:util";
import { messageOf } from "../errors.ts";

/** The system's words for an error, such as "no such file or directory", without Node's code and call. */
export function describeFileError(error: unknown): string {
  const { errno } = error as NodeJS.ErrnoException;
  return (errno === undefined ? undefined : getSystemErrorMap().get(errno)?.[1]) ?? messageOf(error);
}
