import { afterEscape, DOT, unescaped } from "../escapes.ts";
import { INERT_NAME, type NameEntry, type NameKind, type PseudonymMap } from "../map.ts";
import { newEntry } from "./assign.ts";
import { isPublic } from "./domains.ts";
import { standsAsName, type Surroundings } from "./places.ts";
import { detached, type Sightings } from "./sightings.ts";
import { isSystemNamespace, isSystemUser, type Vocabulary } from "./words.ts";

const ATOM = /[A-Za-z\d]+/g;
// node-1, NODE_1, node\x2d1 in a unit's name, node--1 in a device's
const NEXT_ATOM = new RegExp(String.raw`(?:[-_.]+|${DOT}|\\+(?:x2d|-)|%2[dD]|%5[fF])([A-Za-z\d]+)`, "y");
const REST_OF_DOMAIN = /^(?:[.-][a-z\d-]+)+/;
const LABEL = /[a-z\d-]+/y;
const [SHORTEST_GLUED, SHORTEST_CUT] = [7, 4];
const [LOOK_BEHIND, LOOK_AHEAD] = [160, 260];

/** What the text of one line does not tell. */
export type Context = (name: string, start: number) => Omit<Surroundings, "before" | "after">;

const keyOf = (name: string) => name.split(/[-_.]+/).join("-");

/** Replaces the names of a map in a line: the longest at each word, in any case and with any joints. */
export class NameReplacer {
  /** The names that it has replaced, in lower case. */
  readonly met = new Set<string>();
  readonly #map: PseudonymMap;
  readonly #vocabulary: Vocabulary;
  readonly #sightings: Sightings;
  /** By their atoms. The start of a longer name has nothing, and a system's name has itself but no entry. */
  readonly #names = new Map<string, string | undefined>();
  readonly #glued: RegExp | undefined;
  readonly #labels: string[];

