import { kindOf } from "../formats/kubectl/kinds.ts";
import { withoutGaps } from "../records.ts";
import type { Hints } from "../types/common.ts";
import { type Invocation, readInvocation } from "./arguments.ts";

/** A real name, as opposed to `$POD`, `<name>` or a pattern. */
const NAME = /^[a-z\d][\w.@:-]*$/i;

/** What a command line says about its output. */
export function hintsOfCommand(command: string): Hints {
  return withoutGaps({ command, ...describeOutput(readInvocation(command)) });
}

/** The caller's hints, with what their `command` adds. */
export function completeHints(hints: Hints): Hints {
  return { ...(hints.command === undefined ? {} : hintsOfCommand(hints.command)), ...withoutGaps(hints) };
}

const logVerdicts = new WeakMap<Hints, boolean>();

/** Whether the hints say that the text is a log, so that a line needs no prefix to be a record. */
export function isLog(hints: Hints): boolean {
  let verdict = logVerdicts.get(hints);
  if (verdict === undefined) {
    const invocation = readInvocation(hints.command ?? "");
    const { program, operands } = invocation;
    const isJournal = program === "journalctl" && !hasFlag(invocation, "version", "disk-usage", "list-boots");
    const isNamed = hints.pod !== undefined || hints.unit !== undefined;
    const isQuery = program === "systemctl" || ["get", "describe", "exec"].includes(operands[0] ?? "");
    const isAsked = isJournal || program === "dmesg" || /^logs?$/.test(operands[0] ?? "");
    verdict = hints.stderr !== true && (isAsked || (isNamed && !isQuery));
    logVerdicts.set(hints, verdict);
  }
  return verdict;
}

/** Whether the command prints several blocks with blank lines between them. */
export function printsSeveralBlocks(command: string): boolean {
  const { program, operands } = readInvocation(command);
  const [verb, resource = "", ...names] = operands;
  if (program !== "kubectl" || verb !== "get") return true;
  return resource === "all" || resource.includes(",") || names.some((name) => name.includes("/"));
}

/** The one object that a `kubectl describe` names. */
export function describedName(command = ""): string | undefined {
  const { program, operands } = readInvocation(command);
  const [verb, , name, other] = operands.flatMap((operand) => operand.split("/"));
  return program === "kubectl" && verb === "describe" && other === undefined ? realName(name) : undefined;
}

function describeOutput(invocation: Invocation): Hints {
  const { program, operands } = invocation;
  if (program === "kubectl") return describeKubectl(invocation);
  if (program === "dmesg") return { unit: "kernel" };
  if (program === "journalctl") {
    const isKernel = hasFlag(invocation, "k", "dmesg");
    return { unit: isKernel ? "kernel" : unitName(nameFlag(invocation, "u", "unit", "t", "identifier")) };
  }
  if (program === "systemctl" && operands.length === 2) return { unit: unitName(operands[1]) };
  if (["docker", "nerdctl", "crictl"].includes(program) && operands[0] === "logs") {
    const [, container, pod, namespace] = /^k8s_([^_]+)_([^_]+)_([^_]+)_/.exec(operands[1] ?? "") ?? [];
    const isId = /^[\da-f]{3,64}$/.test(operands[1] ?? "");
    return pod === undefined ? { container: isId ? undefined : realName(operands[1]) } : { container, pod, namespace };
  }
  return {};
}

function describeKubectl(invocation: Invocation): Hints {
  const [verb, target = "", ...rest] = invocation.operands;
  const namespace = hasFlag(invocation, "A", "all-namespaces") ? undefined : nameFlag(invocation, "n", "namespace");
  const [resource = "", name] = target.split("/");
  if (verb === "events") return { namespace, kind: "Event" };
  if (verb === "get" || verb === "describe") {
    const isMixed = rest.some((other) => other.includes("/") && !other.startsWith(`${resource}/`));
    return { namespace, kind: isMixed ? undefined : kindOf(resource) };
  }
  if (verb !== "logs" && verb !== "log") return verb === "exec" ? {} : { namespace };
  return {
    namespace,
    pod: name === undefined ? realName(target) : kindOf(resource) === "Pod" ? realName(name) : undefined,
    container: nameFlag(invocation, "c", "container") ?? realName(rest[0]),
    previous: hasFlag(invocation, "p", "previous") || undefined,
  };
}

function hasFlag({ flags }: Invocation, ...names: string[]): boolean {
  return names.some((name) => flags.get(name)?.some((value) => value !== "false"));
}

/** The name that a flag gives, if it gives exactly one. */
function nameFlag({ flags }: Invocation, ...names: string[]): string | undefined {
  const values = new Set(names.flatMap((name) => flags.get(name) ?? []));
  return values.size === 1 ? realName([...values][0]) : undefined;
}

function realName(word: string | undefined): string | undefined {
  return word !== undefined && NAME.test(word) ? word : undefined;
}

function unitName(word: string | undefined): string | undefined {
  return realName(word)?.replace(/\.service$/, "");
}
