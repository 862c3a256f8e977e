import { indentOf } from "./spans.ts";

const OPENING = /^\s*(?:- +)*(?:[\w./-]{1,253}: +)?(["'])/;

function hasClosingQuote(text: string, quote: string): boolean {
  return text.includes(quote) && text.replace(quote === "'" ? /''/g : /\\./g, "").includes(quote);
}

/**
 * Follows a quoted YAML string that is folded over several lines, and gives the quote that closes it on this line.
 * Masked with the rest of the line, that quote would leave the string open to the end of the file.
 */
export function trackFoldedString(): (line: string) => string {
  let open: { quote: string; column: number } | undefined;
  return (line) => {
    if (open && indentOf(line) > open.column) {
      const { quote } = open;
      if (!hasClosingQuote(line, quote)) return "";
      open = undefined;
      return line.endsWith(quote) && !hasClosingQuote(line.slice(0, -1), quote) ? quote : "";
    }
    const [lead = "", quote] = OPENING.exec(line) ?? [];
    open = quote && !hasClosingQuote(line.slice(lead.length), quote) ? { quote, column: indentOf(line) } : undefined;
    return "";
  };
}
