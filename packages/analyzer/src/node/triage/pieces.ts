// The first, cheap reading of an input: which cluster, host and time it is of. Only the files that tell that are parsed.
import { readBundle, type BundleInput, type Entry, type Origin, type Problem } from "@ksbundle/bundle";
import { compareText, groupBy, isDefined, joinMarks, kinshipOf, marksOf } from "@ksbundle/cluster";
import { isLoss } from "@ksbundle/matcher";
import { completeHints, isLog, type Document } from "@ksbundle/parser";
import { createHash } from "node:crypto";
import { wholeLines } from "../../fast-path/block.ts";
import { WholeParser } from "../../fast-path/whole-parser.ts";
import type { Limits } from "../../limits.ts";
import type { Sieve } from "../../load.ts";
import { ONE_VISIT_MS, type Piece } from "../../triage/group.ts";
import { ARCHIVE, foldersAbove, outermost, rootOf } from "../../triage/roots.ts";
import { digestOf } from "./desk.ts";

const TELLING = /(?:^|[^a-z])(?:namespaces?|ns|nodes?|services?|svc|member|certificates|x509|hosts)(?![a-z])/i;
const TELLING_FORMATS = ["x509", "hosts", "etcdctl-members"];
const TELLING_KINDS = ["Namespace", "Node", "Service"];
/** Of a paste, which may be a huge log. */
const MOST_PARSED_BYTES = 4 * 2 ** 20;

interface File {
  path: string;
  digest: string;
  bytes: number;
  documents: Document[];
  isCollected: boolean;
  isAuxiliary: boolean;
}

/** The input's pieces, and its first problems, which say why if it gives no report. */
export async function piecesOf(
  input: BundleInput,
  limits: Partial<Limits> = {},
): Promise<{ pieces: Piece[]; problems: Problem[] }> {
  const [files, origins, problems]: [File[], Origin[], Problem[]] = [[], [], []];
  for await (const item of readBundle(input, limits)) {
    if (item.type === "entry") files.push(await readFile(item, limits));
    else if (item.type === "problem") problems.push(item);
    else if (item.folder !== undefined) origins.push(item);
  }
  const described = new Set(origins.map(({ folder = "" }) => folder));
  const undescribed = files.filter(({ path }) => !foldersAbove(path).some((above) => described.has(above)));
  const roots = outermost(undescribed.map(({ path }) => rootOf(path)).filter(isDefined));
  const folders = new Set([...described, ...roots.map(({ folder }) => folder)]);
  const losses = problems.filter((problem) => !problem.auxiliary && isLoss(problem));

  const found = [...groupBy(files, ({ path }) => folderAmong(folders, path))].flatMap(([folder, own]): Piece[] => {
    if (own.every(({ isAuxiliary, bytes }) => isAuxiliary || bytes === 0)) return [];
    const { host, collectedAt } = origins.findLast((origin) => origin.folder === folder) ?? {};
    const hosts = host ? [host] : [];
    const listsNodes = own.some(({ isCollected, documents }) => isCollected && documents.length > 0);
    const lost = losses
      .filter(({ path }) => !path || folderAmong(folders, path) === folder)
      .map(({ reason }) => reason);
    const piece = {
      ...{ input: input.name, folders: [folder], otherFolders: [], hosts, collectedAt },
      marks: marksOf(
        own.flatMap(({ documents }) => documents),
        hosts,
        listsNodes,
      ),
      digest: digestOf([...own.flatMap(({ digest, bytes }) => (bytes > 0 ? digest : [])), ...lost].sort()),
      bytes: own.reduce((sum, { bytes }) => sum + bytes, 0),
      isDamaged: lost.some((reason) => reason !== "not-collected"),
    };
    return [piece];
  });
  return { pieces: joined(found), problems: (found.length > 0 ? losses : problems).slice(0, 10) };
}

