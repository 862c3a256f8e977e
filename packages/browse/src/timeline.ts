import type { Finding, Language, Report, TimelineEntry } from "@ksbundle/matcher";
import { formatTime, inertLine, toJson } from "@ksbundle/report";
import { align } from "./align.ts";
import type { Answer } from "./answer.ts";

const COLLECTION_FOLDER = /^(?:ksbundle|sosreport|support-?bundle|must-gather)[-_.][^/]+\//;

const WORDING = {
  en: {
    headings: ["TIME", "HOST", "SUBJECT", "SIGNATURE", "COUNT", "PLACE", "MESSAGE"],
    assumed: "* The line gives no year or no time zone; it is placed by the rest of the input.",
    empty: 'no event or matched log line has a time; "ksbundle get events" lists events that have only an age',
  },
  zh: {
    headings: ["时间", "主机", "对象", "故障特征", "次数", "位置", "内容"],
    assumed: "* 原始记录缺少年份或时区，其位置根据其余输入推定。",
    empty: "没有带时间的事件或匹配的日志行；只有相对时长的事件可用“ksbundle get events”查看",
  },
} satisfies Record<Language, object>;

/** The timeline of a report that was made with all of its entries. */
export function timeline(report: Report, format: "text" | "json"): Answer {
  const isEmpty = report.timeline.length === 0;
  const warnings = isEmpty ? [{ en: WORDING.en.empty, zh: WORDING.zh.empty }] : [];
  if (format === "json") return { text: [`${toJson({ timeline: report.timeline })}\n`], warnings };
  return { text: isEmpty ? [] : [`${linesOf(report).join("\n")}\n`], warnings };
}

/** The entries, then what their signatures mean. The report has masked them already. */
function linesOf(report: Report): string[] {
  const { headings, assumed } = WORDING[report.language];
  const rows = report.timeline.map((entry) => rowOf(entry, placeOf(entry, report)));
  const titles = new Map(
    withEffects([...report.resolved, ...report.findings]).map((each) => [each.signature, each.title]),
  );
  const legend = [...new Set(report.timeline.map(({ signature = "" }) => signature))].flatMap((id) => {
    const title = titles.get(id);
    return title === undefined ? [] : [[id, title].map(inertLine)];
  });
  const notes = [...align(legend), ...(report.timeline.some((entry) => entry.assumed) ? [assumed] : [])];
  return [...align([headings, ...rows]), ...(notes.length > 0 ? ["", ...notes] : [])];
}

function rowOf(entry: TimelineEntry, place: string): string[] {
  const { host = "-", subject, signature = "-", count = 1, text } = entry;
  const about = subject && [subject.kind.toLowerCase(), subject.namespace, subject.name].filter(Boolean).join("/");
  const time = formatTime(entry.time) + (entry.assumed ? "*" : "");
  return [time, host, about ?? "-", signature, count > 1 ? `x${count}` : "-", place, text].map(inertLine);
}

/** A top folder that is named after the collection says nothing new. The input is named where there are several. */
function placeOf({ input, file, line }: TimelineEntry, { coverage }: Report): string {
  const path = file.replace(COLLECTION_FOLDER, "");
  const name = input.split(/[/\\]/).findLast(Boolean) ?? input;
  const namesInput = coverage.inputs.length > 1 && name !== file;
  return `${namesInput ? `${name}:` : ""}${path}:${line}`;
}

function withEffects(findings: readonly Finding[]): Finding[] {
  return findings.flatMap((finding) => [...withEffects(finding.effects), finding]);
}
