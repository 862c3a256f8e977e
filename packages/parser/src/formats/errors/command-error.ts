import type { Format, Line, Reading } from "../../format.ts";
import { indentOf, isProse } from "../../text/shape.ts";
import type { CommandErrorDocument } from "../../types/logs.ts";
import { terminalWrapBefore } from "../logs/continuation.ts";
import { peelLine } from "../logs/record.ts";

type Reason = CommandErrorDocument["reason"];

const SHELL_COMPLAINT =
  "command not found|not found|No such file or directory|Permission denied|Operation not permitted|未找到命令|找不到命令|没有那个文件或目录|权限不够|不允许的操作";

/** How kubectl, helm, etcdctl, docker, crictl, systemd's tools and shells begin to say that they failed. */
const FAILURE = new RegExp(
  `^(?:${[
    String.raw`Error from server\b`,
    String.raw`(?:error|Error|错误): +\S`,
    "Unable to connect to the server:",
    String.raw`The connection to the server \S+ was refused`,
    String.raw`(?:ERROR: |docker: )?(?:Cannot connect to the Docker daemon|Error response from daemon:|error during connect:)`,
    "(?:ERROR: |docker: )?(?:Got p|p)ermission denied while trying to connect",
    "Failed to get the status of endpoint ",
    String.raw`FATA\[\d{4}\] `,
    String.raw`Unit \S+ could not be found`,
    String.raw`Job for \S+ failed`,
    "Failed to (?:connect to bus|get D-Bus connection|(?:re)?start \\S+\\.service):",
    "System has not been booted with systemd",
    "No journal files were opened due to insufficient permissions",
    String.raw`curl: \(\d+\) `,
    String.raw`Command '\S+' not found`,
    String.raw`zsh: command not found: `,
    String.raw`(?:-?[\w./-]{1,80}: ?){1,2}(?:(?:line |行)?\d+: ?)?(?:[\w./-]{1,200}[:：] ?)?(?:${SHELL_COMPLAINT})(?:\.\.\.)?$`,
  ].join("|")})`,
);

/** What programs print on standard error without having failed. */
const REMARK =
  /^(?:warn(?:ing)?\b|WARN\[|Flag \S+ has been deprecated|Defaulted container|Defaulting container|Use '|Found \d+ pods|Hint: |\[sudo\]|No resources found|Unable to use a TTY|kubectl .* is DEPRECATED|-- |警告)/i;
const SEQUEL = /^(?:[;,] |error #\d|See ["']|To see the stack trace|errors pretty printing info)/;

const REASONS: readonly (readonly [Reason, RegExp])[] = [
  [
    "denied",
    /forbidden|unauthorized|must be logged in|permission denied|not permitted|insufficient permissions|权限不够|不允许的操作/i,
  ],
  [
    "unreachable",
    /unable to connect|cannot connect|failed to connect|refused|no route to host|no such host|unreachable|during connect|D-Bus|拒绝连接/i,
  ],
  ["timed-out", /timed out|timeout(?!=)|deadline exceeded|超时/i],
  ["not-found", /not ?found|could not be found|no such|doesn't have a resource type|未找到|找不到|没有那个/i],
];

const MOST_LINES = 50;

/** A failed command's own words. */
export const commandError: Format = (lines, start) =>
  FAILURE.test(lines[start]?.text.trimStart() ?? "") ? readError(lines, start) : undefined;

/** Whatever else a command wrote to standard error, unless it is a remark. */
export const standardError: Format = (lines, start, hints) =>
  hints.stderr === true &&
  !REMARK.test(lines[start]?.text.trimStart() ?? "") &&
  indentOf(lines[start]?.text ?? "") === 0
    ? readError(lines, start)
    : undefined;

function readError(lines: readonly Line[], start: number): Reading {
  let message = lines[start]?.text.trim() ?? "";
  let end = start + 1;
  for (let joint; end - start < MOST_LINES && (joint = jointBefore(lines, start, end, message)) !== undefined; end++) {
    message += joint + (lines[end]?.text.trim() ?? "");
  }
  const reason = REASONS.find(([, wording]) => wording.test(message))?.[0] ?? "failed";
  return { body: { format: "command-error", reason, message }, end };
}

/** Rows of output often follow an error at once, so only plain signs join a line to it. */
function jointBefore(lines: readonly Line[], start: number, index: number, message: string): string | undefined {
  const line = lines[index];
  if (!line || line.prompt || line.text === "" || isProse(line.text) || peelLine(line)) return undefined;
  const text = line.text.trimStart();
  if (FAILURE.test(text)) return undefined;
  const wrap = terminalWrapBefore(lines, start, index);
  if (wrap !== undefined && !/^(?:https?:|NAME|\+-|\d+\.\d+\.\d+\.\d+:\d+[, ])/.test(text)) return wrap;
  if (message.endsWith(":")) return " ";
  const isInList =
    /^[a-z]/.test(text) && message.includes(": [") && !message.slice(message.indexOf(": [")).includes("]");
  return isInList || indentOf(line.text) > indentOf(lines[start]?.text ?? "") || SEQUEL.test(text) ? "\n" : undefined;
}
