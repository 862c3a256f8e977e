import { namespacesAgree, resolveKind, type Snapshot } from "@ksbundle/cluster";
import type { Localized } from "@ksbundle/text";
import { BrowseError } from "./answer.ts";
import { heldKinds, itemsOf, type Item } from "./items.ts";
import { hasNamespaces, pluralOf } from "./kinds.ts";
import { inNamespace, listWords, notInBundle, theOne } from "./lookup.ts";
import type { Query, Request } from "./query.ts";

/** The objects of one kind. */
export interface Group {
  kind: string;
  isNamespaced: boolean;
  items: Item[];
}

/** The objects that the query means. With `byPrefix`, the start of a name is enough. */
export function select(snapshot: Snapshot, query: Query, warnings: Localized[], { byPrefix = false } = {}): Group[] {
  const groups = heldRequests(query.requests, heldKinds(snapshot), warnings).map(({ kind, names }): Group => {
    const all = itemsOf(snapshot, kind);
    const named = names.flatMap((name) => findNamed(all, kind, name, { ...query, byPrefix }, warnings));
    const items = names.length > 0 ? named : all.filter((item) => namespacesAgree(namespaceOf(item), scopeOf(query)));
    const objects = all.map(({ object }) => object);
    return { kind, isNamespaced: hasNamespaces(kind, objects), items: withLabels(items, kind, query, warnings) };
  });
  if (groups.every(({ items }) => items.length === 0)) warnings.push(whyEmpty(groups, snapshot, query));
  return groups;
}

function scopeOf({ allNamespaces, namespace = "default" }: Query): string | undefined {
  return allNamespaces ? undefined : namespace;
}

function namespaceOf({ object }: Item): string | undefined {
  return object.metadata.namespace;
}

/** A kind that was not collected is an error if it is all that was asked for, and else a warning. */
function heldRequests(
  requests: readonly Request[],
  held: ReadonlySet<string>,
  warnings: Localized[],
): (Request & { kind: string })[] {
  const resolved = requests.map((request) => ({ ...request, kind: resolveKind(request.word, held) ?? "" }));
  const found = resolved.filter(({ kind }) => held.has(kind));
  const missing = resolved.filter(({ kind, isImplied }) => !held.has(kind) && (!isImplied || found.length === 0));
  if (missing.length === 0) return found;
  const absent = listWords(missing.map(({ kind, word }) => (kind ? pluralOf(kind) : `"${word}"`)));
  const absence = { en: `${absent.en}: not in this bundle`, zh: `此诊断包中没有 ${absent.zh}` };
  if (found.length === 0) {
    const { en, zh } = listWords([...held].map(pluralOf).sort(), 20);
    throw new BrowseError({
      en: `${absence.en}, which has ${en || "no Kubernetes objects"}`,
      zh: `${absence.zh}；${zh ? `其中有 ${zh}` : "其中没有任何 Kubernetes 对象"}`,
    });
  }
  warnings.push(absence);
  return found;
}

function findNamed(
  items: Item[],
  kind: string,
  name: string,
  query: Query & { byPrefix: boolean },
  warnings: Localized[],
): Item[] {
  const wanted = query.allNamespaces ? undefined : query.namespace;
  const exact = items.filter(({ object }) => object.metadata.name === name);
  const starting = items.filter(({ object }) => object.metadata.name?.startsWith(name));
  const isExact = !query.byPrefix || exact.some((item) => namespacesAgree(namespaceOf(item), wanted));
  const candidates = isExact ? exact : starting;
  const what = theOne(kind.toLowerCase(), name, kind);
  if (candidates.length > 0) {
    return query.allNamespaces ? candidates : inNamespace(candidates, namespaceOf, wanted, what, warnings);
  }
  const names = items.flatMap(({ object }) => object.metadata.name ?? []);
  throw notInBundle(what, name, names);
}

function withLabels(items: Item[], kind: string, { hasLabels }: Query, warnings: Localized[]): Item[] {
  if (!hasLabels) return items;
  const shown = items.filter(
    ({ object, manifest, description, cells }) => manifest ?? description ?? cells?.LABELS ?? object.metadata.labels,
  );
  if (shown.length < items.length) {
    const count = items.length - shown.length;
    const [en, zh] = [
      `this bundle does not show the labels of ${count} of its ${pluralOf(kind)}`,
      `此诊断包中有 ${count} 个 ${kind} 看不到标签`,
    ];
    if (shown.length === 0)
      throw new BrowseError({ en: `${en}, so --selector cannot be used`, zh: `${zh}，因此无法使用 --selector` });
    warnings.push({ en: `${en}; those are left out`, zh: `${zh}，已略去` });
  }
  return shown.filter(({ object }) => hasLabels(object.metadata.labels ?? {}));
}

/** "No resources found" is kubectl's claim about the cluster, so it is made only where the bundle backs it. */
function whyEmpty(groups: Group[], snapshot: Snapshot, query: Query): Localized {
  const { selector, hasLabels = () => true } = query;
  const namespace = scopeOf(query);
  const kinds = groups.map(({ kind }) => kind);
  const ofKinds = kinds.flatMap((kind) => itemsOf(snapshot, kind));
  const matching = ofKinds.filter(({ object }) => hasLabels(object.metadata.labels ?? {}));
  const others = [...new Set(matching.flatMap((item) => namespaceOf(item) ?? []))].filter((each) => each !== namespace);
  const isListed = (kind: string) =>
    namespace === undefined ? snapshot.lists.wholeEverywhere(kind) : snapshot.lists.whole(kind, namespace);
  const plural = kinds.length === 1 ? kinds.map(pluralOf).join() : "such objects";
  const place = groups.some((group) => group.isNamespaced) ? namespace : undefined;
  const isWhole = kinds.every(isListed);
  const { en, zh } = listWords(place ? others : []);
  const lead = isWhole ? "No resources found" : `This bundle shows no ${plural}`;
  const sought = `${selector ? `匹配 ${selector} 的` : ""}${kinds.length === 1 ? ` ${plural}` : "此类对象"}`;
  return {
    en: `${lead}${selector ? ` with ${selector}` : ""}${place ? ` in ${place} namespace` : ""}.${en && ` There are ${plural} in ${en}; add -n NAMESPACE or -A.`}`,
    zh: `${place ? `命名空间 ${place} 中` : ""}${isWhole ? "没有" : "从此诊断包看不到"}${sought}。${zh && `${zh} 中有；请加上 -n 或 -A。`}`,
  };
}
