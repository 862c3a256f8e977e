import type { Hints } from "../types/common.ts";

const START = /^ *==== START logs for (?:container (\S+) of pod )?([^\s/]+)\/(\S+) ====$/;

/** The line with which `kubectl cluster-info dump` ends a log. It is glued to a last line that had no line feed. */
export const END_OF_DUMPED_LOG = /==== END logs for (?:container \S{1,253} of pod )?\S{1,510} ====$/;

/** Whose log follows, if this is the line with which `kubectl cluster-info dump` begins one. */
export function startOfDumpedLog(text: string): Hints | undefined {
  const [, container, namespace, pod] = START.exec(text) ?? [];
  return pod === undefined ? undefined : { namespace, pod, ...(container !== undefined && { container }) };
}
