import type { Format, Line } from "../../format.ts";
import { collapseSpaces } from "../../readers/lines.ts";
import { withoutGaps } from "../../records.ts";
import type { DiskFreeDocument } from "../../types/host.ts";
import { scan, lineSpan, textAt, toNumber } from "./scan.ts";

const HEADING = /^(?:Filesystem|文件系统|檔案系統)\s.*(?:Mounted on|挂载点|掛載點)$/;
const AMOUNT = String.raw`(\d+(?:[.,]\d+)?(?:[kKMGTPE]i?B?)?|-)`;
const ROW = new RegExp(String.raw`^(\S+) (?:([a-z][\w.-]*) )?${AMOUNT} ${AMOUNT} ${AMOUNT} (?:(\d+)%|-) (/.*)$`);
const PREFIXES = "KMGTPE";

/** `unit` is what a bare number counts, and `base` what a prefix multiplies by. */
interface Scale {
  unit?: number;
  base: number;
}

function toAmount(text: string | undefined, { unit, base }: Scale): number | undefined {
  const [, digits, prefix] = /^([\d.,]+)([A-Z])?/i.exec(text ?? "") ?? [];
  if (digits === undefined) return undefined;
  const factor = prefix ? base ** (PREFIXES.indexOf(prefix.toUpperCase()) + 1) : unit;
  return factor === undefined ? undefined : Math.round(Number(digits.replace(",", ".")) * factor);
}

function scaleOf(heading: string | undefined, command: string): Scale {
  const base = /\s(?:-[a-zT]*H|--si)/.test(command) ? 1000 : 1024;
  if (heading === undefined) return { base };
  const blockSize = /\s(\d+[kKMG]?)B?-(?:blocks|块|區段)/.exec(heading)?.[1];
  return { base, unit: toAmount(blockSize, { unit: 1, base }) ?? 1 };
}

/** `df`. Without its heading, only the command can tell blocks from inodes. */
export const diskFree: Format = (lines, start, { command = "" }) => {
  const first = textAt(lines, start);
  const heading = HEADING.test(first) ? first : undefined;
  if (heading === undefined && !/(?:^|\s)df(?:\s|$)/.test(command)) return undefined;
  const isInodes =
    heading === undefined ? /\bdf(?: -\w+)* (?:-[a-zA-Z]*i|--inodes)/.test(command) : /inode/i.test(heading);
  const scale = scaleOf(heading, command);

  const filesystems: DiskFreeDocument["filesystems"] = [];
  const readRow = (text: string) => ROW.exec(collapseSpaces(text));
  let wrapped: Line | undefined;
  const end = scan(lines, start, (text, line, index) => {
    if (index === start && heading !== undefined) return true;
    const row = readRow(wrapped ? `${wrapped.text.trim()} ${text}` : text);
    if (!row) {
      // A long name stands alone, with its figures on the next line.
      const below = textAt(lines, index + 1) || textAt(lines, index + 2);
      wrapped = /^\S+$/.test(text) && readRow(`${text} ${below}`) ? line : undefined;
      return wrapped !== undefined;
    }
    const [, filesystem = "", type, size, used, available, percent, mountedOn = ""] = row;
    filesystems.push(
      withoutGaps({
        ...lineSpan(wrapped ?? line, line),
        filesystem,
        type,
        size: toAmount(size, scale),
        used: toAmount(used, scale),
        available: toAmount(available, scale),
        usedPercent: toNumber(percent),
        mountedOn,
      }),
    );
    wrapped = undefined;
    return true;
  });
  if (filesystems.length === 0) return undefined;
  return { body: { format: "df", measure: isInodes ? "inodes" : "blocks", filesystems }, end };
};
