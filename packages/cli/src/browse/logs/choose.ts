import type { Pod } from "@ksbundle/parser";
import { UsageError } from "../../exit-codes.ts";
import { warn } from "../../output.ts";
import { inNamespace, listWords, notInBundle } from "../lookup.ts";
import { safeCell } from "../masking.ts";
import type { Log, Survey } from "./survey.ts";

export interface LogRequest {
  pod: string;
  namespace?: string;
  container?: string;
  previous?: boolean;
}

const DEFAULT_CONTAINER = "kubectl.kubernetes.io/default-container";
/** Under /var/log/pods a file is named after the container's run, and a rotated one has a suffix. */
const NUMBERED_RUN = /\/(\d+)\.log([^/]*)$/;

/** What the bundles hold of one pod in one namespace. */
interface PodLogs {
  pod: Pod | undefined;
  /** The container that kubectl takes where none is named. */
  byDefault: string | undefined;
  logs: Log[];
  errorOf: (log: Pick<Log, "container" | "previous">) => string | undefined;
}

/** The log that kubectl would have printed, or an error that says what the bundle has instead. */
export function chooseLog(survey: Survey, request: LogRequest): Log {
  const what = `pod "${request.pod}"`;
  const { pod, byDefault, logs, errorOf } = findPodLogs(survey, request, what);
  const ofRun = logs.filter(({ previous }) => !previous === !request.previous);
  const collected = [...new Set(ofRun.flatMap(({ container }) => container ?? []))];
  const containers = [...new Set([...containersOf(pod), ...logs.flatMap(({ container }) => container ?? [])])];
  if (pod && request.container !== undefined && !containers.includes(request.container)) {
    throw new UsageError(`${what} has no container "${request.container}"; it has ${listWords(containers)}`);
  }
  const container = request.container ?? collected.find((each) => each === byDefault) ?? onlyOne(collected, what);
  const fullestOf = (name: string | undefined) =>
    ofRun.filter((log) => log.container === name).sort((left, right) => right.size - left.size)[0];
  const log = fullestOf(container) ?? fullestOf(undefined);
  const asked = { ...request, container };
  if (!log) throw new UsageError(whyMissing(asked, logs, errorOf(asked)));

  if (log.container === undefined) {
    const isDoubtful = containers.length > 1 || (container !== undefined && !pod);
    if (isDoubtful) warn(`the bundle does not say which containers of ${what} wrote these lines`);
  } else if (request.container === undefined && containers.length > 1) {
    warn(`defaulted container "${log.container}" out of: ${listWords(containers)}`);
  }
  return log;
}

function findPodLogs(survey: Survey, request: LogRequest, what: string): PodLogs {
  const traces = [...survey.logs, ...survey.errors, ...survey.pods.map(({ metadata }) => metadata)];
  if (traces.length === 0) throw notInBundle(what, request.pod, survey.others);
  const found = new Set<object>(inNamespace(traces, ({ namespace }) => namespace, request.namespace, what));
  const pod = survey.pods.findLast(({ metadata, spec }) => found.has(metadata) && spec?.containers);
  const byDefault = pod?.metadata.annotations?.[DEFAULT_CONTAINER] ?? pod?.spec?.containers?.[0]?.name;

  const errors = survey.errors.filter((error) => found.has(error));
  const errorOf: PodLogs["errorOf"] = ({ container = byDefault, previous }) =>
    errors.find((error) => (error.container ?? byDefault) === container && !error.previous === !previous)?.message;
  // A failed command leaves an empty file.
  const written = survey.logs.filter((log) => found.has(log) && (log.size > 0 || errorOf(log) === undefined));
  const logs = withRuns(written).map((log) => (log.isOfAll ? log : { ...log, container: log.container ?? byDefault }));
  return { pod, byDefault, logs, errorOf };
}

function containersOf(pod: Pod | undefined): string[] {
  return [...(pod?.spec?.containers ?? []), ...(pod?.spec?.initContainers ?? [])].map(({ name }) => name);
}

function onlyOne(containers: readonly string[], what: string): string | undefined {
  if (containers.length <= 1) return containers[0];
  throw new UsageError(`${what} has logs of several containers; choose one with -c: ${listWords(containers)}`);
}

/** Of a container's numbered files, the last is its log and the one before is its previous log. */
function withRuns(logs: readonly Log[]): Log[] {
  const runOf = ({ file }: Log) => Number(NUMBERED_RUN.exec(file)?.[1] ?? NaN);
  return logs.flatMap((log) => {
    if (Number.isNaN(runOf(log))) return log;
    const siblings = logs.filter((other) => other.container === log.container);
    const later = new Set(siblings.map(runOf).filter((run) => run > runOf(log))).size;
    const isRotated = siblings.some(({ file }) => file !== log.file && log.file.startsWith(file));
    return later > 1 || isRotated ? [] : { ...log, previous: later === 1 };
  });
}

function whyMissing({ pod, container, previous }: LogRequest, logs: readonly Log[], error?: string): string {
  const owner = `${container === undefined ? "" : `container "${container}" of `}pod "${pod}"`;
  const held = logs.map((log) => [log.container && `-c ${log.container}`, log.previous && "--previous"]);
  const instead = listWords(held.map((flags) => flags.filter(Boolean).join(" ") || "its current log"));
  return [
    `the ${previous ? "previous " : ""}log of ${owner} was not collected`,
    ...(error ? [`kubectl said: ${safeCell(error)}`] : []),
    ...(instead ? [`the bundle has ${instead}`] : []),
  ].join("; ");
}