async function readFile(entry: Entry, limits: Partial<Limits>): Promise<File> {
  const { path, layout, auxiliary = false } = entry;
  const hints = completeHints(entry.hints);
  const isPaste = layout === undefined && hints.command === undefined;
  const isTelling = isPaste || TELLING.test(`${hints.kind ?? ""} ${path.replace(/.*\//, "")}`);
  const [hash, documents] = [createHash("sha256"), [] as Document[]];
  const parser = new WholeParser(entry.hints, limits, (parsed) => documents.push(...parsed.flatMap(tellingPartOf)));
  let bytes = 0;
  async function* hashed() {
    for await (const chunk of entry.bytes) {
      hash.update(chunk);
      bytes += chunk.length;
      if (isTelling && !auxiliary && !isLog(hints) && !(isPaste && bytes > MOST_PARSED_BYTES)) yield chunk;
    }
  }
  for await (const block of wholeLines(hashed())) if (block.bytes.length > 0) parser.read(block.bytes, block.isLast);
  return {
    path,
    digest: hash.digest("hex"),
    bytes,
    documents,
    isCollected: layout !== undefined,
    isAuxiliary: auxiliary,
  };
}

function tellingPartOf(document: Document): Document[] {
  if (!("objects" in document)) return TELLING_FORMATS.includes(document.format) ? [document] : [];
  const objects = document.objects.filter(({ kind }) => TELLING_KINDS.includes(kind));
  return objects.length > 0 ? [{ ...document, objects, text: "" }] : [];
}

function folderAmong(folders: ReadonlySet<string>, path: string): string {
  return [path, ...foldersAbove(path)].find((above) => folders.has(above)) ?? "";
}

/** What was packed together stays together, unless it shows to be of several clusters or times. */
function joined(pieces: readonly Piece[]): Piece[] {
  const datedFirst = pieces.toSorted(
    (left, right) =>
      Number(!left.collectedAt) - Number(!right.collectedAt) || compareText(left.folders.join(), right.folders.join()),
  );
  const kept: Piece[] = [];
  // Hosts' bundles are sorted into visits later, like those that came one by one.
  for (const piece of datedFirst) {
    const [whole, rival] = piece.hosts.length > 0 ? [] : kept.filter((other) => belongTogether(other, piece));
    if (!whole || (rival && kinshipOf(whole.marks, rival.marks) === "different")) kept.push(piece);
    else {
      whole.folders = [...whole.folders, ...piece.folders];
      whole.marks = joinMarks(whole.marks, piece.marks);
      whole.digest = digestOf([whole.digest, piece.digest]);
    }
  }
  const all = kept.flatMap(({ folders }) => folders);
  return kept.map((piece) => ({ ...piece, otherFolders: all.filter((folder) => !piece.folders.includes(folder)) }));
}

function belongTogether(one: Piece, other: Piece): boolean {
  const [left, right] = [one, other].map(({ folders: [folder = ""] }) =>
    [folder, ...foldersAbove(folder)].findLast((each) => ARCHIVE.test(each)),
  );
  const areApart = Math.abs(Date.parse(one.collectedAt ?? "") - Date.parse(other.collectedAt ?? "")) > ONE_VISIT_MS;
  return kinshipOf(one.marks, other.marks) !== "different" && !areApart && (!right || left === right);
}

/** Lets only these pieces' files through. */
export function sieveFor(pieces: readonly Piece[]): Sieve {
  return async function* (items, input) {
    const own = pieces.filter((piece) => piece.input === input);
    const wanted = new Set(own.flatMap(({ folders }) => folders));
    const all = new Set([...wanted, ...own.flatMap(({ otherFolders }) => otherFolders)]);
    for await (const item of items) {
      const path = item.type === "origin" ? item.folder : item.path;
      const folder = path === undefined ? undefined : folderAmong(all, path);
      if (folder === undefined || wanted.has(folder) || !all.has(folder)) yield item;
    }
  };
}
