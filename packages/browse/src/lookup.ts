import { namespacesAgree } from "@ksbundle/cluster";
import { listSome, type Localized } from "@ksbundle/text";
import { BrowseError } from "./answer.ts";

/** Each word once, and how many were left out. */
export function listWords(words: Iterable<string>, most = 12): Localized {
  return listSome([...new Set(words)], most);
}

/** `pod "web-0"` */
export function theOne(kind: string, name: string, zh = kind): Localized {
  return { en: `${kind} "${name}"`, zh: `${zh}“${name}”` };
}

/** The error for a name that nothing has, with the names that start with it. */
export function notInBundle(what: Localized, wanted: string, names: Iterable<string>): BrowseError {
  const similar = [...names].filter((name) => name.startsWith(wanted));
  const { en, zh } = listWords(similar, 3);
  return new BrowseError({
    en: `${what.en} is not in this bundle${en && `; did you mean ${en}?`}`,
    zh: `${what.zh}不在此诊断包中${zh && `；是否是 ${zh}？`}`,
  });
}

/**
 * Of the things that have the name asked for, those in the namespace. Where none was given and `default` has none,
 * the only namespace that has some will do.
 */
export function inNamespace<Thing>(
  named: readonly Thing[],
  namespaceOf: (thing: Thing) => string | undefined,
  namespace: string | undefined,
  what: Localized,
  warnings: Localized[],
): Thing[] {
  const found = named.filter((thing) => namespacesAgree(namespaceOf(thing), namespace ?? "default"));
  const others = new Set(named.flatMap((thing) => namespaceOf(thing) ?? []));
  const { en, zh } = listWords(others);
  if (namespace === undefined && others.size === 1 && found.length < named.length) {
    warnings.push({ en: `${what.en} is in namespace ${en}`, zh: `${what.zh}位于命名空间 ${zh}` });
    return [...named];
  }
  if (found.length > 0) return found;
  throw new BrowseError({
    en: `${what.en} is not in namespace ${namespace ?? "default"} but in ${en}; choose with -n`,
    zh: `${what.zh}不在命名空间 ${namespace ?? "default"} 中，而在 ${zh} 中；请用 -n 指定`,
  });
}
