import { END_OF_DUMPED_LOG, type Span } from "@ksbundle/parser";
import { between, masked, type Lines } from "../files/lines.ts";

/** One log out of the lines of its file, masked and inert. */
export function logLines(file: Lines, { startLine, endLine }: Span): Lines {
  async function* withoutMarker(): AsyncGenerator<string[]> {
    let next = startLine;
    for await (const lines of between(file, startLine, endLine)) {
      // A dump's marker is glued to a last line that had no line feed.
      const last = (next += lines.length) > endLine ? lines.pop()?.replace(END_OF_DUMPED_LOG, "") : undefined;
      yield last ? [...lines, last] : lines;
    }
  }
  return masked(withoutMarker());
}
