import { compareText, groupBy, joinMarks, kinshipOf, type Marks } from "@ksbundle/cluster";
import { foldersAbove } from "./roots.ts";

/** What was collected in one go: mostly a whole input, or else one of several bundles in an archive. */
export interface Piece {
  input: string;
  /** Its folders within the input. */
  folders: string[];
  /** The folders of the input's other pieces. */
  otherFolders: string[];
  hosts: string[];
  collectedAt?: string;
  marks: Marks;
  /** Of its files' contents, however they are packed. */
  digest: string;
  bytes: number;
  isDamaged: boolean;
}

/** Within this time, an operator goes from host to host. */
export const ONE_VISIT_MS = 3_600_000;

interface Group {
  pieces: Piece[];
  marks: Marks;
}

/** Each copy with its original: the same files again, or a damaged or masked copy of the same run of a collector. */
export function copiesIn(pieces: readonly Piece[]): Map<Piece, Piece> {
  const copies = new Map<Piece, Piece>();
  const bestFirst = pieces.toSorted(
    (left, right) =>
      Number(left.isDamaged) - Number(right.isDamaged) ||
      right.bytes - left.bytes ||
      left.input.length - right.input.length ||
      compareText(left.input, right.input),
  );
  const runOf = ({ hosts, collectedAt, digest }: Piece) => (collectedAt ? `${hosts.join()} ${collectedAt}` : digest);
  for (const alike of groupBy(bestFirst, runOf).values()) {
    for (const [index, piece] of alike.entries()) {
      const original = alike.slice(0, index).find((other) => !copies.has(other) && isCopy(piece, other));
      if (original) copies.set(piece, original);
    }
  }
  return copies;
}

function isCopy(piece: Piece, of: Piece): boolean {
  const kinship = kinshipOf(piece.marks, of.marks);
  return piece.digest === of.digest || kinship === "same" || (piece.isDamaged && kinship !== "different");
}

/**
 * Sorts pieces by cluster, those that tell the most first. Where two clusters could claim one equally, it stays alone.
 * Names and addresses are alike at many sites, so they join only what was also filed together.
 */
export function clustersOf(pieces: readonly Piece[]): Piece[][] {
  const sureness = ({ marks }: Piece) => marks.unique.findIndex((values) => values.length > 0) >>> 0;
  const groups: Group[] = [];
  for (const piece of pieces.toSorted(
    (left, right) => sureness(left) - sureness(right) || compareText(left.input, right.input),
  )) {
    const claims = groups.flatMap((group) => {
      const claim = claimOf(group, piece);
      return claim === undefined ? [] : { group, claim };
    });
    const [best, next] = claims.sort((left, right) => right.claim - left.claim);
    if (!best || best.claim === next?.claim) groups.push({ pieces: [piece], marks: piece.marks });
    else {
      best.group.pieces.push(piece);
      best.group.marks = joinMarks(best.group.marks, piece.marks);
    }
  }
  return groups.map((group) => group.pieces);
}

/** The higher, the stronger. */
function claimOf({ pieces, marks }: Group, piece: Piece): number | undefined {
  const kinship = kinshipOf(marks, piece.marks);
  if (kinship === "different" || kinship === "unknown") return undefined;
  const folder = folderOf(piece);
  const neighbours = pieces.filter((other) => folderOf(other) === folder);
  const isOfOneVisit = (other: Piece) => canVisitTogether([other], [piece]);
  const isFiledTogether = neighbours.some((other) => folder !== "" || isOfOneVisit(other));
  if (kinship === "alike") return isFiledTogether ? 0 : undefined;
  const above = new Set(foldersAbove(`${folder}/.`));
  const closeness = pieces.map(
    (other) => foldersAbove(`${folderOf(other)}/.`).filter((each) => above.has(each)).length,
  );
  return 1 + closeness.reduce((most, each) => Math.max(most, each)) + (pieces.some(isOfOneVisit) ? 0.5 : 0);
}

/** An archive of several bundles is a folder too. */
function folderOf({ input, otherFolders }: Piece): string {
  return otherFolders.length > 0 ? input : (foldersAbove(input)[0] ?? "");
}

/** Sorts one cluster's pieces into visits, joining the nearest in time first. What has no date stays alone. */
export function visitsOf(pieces: readonly Piece[]): Piece[][] {
  const dated = pieces
    .filter(({ collectedAt }) => collectedAt)
    .sort((left, right) => timeOf(left) - timeOf(right) || compareText(left.input, right.input));
  const visits = new Map(dated.map((piece) => [piece, [piece]]));
  const pairs = dated
    .flatMap((piece, index) => dated.slice(index + 1, index + 2).map((next) => [piece, next] as const))
    .sort(([one, two], [three, four]) => timeOf(two) - timeOf(one) - (timeOf(four) - timeOf(three)));
  for (const pair of pairs) {
    const [earlier = [], later = []] = pair.map((piece) => visits.get(piece));
    const joined = [...earlier, ...later];
    if (canVisitTogether(earlier, later)) for (const piece of joined) visits.set(piece, joined);
  }
  return [...new Set(visits.values()), ...pieces.filter(({ collectedAt }) => !collectedAt).map((piece) => [piece])];
}

/** A host that is collected again begins a new visit, and so does a second dump of the whole cluster. */
function canVisitTogether(some: readonly Piece[], others: readonly Piece[]): boolean {
  const hostsOf = (pieces: readonly Piece[]) => pieces.flatMap(({ hosts }) => (hosts.length > 0 ? hosts : ""));
  const times = [...some, ...others].map(timeOf);
  const taken = new Set(hostsOf(some));
  return Math.max(...times) - Math.min(...times) <= ONE_VISIT_MS && !hostsOf(others).some((host) => taken.has(host));
}

function timeOf({ collectedAt = "" }: Piece): number {
  return Date.parse(collectedAt);
}
