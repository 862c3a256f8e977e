import type { Hints } from "@ksbundle/parser";
import { replaceIpv4 } from "./addresses/ipv4.ts";
import { assignIpv6, replaceIpv6 } from "./addresses/ipv6.ts";
import { assignMac, replaceMac } from "./addresses/mac.ts";
import { assignIpv4 } from "./addresses/networks.ts";
import { maskBase64, replaceInByteArrays, trackCertificates } from "./encoded.ts";
import type { PseudonymMap } from "./map.ts";
import { assignNames } from "./names/assign.ts";
import { NamespaceColumn } from "./names/column.ts";
import { type Context, NameReplacer } from "./names/replace.ts";
import type { Mark, Survey, SurveyedFile } from "./survey.ts";
import { TableAligner } from "./tables.ts";

const LIST_ITEM = /^\s*(?:- [\w.-]+|"[\w.-]+",?)\s*$/;
// journalctl -o json-pretty gives each byte a line.
const BYTE = /^\s*\d{1,3},?\s*$/;
const NO_CONTEXT: Context = () => ({ above: "", isOwnName: false, isRowOf: {} });

export interface Outcome {
  /** The given map, extended. */
  map: PseudonymMap;
  /** How many different ones. IPv4 addresses count by their /24. */
  replaced: Record<"host" | "domain" | "user" | "namespace" | "address", number>;
  /** Names such as `master` or `test`, which were replaced only where they stand as names. */
  commonWords: string[];
}

/** The second pass: puts pseudonyms for all that a survey found, and for all that the map knew before. */
export class Pseudonymiser {
  readonly #survey: Survey;
  readonly #map: PseudonymMap;
  readonly #names: NameReplacer;

  constructor(survey: Survey, known: PseudonymMap) {
    const map = structuredClone(known);
    assignNames(survey.sightings, map, survey.vocabulary);
    assignIpv4(survey.ipv4, map.ipv4);
    assignIpv6(survey.ipv6, map.ipv6);
    assignMac(survey.mac, map.mac);
    this.#survey = survey;
    this.#map = map;
    this.#names = new NameReplacer(map, survey.vocabulary, survey.sightings);
  }

  /** A folder that is named after a namespace or a host says so only by its place in the layout. */
  path(path: string, { namespace, host }: Hints): string {
    let parts = this.#replace(path, NO_CONTEXT).split("/");
    const original = path.split("/");
    for (const name of [namespace, host]) {
      const pseudonym = this.#map.names.get(name ?? "")?.pseudonym;
      const isReplaced = original.some((part, at) => part === name && parts[at] !== name);
      const at = parts.findIndex((part) => part.replace(/\.(?:zip|tgz|tar)$/, "") === name);
      if (name && pseudonym && !isReplaced && at >= 0)
        parts = parts.with(at, parts[at]?.replace(name, pseudonym) ?? "");
    }
    return parts.join("/");
  }

  /** Takes a file's lines, and gives them to `emit`: some at once, a table's at its end. */
  file({ marks }: SurveyedFile, emit: (line: string) => void): { line(text: string): void; end(): void } {
    const aligner = new TableAligner(emit);
    const withoutCertificates = trackCertificates();
    const ahead = marks.toSorted((left, right) => right.startLine - left.startLine);
    let current: Mark[] = [];
    let above = ["", "", "", ""];
    let bytes: string[] = [];
    let number = 0;
    const column = new NamespaceColumn();
    let namespaceAt: number | undefined;

    const context: Context = (name, start) => ({
      isNamespaceCell: start === namespaceAt,
      above: above.join("\n"),
      isOwnName: current.some(({ ownName }) => ownName === name),
      isRowOf: {
        namespace: current.some(({ namespace }) => namespace === name),
        host: current.some(({ host }) => host === name),
      },
    });
    const releaseBytes = () => {
      if (bytes.length === 0) return;
      const replaced = replaceInByteArrays(`[${bytes.join("\n")}]`, (inner) => this.#replace(inner, NO_CONTEXT));
      for (const line of replaced.slice(1, -1).split("\n")) aligner.line(line, line);
      bytes = [];
    };
    return {
      line: (text) => {
        number++;
        if (BYTE.test(text) && (bytes.length > 0 || /\[\s*$/.test(above[2] ?? ""))) {
          bytes.push(text);
          return;
        }
        releaseBytes();
        namespaceAt = column.cellOf(text)?.start;
        if (current.length > 0) current = current.filter(({ endLine }) => endLine >= number);
        while ((ahead.at(-1)?.startLine ?? Infinity) <= number) current.push(...ahead.splice(-1));
        aligner.line(text, this.#replaceEncoded(withoutCertificates(text), context));
        const tail = text.slice(-200);
        above =
          LIST_ITEM.test(tail) || tail.trim() === '"-n",' ? above.with(3, tail) : [...above.slice(1, 3), tail, ""];
      },
      end: () => {
        releaseBytes();
        aligner.end();
      },
    };
  }

  outcome(): Outcome {
    const { vocabulary, ipv4, ipv6, mac } = this.#survey;
    const met = [...this.#names.met].sort().map((name) => ({ name, kind: this.#map.names.get(name)?.kind }));
    const count = (wanted: string) => met.filter(({ kind }) => kind === wanted).length;
    const address = ipv4.size + ipv6.size + mac.size;
    return {
      map: this.#map,
      replaced: {
        host: count("host"),
        domain: count("domain") + count("label"),
        user: count("user"),
        namespace: count("namespace"),
        address,
      },
      commonWords: met.filter(({ name, kind }) => kind !== "label" && vocabulary.has(name)).map(({ name }) => name),
    };
  }

  #replaceEncoded(line: string, context: Context): string {
    const masked = maskBase64(line, (inner) => this.#replace(inner, NO_CONTEXT) !== inner);
    return replaceInByteArrays(this.#replace(masked, context), (inner) => this.#replace(inner, NO_CONTEXT));
  }

  /** Names come before IPv4 addresses, since a host may be called `ip-10-0-0-1`. */
  #replace(line: string, context: Context): string {
    const { ipv4, ipv6, mac } = this.#map;
    const withoutHex = replaceIpv6(
      replaceMac(line, (address) => mac.get(address)),
      (address) => ipv6.get(address),
    );
    return replaceIpv4(this.#names.replace(withoutHex, context), ({ network }) => ipv4.get(network));
  }
}
