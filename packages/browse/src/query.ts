import { groupBy } from "@ksbundle/cluster";
import { BrowseError } from "./answer.ts";
import { ALL } from "./kinds.ts";
import { parseSelector } from "./selector.ts";

/** Which objects are meant, in the words of kubectl's command line. */
export interface Selection {
  /** `KIND[,KIND] [NAME...]`, or `KIND/NAME...` */
  resource: readonly string[];
  namespace?: string;
  allNamespaces?: boolean;
  selector?: string;
}

export interface Request {
  word: string;
  names: string[];
  /** Asked for only as a part of `all`. */
  isImplied?: boolean;
}

export interface Query extends Selection {
  requests: Request[];
  hasLabels: ReturnType<typeof parseSelector> | undefined;
}

/** It needs no Snapshot, so a mistake is reported before any bundle is read. */
export function parseQuery({ resource, namespace, allNamespaces, selector }: Selection): Query {
  const requests = requestsOf(resource);
  const hasLabels = selector ? parseSelector(selector) : undefined;
  return { resource, namespace, allNamespaces, selector, requests, hasLabels };
}

function requestsOf(words: readonly string[]): Request[] {
  const paired = words.filter((word) => word.includes("/"));
  if (paired.length > 0) {
    if (paired.length < words.length)
      throw new BrowseError({
        en: "give either KIND NAME or KIND/NAME, not both",
        zh: "“KIND NAME”和“KIND/NAME”两种写法不能混用",
      });
    const byWord = groupBy(words, (word) => word.slice(0, word.indexOf("/")));
    return [...byWord].map(([word, pairs]) => ({ word, names: pairs.map((pair) => pair.slice(word.length + 1)) }));
  }
  const [kinds = "", ...names] = words;
  return [...new Set(kinds.split(","))].flatMap((word) =>
    word === "all" ? ALL.map((kind) => ({ word: kind, names, isImplied: true })) : { word, names },
  );
}
