import { AUXILIARY, defineLayout, type Description, hintsFromNames, type Names, type Placement } from "./layout.ts";
import { objectsOf } from "./resources.ts";

const UNITS_BY_FILE = new Map([
  ["dmesg", "kernel"],
  ["k3s-service", "k3s"],
  ["k3s-agent-service", "k3s-agent"],
]);

/** The support-bundle-kit of Longhorn and Harvester: a zip that holds a zip for each node. */
export const longhorn = defineLayout("longhorn", [
  [/\/yamls\/cluster\/((?<group>[^/]+)\/)?[^/]+\/(?<resource>[^/]+)\.yaml$/, objects],
  [/\/yamls\/namespaced\/(?<namespace>[^/]+)\/((?<group>[^/]+)\/)?[^/]+\/(?<resource>[^/]+)\.yaml$/, objects],
  [/\/nodes\/[^/]+\.zip\/[^/]+\/(hostinfos|configs|scc)\//, AUXILIARY],
  [/\/nodes\/[^/]+\.zip\/(?<host>[^/]+)\/logs\/((?<name>[^/.]+)\.log$)?/, nodeLog],
  [/\/supportbundle_[^/]+\/nodes\/(?<host>[^/]+)\/logs\/((?<name>[^/.]+)\.log$)?/, nodeLog],
  [
    /\/supportbundle_[^/]+\/logs\/(?<namespace>[^/]+)\/(?<pod>[^/]+)\/(?<container>[^/]+)\.log(?<previous>\.1)?$/,
    hintsFromNames,
  ],
  [/\/metadata\.yaml$/, { describe: readMetadata, auxiliary: true }],
  [/\/bundleGenerationError\.log$/, AUXILIARY],
]);

function objects(names: Names): Placement {
  return { ...objectsOf(names), restore: restoreNulls };
}

function nodeLog({ host, name }: Names): Placement {
  return { hints: { host, unit: UNITS_BY_FILE.get(name ?? "") ?? name } };
}

/** The kit writes the string "null" for both null and the empty string. */
function restoreNulls(lines: string): string {
  return lines.replace(/: "null"$/gm, ": null").replace(/- "null"$/gm, '- ""');
}

function readMetadata(text: string): Description | undefined {
  const collectedAt = /^bundlecreatedat: "?(\d{4}-\d\d-\d\dT[\d:]{8}(Z|[+-][\d:]{5}))/im.exec(text)?.[1];
  return collectedAt ? { collectedAt } : undefined;
}
