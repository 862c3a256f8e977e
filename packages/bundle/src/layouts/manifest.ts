import { listSome, type Localized } from "@ksbundle/text";
import type { Problem, Reach } from "../types.ts";
import type { Description } from "./layout.ts";
import { skipReason } from "./skip-reasons.ts";

const FORMAT_VERSION = 1;
const COLLECTOR = /"collector": *"ksbundle/;
const MAIN_LISTS = ["nodes", "pods", "events"];
const NO_ROOM = "no room";
/** These hold the unhealthy objects of one namespace. */
const CHOSEN_OBJECTS = /^cluster\/get\/[^/]+\/[^/]+$/;
/** Another host's bundle, which has a manifest of its own. */
const OTHER_HOST = /^hosts\/[^/]+\.tgz$/;

const ENDINGS = new Map([
  [
    "deadline",
    {
      en: "the collector reached its deadline; run it again with a larger --deadline",
      zh: "采集脚本已到时限；请调大 --deadline 后重新采集",
    },
  ],
  [
    "interrupted",
    { en: "the collector was interrupted; run it again to its end", zh: "采集脚本被中断；请重新运行并等它结束" },
  ],
]);

type Fields = Partial<Record<string, unknown>>;

/** Reads our collector's manifest.json. Other programs' files of that name give nothing. */
export function readManifest(text: string): Description | undefined {
  if (!COLLECTOR.test(text)) return undefined;
  const manifest = parseObject(text);
  if (!manifest) {
    return {
      problems: [
        {
          type: "problem",
          path: "manifest.json",
          reason: "corrupt",
          detail: { en: "it is not valid JSON", zh: "不是有效的 JSON" },
        },
      ],
    };
  }
  if (Number(manifest.formatVersion) > FORMAT_VERSION) {
    const version = Number(manifest.formatVersion);
    return {
      refusal: {
        en: `has bundle format ${version}, and this ksbundle reads ${FORMAT_VERSION}; use a newer ksbundle`,
        zh: `诊断包格式为版本 ${version}，当前 ksbundle 只支持版本 ${FORMAT_VERSION}；请升级 ksbundle`,
      },
    };
  }

  const collectedAt = textOf(manifest.collectedAt);
  const commands = Array.isArray(manifest.commands) ? manifest.commands.filter(isObject) : [];
  const ending = ENDINGS.get(textOf(manifest.ending) ?? "");
  const sawCluster = manifest.api === "configured" || manifest.api === "local";
  return {
    host: textOf(manifest.host),
    collectedAt: Number.isNaN(Date.parse(collectedAt ?? "")) ? undefined : collectedAt,
    sawCluster,
    reach: reachOf(manifest, commands),
    promised: commands.flatMap(promisedFile),
    problems: [
      ...(ending ? [notCollected(ending, true)] : []),
      ...lostForRoom(commands),
      // Without an API server the bundle is still whole as one host's view, and `sawCluster` says the rest.
      ...(sawCluster ? missingLists(commands) : []),
      ...missingOutput(commands),
    ],
    partialFiles: filesOf(commands.filter(isPartialList)),
  };
}

function reachOf({ root, ending }: Fields, commands: Fields[]): Reach {
  const namespacesOf = (some: Fields[], folder: string) => [
    ...new Set(filesOf(some).flatMap((file) => (file.startsWith(folder) ? (file.split("/")[2] ?? []) : []))),
  ];
  const wasCutShort = ENDINGS.has(textOf(ending) ?? "") || lostForRoom(commands).length > 0;
  return {
    asRoot: root !== false,
    ranOutOfTime: ending === "deadline",
    apiFailed: !wasCutShort && missingLists(commands).length > 0,
    namespaces: namespacesOf(
      commands.filter(({ reason }) => reason !== "deadline" && reason !== "interrupted"),
      "cluster/namespaces/",
    ),
    withheldLogs: namespacesOf(
      commands.filter(({ reason }) => reason === "needs --app-logs"),
      "cluster/logs/",
    ),
  };
}

