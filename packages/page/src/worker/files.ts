import { chooseUnits, hostsOf, journalsOf, type BundleFile, type Unit } from "@ksbundle/browse";
import type { Source } from "@ksbundle/cluster";
import type { Span } from "@ksbundle/parser";
import { fitsAll } from "../filter.ts";
import { browser } from "./browser.ts";
import type { Text } from "./lines.ts";

export interface HostFacts {
  name: string;
  role?: "master" | "worker";
  collectedAt?: string;
  isNode: boolean;
  units: Unit[];
  journals: { unit: string; text: Text }[];
  files: BundleFile[];
}

export function textAt({ input, file }: Source, { startLine, endLine }: Span): Text {
  return startLine === 1 && endLine === Infinity ? { input, file } : { input, file, span: { startLine, endLine } };
}

export function files({ filter, most }: { filter: string; most: number }): { files: BundleFile[]; count: number } {
  const fitting = browser().files.filter(({ source }) => fitsAll(`${source.input} ${source.file}`, filter));
  return { files: fitting.slice(0, most), count: fitting.length };
}

/** A paste may show units and journals of a host that it does not name. That one's name is empty. */
export function hosts(): HostFacts[] {
  const { snapshot, files } = browser();
  const units = chooseUnits(snapshot, {});
  const journals = journalsOf(snapshot, files);
  const listed = new Map(hostsOf(snapshot, files).map((host) => [host.name, host]));
  const names = new Set([...listed.keys(), ...[...units, ...journals].map(({ host = "" }) => host)]);
  return [...names].map((name) => {
    const isOwn = ({ host = "" }: { host?: string }) => host === name;
    return {
      name,
      ...listed.get(name),
      isNode: snapshot.find({ kind: "Node", name }) !== undefined,
      units: units.filter(isOwn),
      journals: journals.filter(isOwn).map((each) => ({ unit: each.unit, text: textAt(each.file.source, each) })),
      files: listed.get(name)?.files.filter(({ journal }) => journal === undefined) ?? [],
    };
  });
}
