import { compareText, groupBy, type Snapshot } from "@ksbundle/cluster";
import type { Span } from "@ksbundle/parser";
import { BrowseError } from "../answer.ts";
import type { BundleFile } from "../files/file.ts";
import { listWords } from "../lookup.ts";
import { onHost } from "./hosts.ts";

/** Where one unit's journal stands. The `endLine` of a whole file is `Infinity`. */
export interface Journal extends Span {
  host?: string;
  unit: string;
  file: BundleFile;
}

/** Files that are one journal, and journals below a prompt in other text. What a newer bundle has again is left out. */
export function journalsOf(snapshot: Snapshot, files: readonly BundleFile[]): Journal[] {
  const current = files.filter(({ source, size }) => size !== 0 && !snapshot.bundles.isRecollected(source));
  const logs = groupBy(snapshot.logs, ({ source }) => source);
  return current
    .flatMap((file): Journal[] => {
      const { host, journal, source } = file;
      if (journal !== undefined) return [{ host, unit: journal, file, startLine: 1, endLine: Infinity }];
      return (logs.get(source) ?? []).flatMap(({ unit, firstLine, lastLine, command = "" }) =>
        unit && !command.includes("systemctl") ? { host, unit, file, startLine: firstLine, endLine: lastLine } : [],
      );
    })
    .sort((left, right) => compareText(left.host ?? "", right.host ?? "") || compareText(left.unit, right.unit));
}

/** The unit's journal on one host. It has several parts where it was rotated, or printed more than once. */
export function chooseJournal(
  snapshot: Snapshot,
  files: readonly BundleFile[],
  request: { unit: string; host?: string },
): Journal[] {
  const unit = request.unit.replace(/\.service$/, "");
  const all = journalsOf(snapshot, files);
  const parts = all.filter((journal) => journal.unit === unit);
  if (parts.length === 0) {
    const held = listWords(
      all.map((journal) => journal.unit),
      20,
    );
    throw new BrowseError({
      en: `the journal of "${unit}" is not in this bundle, which has ${held.en || "no journals"}`,
      zh: `此诊断包中没有“${unit}”的日志；${held.zh ? `有 ${held.zh} 的` : "其中没有任何服务日志"}`,
    });
  }
  const own = onHost(parts, request.host, snapshot);
  const hosts = new Set(own.flatMap(({ host }) => host ?? []));
  if (hosts.size <= 1) return [...own];
  const { en, zh } = listWords(hosts);
  throw new BrowseError({
    en: `several hosts have a journal of "${unit}"; choose one with --host: ${en}`,
    zh: `多台主机都有“${unit}”的日志；请用 --host 指定：${zh}`,
  });
}