/** Any of these may hold the fault, a log's older lines too: a small disk leaves only its last few. */
function lostForRoom(commands: Fields[]): Problem[] {
  const lost = commands.filter(({ reason }) => reason === NO_ROOM);
  const ways = [
    { en: "left out", zh: "未采集", files: filesOf(lost.filter(({ state }) => state === "skipped")) },
    { en: "cut", zh: "截断了", files: filesOf(lost.filter(({ state }) => state !== "skipped")) },
  ].filter(({ files }) => files.length > 0);
  const [en, zh] = [
    ways.map(({ en, files }) => `${en} ${listSome(files).en}`).join(", and "),
    ways.map(({ zh, files }) => `${zh} ${listSome(files).zh}`).join("，并"),
  ];
  const detail = {
    en: `the collector had too little room on the disk, and ${en}; run it again with --output on another disk`,
    zh: `采集时磁盘空间不足，${zh}；请用 --output 指定其他磁盘后重新采集`,
  };
  return ways.length > 0 ? [notCollected(detail, true)] : [];
}

/** Taken as whole, such a list would show every object that it lacks as gone. */
function isPartialList({ file, state, truncated }: Fields): boolean {
  const path = textOf(file) ?? "";
  return (
    CHOSEN_OBJECTS.test(path) ||
    (/^cluster\/(?:get|namespaces)\//.test(path) && (truncated === true || (state !== "ok" && state !== "empty")))
  );
}

/** A list is there if either its table or its JSON is whole. */
function missingLists(commands: Fields[]): Problem[] {
  const whole = commands.filter(({ state, truncated }) => (state === "ok" || state === "empty") && !truncated);
  const files = new Set(whole.map(({ file }) => textOf(file)?.replace(/\.(txt|json)$/, "")));
  const missing = MAIN_LISTS.filter((list) => !files.has(`cluster/get/${list}`));
  const { en, zh } = listSome(missing);
  const detail = { en: `it has no whole list of ${en}`, zh: `缺少 ${zh} 的完整列表` };
  return missing.length > 0 ? [notCollected(detail, true)] : [];
}

/** One problem for each way of going missing, however many commands went that way. */
function missingOutput(commands: Fields[]): Problem[] {
  const groups = new Map<string, { cause: Localized; files: string[] }>();
  for (const command of commands) {
    const file = textOf(command.file);
    const cause = file && causeOfGap(command, file);
    if (!cause) continue;
    const group = groups.get(cause.en) ?? { cause, files: [] };
    group.files.push(file);
    groups.set(cause.en, group);
  }
  return [...groups.values()].map(({ cause, files }) => {
    const { en, zh } = listSome(files);
    return notCollected({ en: `${cause.en}: ${en}`, zh: `${cause.zh}：${zh}` }, false);
  });
}

function filesOf(commands: Fields[]): string[] {
  return commands.flatMap(({ file }) => textOf(file) ?? []);
}

function causeOfGap({ state, reason, truncated }: Fields, file: string): Localized | undefined {
  if (reason === NO_ROOM) return undefined;
  if (state === "timed out")
    return { en: "timed out (a larger --timeout may help)", zh: "超时（可尝试调大 --timeout）" };
  if (state === "denied")
    return {
      en: "permission denied (collect as root, with an administrator's kubeconfig)",
      zh: "权限不足（请以 root 身份、使用管理员的 kubeconfig 采集）",
    };
  if (state === "skipped") {
    const { en, zh } = skipReason(textOf(reason));
    return { en: `skipped (${en})`, zh: `已跳过（${zh}）` };
  }
  // A log that is cut keeps its newest lines, which is routine.
  return truncated === true && !file.endsWith(".log")
    ? { en: "cut at the collector's size cap", zh: "超过采集脚本的大小上限，已截断" }
    : undefined;
}

/** A command that failed may have printed nothing. etcdctl prints some of its answers on standard error. */
function promisedFile({ file, state }: Fields): string[][] {
  const path = textOf(file);
  if (!path || state !== "ok" || OTHER_HOST.test(path)) return [];
  return [path.startsWith("etcd/") ? [path, `${path}.stderr`] : [path]];
}

function notCollected(detail: Localized, essential: boolean): Problem {
  return { type: "problem", reason: "not-collected", detail, ...(essential && { essential }) };
}

function parseObject(text: string): Fields | undefined {
  try {
    const value: unknown = JSON.parse(text);
    return isObject(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

function isObject(value: unknown): value is Fields {
  return typeof value === "object" && value !== null;
}

function textOf(value: unknown): string | undefined {
  return typeof value === "string" && value !== "" ? value : undefined;
}
