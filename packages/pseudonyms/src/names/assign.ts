import { distance } from "fastest-levenshtein";
import { INERT_NAME, type NameEntry, type NameKind, type PseudonymMap } from "../map.ts";
import { anyOf } from "../random.ts";
import { endsAsDomain, isPublic, mayEndAsDomain, splitDomainName } from "./domains.ts";
import type { Sightings } from "./sightings.ts";
import { isSystemNamespace, isSystemUser, type Vocabulary } from "./words.ts";

const PREFIXES: Record<NameKind, string> = {
  host: "host",
  namespace: "ns",
  user: "user",
  domain: "domain",
  label: "domain",
};
const [CONSONANTS, VOWELS] = ["bdfghjklmnprstvz", "aeiou"];
const NO_NAME = /^(?:localhost\d?|ip6-.*|default|true|false|null|nil|none|unknown|redacted|x+|[\d._-]+)$/;
/** A pod, an id, or a component that names its host. */
const NO_MACHINE = /-[bcdfghj-np-tv-xz24-9]{5}$|[\da-f]{12}$|^0x|^default-scheduler-/;

/**
 * The number keeps the order of the names. The letters keep a pseudonym from being anybody's real name, and from
 * looking like another's misspelling.
 */
export function newEntry(kind: NameKind, { names }: PseudonymMap): NameEntry {
  const letters = [CONSONANTS, VOWELS, CONSONANTS, VOWELS, CONSONANTS].map(anyOf).join("");
  const pseudonym = `${PREFIXES[kind]}-${String(names.size + 1).padStart(2, "0")}${letters}`;
  return { kind, pseudonym };
}

/** Decides which of the sightings are the site's own names, and adds those to the map. */
export function assignNames(sightings: Sightings, map: PseudonymMap, vocabulary: Vocabulary): void {
  const found = new Map<string, NameKind>();
  const kindOf = (name: string) => found.get(name) ?? map.names.get(name)?.kind;
  const add = (name: string, kind: NameKind) => {
    if (NO_NAME.test(name) || sightings.pods.has(name)) return;
    if (INERT_NAME.test(name) && (kindOf(name) ?? "label") === "label") found.set(name, kind);
  };
  const [hosts, endpoints] = [lowerCased(sightings.names.host), lowerCased(sightings.names.endpoint)];

  for (const name of hosts)
    if (!isPublic(name) || name.endsWith(".cluster.local")) add(name.replace(/\..*/, ""), "host");
  for (const name of sightings.names.namespace)
    if (/^(?!-)[a-z\d-]{1,63}$/.test(name) && !isSystemNamespace(name)) add(name, "namespace");

  /** As `etcd-node1`, whose first part must stay. */
  const holdsName = (label: string) =>
    [...label.matchAll(/[-_]/g)].some(({ index }) => {
      const kind = kindOf(label.slice(index + 1));
      return kind === "host" || kind === "namespace";
    });
  for (const name of lowerCased(sightings.names.user))
    if (!isSystemUser(name) && !sightings.objects.has(name) && !holdsName(name)) add(name, "user");

  const objects = [...sightings.objects];
  for (const name of endpoints.filter((each) => !each.includes("."))) {
    const isOfCluster = NO_MACHINE.test(name) || vocabulary.hasAllParts(name) || holdsName(name);
    // A Service's name stays, and so must a misspelling of it.
    if (!isOfCluster && !objects.some((each) => Math.abs(each.length - name.length) <= 2 && distance(each, name) <= 2))
      add(name, "host");
  }

  // db.shop and db-0.db are Services.
  const isService = (name: string) => {
    const last = name.replace(/.*\./, "");
    return (
      kindOf(last) === "namespace" ||
      isSystemNamespace(last) ||
      sightings.objects.has(last) ||
      name.split(".").length === 2
    );
  };
  const called = [
    ...[...hosts, ...lowerCased(sightings.domainNames)].filter(mayEndAsDomain),
    ...endpoints.filter((name) => endsAsDomain(name) || (mayEndAsDomain(name) && !isService(name))),
  ];
  const addDomainName = (name: string, isCalled: boolean) => {
    const parts = splitDomainName(name);
    if (!parts || !INERT_NAME.test(name) || !(isCalled || endsAsDomain(name) || map.domains.has(parts.domain))) return;
    const { domain, own, labels } = parts;
    // config.local and data.io are more likely a file and a field.
    if (!isCalled && own && vocabulary.has(own) && !/\.(?:com|cn)$/.test(domain) && !map.domains.has(domain)) return;
    map.domains.add(domain);
    if (own && !holdsName(own)) add(own, vocabulary.hasAllParts(own) ? "label" : "domain");
    for (const label of labels.filter(
      (each) => !holdsName(each) && (own !== undefined || !vocabulary.hasAllParts(each)),
    )) {
      const standsAlone =
        (isCalled || /\d/.test(label)) && !vocabulary.hasAllParts(label) && !sightings.objects.has(label);
      add(label, standsAlone ? "domain" : "label");
    }
  };
  for (const name of called) addDomainName(name, true);
  // api.c7x2.devcluster.openshift.com is a site's, under a project's domain.
  for (const name of called.filter((each) => isPublic(each) && !/\.(?:cluster\.local|arpa)$/.test(each)))
    for (const label of name.split(".").slice(0, -2))
      if (/\d/.test(label) && !vocabulary.hasAllParts(label) && !holdsName(label)) add(label, "domain");
  for (const name of [...sightings.dotted].sort(
    (left, right) => Number(endsAsDomain(right)) - Number(endsAsDomain(left)),
  ))
    addDomainName(name, false);

  for (const [name, kind] of [...found].sort(([left], [right]) => (left < right ? -1 : 1)))
    map.names.set(name, { ...(map.names.get(name) ?? newEntry(kind, map)), kind });
}

function lowerCased(names: ReadonlySet<string>): string[] {
  return [...names].map((name) => name.toLowerCase());
}
