import {
  compareText,
  failuresIn,
  isOvercome,
  keyOf,
  mainCommandsFailed,
  subjectOf,
  uniqueBy,
  youngAndFailing,
  type EventSeries,
  type PastedFailure,
  type Snapshot,
} from "@ksbundle/cluster";
import { redact } from "@ksbundle/redact";
import type { Localized } from "@ksbundle/text";
import type { Diagnosis } from "../diagnose.ts";
import { toEvidence } from "../evidence/quote.ts";
import type { Coverage, Gap, Language } from "../types/report.ts";

/** A gap before the language of its report is known. */
export interface LocalizedGap extends Omit<Gap, "detail"> {
  detail: Localized;
}

const FAILED_COMMANDS_SHOWN = 20;
const LOSSES: readonly Gap["reason"][] = ["truncated", "corrupt", "limit", "unreadable"];
/** These could not have shown a failure. */
const SAY_NOTHING = ["loose", "command-error", "table", "tree", "environment"];
/** Within this time, an operator goes from host to host. */
const ONE_VISIT_SECONDS = 3600;

const WHY_INCONCLUSIVE = {
  unrecognised: {
    en: "No command output or log was recognised in the input.",
    zh: "输入中没有可识别的命令输出或日志。",
  },
  cut: { en: "The input is incomplete", zh: "输入不完整" },
  unreadable: { en: "The input holds nothing to read", zh: "输入中没有可读的内容" },
  failed: { en: "The commands that show the cluster's state failed.", zh: "用于查看集群状态的命令执行失败。" },
  unexplained: {
    en: "The input holds errors that no signature knows, and does not show what came of them.",
    zh: "输入中有规则无法识别的报错，且看不出它们造成了什么后果。",
  },
  young: {
    en: "Already failing, but too new to judge; collect again in a few minutes",
    zh: "以下对象已在报错，但刚创建不久，尚无法判断，请几分钟后重新收集",
  },
};

export function coverageOf(
  cluster: Snapshot,
  { inputs, gaps }: { inputs: Coverage["inputs"]; gaps: readonly LocalizedGap[] },
  unrecognisedErrors: Coverage["unrecognisedErrors"],
  language: Language,
): Omit<Coverage, "notChecked"> {
  const placeOf = ({ input, file = "", detail }: LocalizedGap) => `${input}\0${file}\0${detail.en}`;
  return {
    inputs: inputs.toSorted((left, right) => compareText(left.name, right.name)),
    formats: linesByFormat(cluster),
    gaps: [...gaps, ...cutLists(cluster)]
      .sort((left, right) => compareText(placeOf(left), placeOf(right)))
      .map((gap) => gapIn(gap, language)),
    failedCommands: failedCommands(cluster),
    unrecognisedErrors,
    collectedBetween: collectionTimes(cluster),
  };
}

export function gapIn(gap: LocalizedGap, language: Language): Gap {
  return { ...gap, detail: gap.detail[language] };
}

/** Whether the gap may hide a fault, as a picture or a file of Secrets does not. */
export function isLoss({ reason, essential }: Pick<Gap, "reason" | "essential">): boolean {
  return essential === true || LOSSES.includes(reason);
}

/** Why finding nothing proves nothing, if so. */
export function whyInconclusive(
  { formats, gaps }: Pick<Coverage, "formats" | "gaps">,
  cluster: Snapshot,
  { ignored: setAside, all }: Diagnosis,
  language: Language,
): string | undefined {
  const [colon, stdin] = language === "zh" ? ["：", "标准输入"] : [": ", "stdin"];
  const say = (why: keyof typeof WHY_INCONCLUSIVE, detail?: string) =>
    [WHY_INCONCLUSIVE[why][language], detail].filter(Boolean).join(colon);
  const describe = ({ file, input, detail }: Gap) => `${file ?? (input === "-" ? stdin : input)}${colon}${detail}`;
  const cut = gaps.find(isLoss);
  if (cut) return say("cut", describe(cut));

  if (Object.keys(formats).every((format) => SAY_NOTHING.includes(format))) {
    if (formats["command-error"]) return say("failed");
    return gaps[0] && Object.keys(formats).length === 0 ? say("unreadable", describe(gaps[0])) : say("unrecognised");
  }
  if (mainCommandsFailed(cluster)) return say("failed");
  // What a signature has matched is accounted for, as over or as ignored.
  const judged = new Set(all.map(({ source }) => source));
  const isOpen = ({ source, outcome }: PastedFailure) =>
    !judged.has(source) && (outcome === "failed" || cluster.allObjects().length === 0);
  const matched = new Set(all.map(({ event }) => event));
  const isOpenWarning = (event: EventSeries) =>
    event.type === "Warning" && !matched.has(event) && !isOvercome(event, cluster);
  const showsOnlyWarnings = cluster.allObjects().length === 0 && cluster.events.some(isOpenWarning);
  if (showsOnlyWarnings || failuresIn(cluster).some(isOpen)) return say("unexplained");
  const ignored = new Set([...setAside.values()].flat().map(({ about }) => keyOf(about)));
  const young = youngAndFailing(cluster).flatMap((object) => subjectOf(object) ?? []);
  const [first] = young.filter((each) => !ignored.has(keyOf(each)));
  return first && say("young", `${first.kind} ${[first.namespace, first.name].filter(Boolean).join("/")}`);
}

function linesByFormat({ files }: Snapshot): Coverage["formats"] {
  const lines: Coverage["formats"] = {};
  for (const { formats } of files.values())
    for (const [format, count] of formats) lines[format] = (lines[format] ?? 0) + count;
  return lines;
}

export function cutLists({ files }: Snapshot): LocalizedGap[] {
  return [...files].flatMap(([{ input, file }, { documents }]) =>
    documents
      .filter(({ document }) => "truncated" in document && document.truncated)
      .map(({ document }): LocalizedGap => {
        const detail = {
          en: `the list breaks off after line ${document.endLine}; the objects before that were read`,
          zh: `列表在第 ${document.endLine} 行之后中断；已读取此前的对象`,
        };
        return { input, file, reason: "truncated", detail };
      }),
  );
}

/** Each error once: when the API is down, fifty commands print the same one. */
function commandErrors(cluster: Snapshot) {
  const errors = cluster.documents("command-error");
  return uniqueBy(errors, ({ message, host }) => `${host ?? ""} ${message.replace(/\d+/g, "")}`);
}

export function omittedFailedCommands(cluster: Snapshot): number {
  return Math.max(0, commandErrors(cluster).length - FAILED_COMMANDS_SHOWN);
}

function failedCommands(cluster: Snapshot): Coverage["failedCommands"] {
  return commandErrors(cluster)
    .slice(0, FAILED_COMMANDS_SHOWN)
    .flatMap((of) => {
      const place = cluster.locate({ of });
      return place ? { command: of.command && redact(of.command), host: of.host, evidence: toEvidence(place) } : [];
    });
}

function collectionTimes({ bundles }: Snapshot): Coverage["collectedBetween"] {
  const [first, last] = [bundles.dated[0], bundles.dated.at(-1)];
  if (!first?.collectedAt || !last?.collectedAt) return undefined;
  return (bundles.secondsFrom(first, last) ?? 0) > ONE_VISIT_SECONDS
    ? [first.collectedAt, last.collectedAt]
    : undefined;
}
