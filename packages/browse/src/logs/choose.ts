import { groupBy, type ContainerLog, type Snapshot, type Source } from "@ksbundle/cluster";
import type { Pod } from "@ksbundle/parser";
import type { Localized } from "@ksbundle/text";
import { BrowseError } from "../answer.ts";
import { inNamespace, listWords, notInBundle, theOne } from "../lookup.ts";
import { safeCell } from "../masking.ts";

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
  logs: ContainerLog[];
  /** The files that tell of the pod or of its absence. */
  sources: Source[];
  errorOf: (log: Pick<LogRequest, "container" | "previous">) => string | undefined;
}

/** The log that kubectl would have printed, or an error that says what the bundle has instead. */
export function chooseLog(snapshot: Snapshot, request: LogRequest): { log: ContainerLog; warnings: Localized[] } {
  const warnings: Localized[] = [];
  const what = theOne("pod", request.pod, "Pod");
  const { pod, byDefault, logs, sources, errorOf } = findPodLogs(snapshot, request, what, warnings);
  const ofRun = logs.filter(({ previous }) => !previous === !request.previous);
  const collected = [...new Set(ofRun.flatMap(({ container }) => container ?? []))];
  const containers = [...new Set([...containersOf(pod), ...logs.flatMap(({ container }) => container ?? [])])];
  const all = listWords(containers);
  if (pod && request.container !== undefined && !containers.includes(request.container)) {
    throw new BrowseError({
      en: `${what.en} has no container "${request.container}"; it has ${all.en}`,
      zh: `${what.zh}没有容器“${request.container}”；它有 ${all.zh}`,
    });
  }
  const container = request.container ?? collected.find((each) => each === byDefault) ?? onlyOne(collected, what);
  const isOutdated = ({ source }: ContainerLog, by: readonly Source[]) =>
    by.some((other) => snapshot.bundles.isStale(source, other));
  const copies = ofRun.filter((each) => each.container === container || each.container === undefined);
  const files = copies.map(({ source }) => source);
  // Of the newest copies, one that is known to be the container's, and of those the largest.
  const [log] = copies
    .filter((copy) => !isOutdated(copy, files))
    .sort((left, right) => Number(!left.container) - Number(!right.container) || right.size - left.size);
  const asked = { ...request, container };
  if (!log) throw new BrowseError(whyMissing(asked, logs, errorOf(asked)));

  if (log.container === undefined) {
    const isDoubtful = containers.length > 1 || (container !== undefined && !pod);
    if (isDoubtful)
      warnings.push({
        en: `the bundle does not say which containers of ${what.en} wrote these lines`,
        zh: `诊断包未说明这些行来自 ${what.zh}的哪个容器`,
      });
  } else if (request.container === undefined && containers.length > 1) {
    warnings.push({
      en: `defaulted container "${log.container}" out of: ${all.en}`,
      zh: `默认显示容器“${log.container}”；全部容器：${all.zh}`,
    });
  }
  if (isOutdated(log, sources))
    warnings.push({
      en: `this log is from ${log.source.input}; the newer bundle does not have it`,
      zh: `此日志来自 ${log.source.input}；较新的诊断包中没有它`,
    });
  return { log, warnings };
}

function findPodLogs(snapshot: Snapshot, request: LogRequest, what: Localized, warnings: Localized[]): PodLogs {
  const all = [...snapshot.files.values()].flatMap(({ containerLogs }) => containerLogs);
  const located = all.filter(({ pod }) => pod === request.pod);
  const pods = snapshot.objects("Pod").filter(({ metadata }) => metadata.name === request.pod);
  const traces = [...located, ...pods.map(({ metadata }) => metadata)];
  if (traces.length === 0)
    throw notInBundle(
      what,
      request.pod,
      all.map(({ pod }) => pod),
    );
  const found = new Set<object>(inNamespace(traces, ({ namespace }) => namespace, request.namespace, what, warnings));
  const own = located.filter((log) => found.has(log));
  const pod = pods.findLast(({ metadata, spec }) => found.has(metadata) && spec?.containers);
  const byDefault = pod?.metadata.annotations?.[DEFAULT_CONTAINER] ?? pod?.spec?.containers?.[0]?.name;

  const errorOf: PodLogs["errorOf"] = ({ container = byDefault, previous }) =>
    own.findLast((log) => log.error && (log.container ?? byDefault) === container && !log.previous === !previous)
      ?.error;
  // A failed command leaves an empty file.
  const written = own.filter((log) => log.size > 0 || errorOf(log) === undefined);
  const logs = [...groupBy(written, ({ source }) => snapshot.bundles.of(source)).values()]
    .flatMap(withRuns)
    .map((log) => (log.isOfAll ? log : { ...log, container: log.container ?? byDefault }));
  const list = snapshot.lists.whole("Pod", own[0]?.namespace);
  const sources = [...own, ...(list ? [list] : [])].map(({ source }) => source);
  return { pod, byDefault, logs, sources, errorOf };
}

function containersOf(pod: Pod | undefined): string[] {
  return [...(pod?.spec?.containers ?? []), ...(pod?.spec?.initContainers ?? [])].map(({ name }) => name);
}

function onlyOne(containers: readonly string[], what: Localized): string | undefined {
  if (containers.length <= 1) return containers[0];
  const { en, zh } = listWords(containers);
  throw new BrowseError({
    en: `${what.en} has logs of several containers; choose one with -c: ${en}`,
    zh: `${what.zh}有多个容器的日志；请用 -c 指定：${zh}`,
  });
}

/** Of a container's numbered files in one bundle, the last is its log and the one before is its previous log. */
function withRuns(logs: readonly ContainerLog[]): ContainerLog[] {
  const runOf = ({ source }: ContainerLog) => Number(NUMBERED_RUN.exec(source.file)?.[1] ?? NaN);
  return logs.flatMap((log) => {
    if (Number.isNaN(runOf(log))) return log;
    const siblings = logs.filter((other) => other.container === log.container);
    const later = new Set(siblings.map(runOf).filter((run) => run > runOf(log))).size;
    const isRotated = siblings.some(
      ({ source: { file } }) => file !== log.source.file && log.source.file.startsWith(file),
    );
    return later > 1 || isRotated ? [] : { ...log, previous: later === 1 };
  });
}

function whyMissing(
  { pod, container, previous }: LogRequest,
  logs: readonly ContainerLog[],
  error?: string,
): Localized {
  const owner = `${container === undefined ? "" : `container "${container}" of `}pod "${pod}"`;
  const held = logs.map((log) => [log.container && `-c ${log.container}`, log.previous && "--previous"]);
  const instead = (current: string) => listWords(held.map((flags) => flags.filter(Boolean).join(" ") || current));
  const [{ en }, { zh }] = [instead("its current log"), instead("当前日志")];
  const said = error ? safeCell(error) : "";
  const whose = `Pod“${pod}”${container === undefined ? "" : `中容器“${container}”`}`;
  return {
    en: `the ${previous ? "previous " : ""}log of ${owner} was not collected${said && `; kubectl said: ${said}`}${en && `; the bundle has ${en}`}`,
    zh: `未采集 ${whose}${previous ? "上一次运行" : ""}的日志${said && `；kubectl 报错“${said}”`}${zh && `；诊断包中有：${zh}`}`,
  };
}
