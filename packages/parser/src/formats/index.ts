import type { Format, Line } from "../format.ts";
import { commandError, standardError } from "./errors/command-error.ts";
import { emptyList } from "./errors/empty-list.ts";
import { hostFormats } from "./host/index.ts";
import { kubectlFormats } from "./kubectl/index.ts";
import { createLogFormat } from "./logs/log.ts";
import { peelLine } from "./logs/record.ts";
import { startsManifest } from "./manifests/start.ts";

const BLOCKS: readonly Format[] = [...kubectlFormats, ...hostFormats, emptyList, commandError];

const ANSIBLE_OPENING = /^ *(?:(?:TASK|PLAY|RUNNING HANDLER) [[R]|(?:fatal|failed): \[)/;
const unwrappedLines = new WeakMap<readonly Line[], readonly Line[]>();

/** Ansible's output in ks-installer's log, where each line may stand behind a timestamp. */
const ansibleInLog: Format = (lines, start, hints) => {
  const line = lines[start];
  if (!line || !/TASK|PLAY|HANDLER|fatal|failed/.test(line.text) || !ANSIBLE_OPENING.test(unwrap(line).text))
    return undefined;
  const unwrapped = unwrappedLines.get(lines) ?? lines.map(unwrap);
  unwrappedLines.set(lines, unwrapped);
  for (const format of hostFormats) {
    const reading = format(unwrapped, start, hints);
    if (reading?.body.format === "ansible") return { body: reading.body, end: reading.end };
  }
  return undefined;
};

function unwrap(line: Line): Line {
  const layer = peelLine(line);
  return layer && !layer.innermost ? { ...line, text: layer.rest } : line;
}

const pastedLog = createLogFormat({
  isWholeText: false,
  startsBlock: (lines, index, hints, layer) =>
    layer
      ? ansibleInLog(lines, index, hints) !== undefined
      : startsManifest(lines, index) || BLOCKS.some((format) => format(lines, index, hints)),
});

const wholeLog = createLogFormat({
  isWholeText: true,
  startsBlock: (lines, index, hints) => ansibleInLog(lines, index, hints) !== undefined,
});

/** kubectl's refusal to give a log, in the log's place. */
const refusedLog: Format = (lines, start, hints) =>
  lines[start]?.number === 1 &&
  /^(?:Error from server|Unable to connect to the server|The connection to the server)/.test(lines[start].text) &&
  lines.length - start === 1
    ? commandError(lines, start, hints)
    : undefined;

/** The formats of a text that may hold anything, in the order in which they are asked. */
export const ANY_TEXT: readonly Format[] = [...BLOCKS, ansibleInLog, pastedLog, standardError];

/** The formats of a text that is known to be one program's log, whatever that program printed. */
export const LOG_TEXT: readonly Format[] = [refusedLog, ansibleInLog, wholeLog];