  constructor(map: PseudonymMap, vocabulary: Vocabulary, sightings: Sightings) {
    [this.#map, this.#vocabulary, this.#sightings] = [map, vocabulary, sightings];
    const labelsFirst = [...map.names].sort(
      ([, left], [, right]) => Number(right.kind === "label") - Number(left.kind === "label"),
    );
    for (const name of [
      ...[...sightings.names.namespace].filter(isSystemNamespace),
      ...labelsFirst.map(([each]) => each),
    ]) {
      const key = keyOf(name);
      for (const { index } of key.matchAll(/-/g))
        if (!this.#names.has(key.slice(0, index))) this.#names.set(key.slice(0, index), undefined);
      this.#names.set(key, name);
    }
    this.#labels = labelsFirst.flatMap(([name, { kind }]) => (kind === "label" || kind === "domain" ? name : []));
    const distinctive = labelsFirst.filter(
      ([name, { kind }]) =>
        kind !== "label" && name.length >= SHORTEST_GLUED && /^[a-z\d]+$/.test(name) && !vocabulary.has(name),
    );
    // master1 is no part of master10.
    const sources = distinctive
      .map(([name]) => name + (/\d$/.test(name) ? "(?!\\d)" : ""))
      .sort((left, right) => right.length - left.length);
    this.#glued = sources.length > 0 ? new RegExp(sources.join("|"), "gi") : undefined;
  }

  replace(line: string, context: Context): string {
    let result = "";
    let done = 0;
    ATOM.lastIndex = 0;
    for (let atom; (atom = ATOM.exec(line));) {
      const [start, end] = [atom.index, ATOM.lastIndex];
      const inner = afterEscape(line, start);
      const found =
        (done > 0 && start === done + 1 && line[done] === "." ? this.#labelAt(line, start) : undefined) ??
        (inner > start && inner < end ? this.#nameAt(line, inner, end, context) : undefined) ??
        this.#nameAt(line, start, end, context) ??
        this.#gluedIn(atom[0], start);
      if (!found) continue;
      result += line.slice(done, found.start) + found.text;
      done = ATOM.lastIndex = found.end;
    }
    return result + line.slice(done);
  }

  #nameAt(line: string, start: number, firstEnd: number, context: Context) {
    let key = line.slice(start, firstEnd).toLowerCase();
    if (!this.#names.has(key)) return undefined;
    const candidates: [name: string, end: number][] = [];
    for (let end = firstEnd; this.#names.has(key); end = NEXT_ATOM.lastIndex) {
      const name = this.#names.get(key);
      if (name) candidates.unshift([name, end]);
      NEXT_ATOM.lastIndex = end;
      const next = NEXT_ATOM.exec(line)?.[1];
      if (!next) break;
      key += `-${next.toLowerCase()}`;
    }
    for (const [name, end] of candidates) {
      const written = line.slice(start, end);
      const entry = this.#map.names.get(name);
      if (!entry && written === name) return { start, end, text: written };
      if (entry && this.#standsAsName(name, entry, line, start, end, context))
        return { start, end, text: this.#pseudonymOf(name, entry, written) };
    }
    return undefined;
  }

  /** Kubernetes cuts a name at 63 characters, so that `node1.lab-east.corp.com` may end as `node1.lab-ea`. */
  #labelAt(line: string, start: number) {
    LABEL.lastIndex = start;
    const written = LABEL.exec(line)?.[0] ?? "";
    const isCut = written.length >= SHORTEST_CUT && !/[\w.]/.test(line.charAt(start + written.length));
    const whole = this.#labels.find((label) => label === written || (isCut && label.startsWith(written)));
    if (!whole || this.#vocabulary.has(written)) return undefined;
    const name = written.replace(/-+$/, "");
    const entry = this.#map.names.get(name) ?? newEntry("label", this.#map);
    this.#map.names.set(detached(name), entry);
    return { start, end: start + name.length, text: this.#pseudonymOf(name, entry, name) };
  }

  #gluedIn(atom: string, start: number) {
    if (!this.#glued || atom.length <= SHORTEST_GLUED) return undefined;
    const text = atom.replace(this.#glued, (written) => {
      const entry = this.#map.names.get(written.toLowerCase());
      return entry ? this.#pseudonymOf(written.toLowerCase(), entry, written) : written;
    });
    return text === atom ? undefined : { start, end: start + atom.length, text };
  }

  #standsAsName(
    name: string,
    { kind }: NameEntry,
    line: string,
    start: number,
    end: number,
    context: Context,
  ): boolean {
    if (kind !== "label" && !this.#vocabulary.has(name)) return true;
    const after = unescaped(line.slice(end, end + LOOK_AHEAD)).replace(/\n[^]*/, "");
    const labels = (REST_OF_DOMAIN.exec(after.toLowerCase())?.[0] ?? "").split(/(?=[.-])/);
    let dotted = name;
    for (const label of labels) {
      dotted += label;
      if (isPublic(dotted) && !dotted.endsWith(".cluster.local")) return false;
      if (this.#endsInDomain(dotted)) return this.#isLabel(name, kind, line.charAt(start - 1), after);
    }
    if (kind === "label" || (line.slice(start, end) !== name && kind === "namespace")) return false;
    const before = unescaped(line.slice(Math.max(0, start - LOOK_BEHIND), start)).replace(/[^]*\n/, "");
    if (isPublic((before + name).toLowerCase().replace(/.*[^\w.-]/, ""))) return false;
    const surroundings = { before, after, ...context(name, start) };
    // One word may be a host, a namespace and a user.
    const isAlso = (other: "host" | "namespace" | "user") =>
      this.#sightings.names[other].has(name) && !isSystemUser(name);
    const kinds = (["host", "namespace", "user"] as const).filter((each) => each === kind || isAlso(each));
    return kinds.some((each) => standsAsName(each, surroundings));
  }

  #endsInDomain(dotted: string): boolean {
    const labels = dotted.split(".");
    return [2, 3].some((count) => labels.length >= count && this.#map.domains.has(labels.slice(-count).join(".")));
  }

  /** `etcd-master.corp.com` holds a host, but `my-app.corp.com` no label `app`. */
  #isLabel(name: string, kind: NameKind, previous: string, after: string): boolean {
    if (kind !== "namespace" && /\.svc\./.test(after.split(/[^\w.-]/, 1)[0] ?? "")) return false;
    return after.startsWith(".") && (previous !== "-" || kind !== "label" || !this.#vocabulary.has(name));
  }

  /** A name with other joints is another name, as the Secret `corp-com` is, and must come back as that. */
  #pseudonymOf(name: string, entry: NameEntry, written: string): string {
    const lower = written.toLowerCase();
    const isInert = INERT_NAME.test(written);
    this.met.add(name);
    if (lower !== name && isInert) {
      const own = this.#map.names.get(lower) ?? newEntry(entry.kind, this.#map);
      this.#map.names.set(detached(lower), own);
      entry = own;
    }
    const { pseudonym } = entry;
    if (written === lower || !isInert) return pseudonym;
    if (written === written.toUpperCase()) return pseudonym.toUpperCase();
    entry.spelling ??= detached(written);
    return pseudonym.charAt(0).toUpperCase() + pseudonym.slice(1);
  }
}
