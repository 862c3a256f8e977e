import { BundleError, readBundle, type BundleInput, type BundleItem, type Entry, type Problem } from "@ksbundle/bundle";
import {
  compareText,
  DifferentClustersError,
  Inventory,
  Snapshot,
  type Message,
  type MessageReader,
  type Origin,
  type Source,
} from "@ksbundle/cluster";
import { isLoss, type Coverage, type Gap, type LocalizedGap } from "@ksbundle/matcher";
import type { Limits } from "./limits.ts";
import { readEntry } from "./read-entry.ts";
import { Room } from "./room.ts";

/** How far an analysis has come. */
export interface Progress {
  input: string;
  file: string;
  /** Unpacked bytes of all inputs so far. */
  bytes: number;
}

export interface LoadOptions {
  /** Which member to read of a dump of several clusters; the host cluster by default. */
  cluster?: string;
  limits?: Partial<Limits>;
  onProgress?: (progress: Progress) => void;
}

/** Stands between an input and the loader, to leave items out or to look at them as they pass. */
export type Sieve = (items: AsyncIterable<BundleItem>, input: string) => AsyncIterable<BundleItem>;

/** Takes the messages of logs. Of a large log, only both ends, the errors and what it may match need to reach it. */
export interface LogReader extends MessageReader {
  /** Each takes about the room of an object. */
  readonly matchCount: number;
  /** Whether it has a use for the message, or any that differs from it only in digits. Once false, it stays so. */
  mayMatch(message: Pick<Message, "text" | "carrier" | "source" | "level" | "speaker">): boolean;
}

export interface Loaded extends Pick<Coverage, "inputs"> {
  gaps: LocalizedGap[];
  snapshot: Snapshot;
}

/** KubeKey's name for the cluster that manages the others. */
const HOST_CLUSTER = "host";

/**
 * Reads the inputs, which must be of one cluster, into a Snapshot.
 * Without a `logReader` it is one to browse: logs are only located, and manifests cannot be cited.
 */
export async function load(
  inputs: Iterable<BundleInput>,
  options: LoadOptions & { onFile?: (entry: Entry, source: Source) => void; sieve?: Sieve },
  logReader?: LogReader,
): Promise<Loaded> {
  const { limits, onProgress, onFile, sieve } = options;
  const inventory = new Inventory(logReader);
  const room = new Room(logReader);
  const summaries: Coverage["inputs"] = [];
  const origins: Origin[] = [];
  const gaps: LocalizedGap[] = [];
  const partial = new Set<string>();
  let bytes = 0;

  for (const input of inputs) {
    const layouts = new Map<string | undefined, number>();
    const items = readBundle(input, limits);
    for await (const item of sieve?.(items, input.name) ?? items) {
      if (item.type === "origin") {
        const { folder, host, collectedAt, sawCluster, reach, partialFiles = [] } = item;
        for (const file of partialFiles) partial.add(`${input.name}\0${folder ? `${folder}/` : ""}${file}`);
        if (folder !== undefined) origins.push({ input: input.name, folder, host, collectedAt, sawCluster, reach });
      } else if (item.type === "problem") {
        if (!item.auxiliary) gaps.push(toGap(item, input.name));
      } else {
        const source = sourceOf(item, input.name);
        if (onFile) inventory.addFile(source);
        onFile?.(item, source);
        if (item.auxiliary) continue;
        layouts.set(item.layout, (layouts.get(item.layout) ?? 0) + 1);
        const onBytes = (read: number) => onProgress?.({ input: input.name, file: item.path, bytes: (bytes += read) });
        gaps.push(...(await readEntry(item, { source, inventory, room, logReader, limits, onBytes })));
      }
    }
    summaries.push(summarise(input.name, layouts));
  }

  const member = chooseMember([...inventory.files.keys()], options.cluster, summaries[0]?.name ?? "");
  const cut = new Set(gaps.filter(isLoss).map(({ input, file }) => `${input}\0${file ?? ""}`));
  try {
    const snapshot = new Snapshot(inventory, {
      origins,
      extentOf: ({ input, file }) =>
        cut.has(`${input}\0${file}`) ? "cut" : partial.has(`${input}\0${file}`) ? "filtered" : "whole",
      isWanted: ({ cluster }) => cluster === undefined || cluster === member.name,
    });
    return { snapshot, inputs: summaries, gaps: [...gaps, ...member.gaps] };
  } catch (error) {
    throw error instanceof DifferentClustersError ? new BundleError(error.input, error.localized) : error;
  }
}

export function toGap({ path, reason, detail, essential }: Problem, input: string): LocalizedGap {
  return { input, file: path, reason, detail, essential };
}

function sourceOf({ path, layout, isOfHost, cluster, hints }: Entry, input: string): Source {
  const isBeforeBoot = isOfHost && hints.previous && hints.pod === undefined;
  return { input, file: path, layout, isOfHost, isBeforeBoot, cluster, kind: hints.kind, namespace: hints.namespace };
}

/** An input's layout is the one that most of its files fit. */
function summarise(name: string, layouts: ReadonlyMap<string | undefined, number>): Coverage["inputs"][number] {
  const counted = [...layouts].sort(([one = "", left], [other = "", right]) => right - left || compareText(one, other));
  const files = counted.reduce((sum, [, count]) => sum + count, 0);
  return { name, files, layout: counted.find(([layout]) => layout)?.[0] };
}

/** A healthy pod in one cluster would hide its failing namesake in another, so only one is read. */
function chooseMember(
  sources: readonly Source[],
  wanted: string | undefined,
  firstInput: string,
): { name?: string; gaps: LocalizedGap[] } {
  const names = [...new Set(sources.flatMap(({ cluster }) => cluster ?? []))].sort(compareText);
  const input = sources.find(({ cluster }) => cluster)?.input ?? firstInput;
  const name = wanted ?? (names.length > 1 ? HOST_CLUSTER : names[0]);
  if (name !== undefined && !names.includes(name)) {
    const held =
      names.length > 0
        ? {
            en: `it holds ${names.join(", ")}; choose one with --cluster`,
            zh: `其中有 ${names.join("、")}，请用 --cluster 选择一个`,
          }
        : { en: "it is no dump of several clusters", zh: "它不是多集群的导出包" };
    throw new BundleError(input, {
      en: `has no cluster "${name}": ${held.en}`,
      zh: `没有名为“${name}”的集群：${held.zh}`,
    });
  }
  const others = names.filter((each) => each !== name);
  const detail = {
    en: `only the cluster ${name ?? ""} was read; choose another (${others.join(", ")}) with --cluster`,
    zh: `只读取了集群 ${name ?? ""}；可用 --cluster 选择其他集群（${others.join("、")}）`,
  };
  return { name, gaps: others.length > 0 ? [{ input, reason: "not-collected", detail }] : [] };
}

/** Whether the gap says which member of a dump was read. */
export function isChoiceOfCluster({ reason, detail }: Gap): boolean {
  return reason === "not-collected" && detail.includes(" --cluster");
}
