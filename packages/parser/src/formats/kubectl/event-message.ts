import type { Line } from "../../format.ts";
import { isElision, nextFilled } from "../../readers/lines.ts";
import { indentOf, isProse } from "../../text/shape.ts";

const MAX_MESSAGE_LINES = 60;

/** How the further lines of messages from the kubelet, mount and the CSI drivers begin. */
const PROGRAM_OUTPUT =
  /^(?:Mounting (?:command|arguments):|(?:Output|Body|Usage|Stdout|Stderr|stdout|stderr):|u?mount(?:\.\w+)?[: ]|fsck|Created symlink|Running scope|In some cases useful|dmesg(?: \| tail +(?:or so|这样)|\(1\))|\(?对某些文件系统|缺少代码页|一款 \/sbin|有些情况下在 syslog|, (?:std|err|output)|: (?:exit|unknown))/;
const PERSONAL =
  /\p{Script=Han}|\p{Emoji_Presentation}|\?$|\b(?:[Ii] (?:am|have|had|was|did|do|can|tried|see|get|got|think|also)|I'(?:m|ve)|[Mm]y|[Ww]e|[Tt]hanks?|[Aa]ny(?:one|body| ideas?| help))\b/u;
const OTHER_BLOCK =
  /^(?:(?:Name|Events|Conditions|Mounted By):|Type\s+(?:Reason|Status)\s|(?:NAME|NAMESPACE|LAST SEEN)\s|(?:sudo )?(?:kubectl|journalctl|systemctl|docker|crictl|helm) |[$#] |```|==|-- )/;
const LOG_RECORD =
  /^(?:[IWEF]\d{4} |\d{4}[-/]\d\d[-/]\d\d|(?:[A-Z][a-z]{2}|\d+月) +\d+ \d\d:|time=|level=|\{"|\[ *\d+\.\d+\])/;

function isProgramOutput(text: string): boolean {
  return PROGRAM_OUTPUT.test(text);
}

function isForeign(text: string): boolean {
  return !isProgramOutput(text) && (OTHER_BLOCK.test(text) || isProse(text) || PERSONAL.test(text) || isElision(text));
}

/** Lines that stand between two rows belong to the first, unless a person wrote them. */
function endBeforeNextRow(lines: readonly Line[], from: number, isRow: (text: string) => boolean): number | undefined {
  let end = from;
  while (end < from + MAX_MESSAGE_LINES) {
    const index = nextFilled(lines, end, 1, isProgramOutput);
    const text = lines[index ?? lines.length]?.text;
    if (index === undefined || text === undefined) return undefined;
    if (isRow(text)) return end;
    if (isForeign(text.trim()) || (index > end && /^[A-Z].*:$/.test(text.trim()))) return undefined;
    end = index + 1;
  }
  return undefined;
}

/** Nothing marks the end of the last message, so a line needs a reason to be taken. */
function endOfLastMessage(lines: readonly Line[], row: number, isRow: (text: string) => boolean): number {
  const rowIndent = indentOf(lines[row]?.text ?? "");
  let end = row + 1;
  while (end < row + MAX_MESSAGE_LINES) {
    const index = nextFilled(lines, end, 1, isProgramOutput);
    const line = lines[index ?? lines.length]?.text;
    if (index === undefined || line === undefined || isRow(line)) break;
    const text = line.trim();
    if (!isProgramOutput(text)) {
      if (index > end || isForeign(text)) break;
      const isAnnounced = /[,:=\\[(]$/.test(lines[end - 1]?.text.trimEnd() ?? "");
      const goesOn = indentOf(line) > rowIndent || /^[a-z("'/,:)\]]/.test(text) || /^[\w./-]+: \S/.test(text);
      if (!isAnnounced && (!goesOn || LOG_RECORD.test(text))) break;
    }
    end = index + 1;
  }
  return end;
}

/** The further lines of the message whose row is `lines[row]`, each after a line end, and the index after them. */
export function readMessageTail(
  lines: readonly Line[],
  row: number,
  isRow: (text: string) => boolean,
): { tail: string; end: number } {
  const end = endBeforeNextRow(lines, row + 1, isRow) ?? endOfLastMessage(lines, row, isRow);
  const tail = lines.slice(row + 1, end).map(({ text }) => `\n${text.trim()}`);
  return { tail: tail.join(""), end };
}
