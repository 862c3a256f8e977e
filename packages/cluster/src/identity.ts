import type { Document, KubernetesObject } from "@ksbundle/parser";
import { LocalizedError, type Localized } from "@ksbundle/text";
import { nodeAddress } from "./hosts/hosts.ts";
import type { Bundle } from "./time/bundles.ts";

/** What one bundle shows. Its nodes count only where it lists them all. */
export interface BundleContents {
  bundle: Bundle;
  documents: readonly Document[];
  listsNodes: boolean;
}

type Mark = (contents: Omit<BundleContents, "bundle">) => (string | undefined)[];

const uidOf =
  (kind: string, name: string): Mark =>
  ({ documents }) =>
    objectsIn(documents, kind)
      .filter(({ metadata }) => metadata.name === name && (metadata.namespace ?? "default") === "default")
      .map(({ metadata }) => metadata.uid);

const ofNodes =
  (read: (node: KubernetesObject) => string | undefined): Mark =>
  ({ documents, listsNodes }) =>
    listsNodes ? objectsIn(documents, "Node").map(read) : [];

export const OWN_UIDS = [uidOf("Namespace", "kube-system"), uidOf("Service", "kubernetes")];
const NO_NODE = { en: "they share no node", zh: "没有共同的节点" };

/** The surest first. The first that two bundles both show decides: they are of one cluster if they share a value. */
const MARKS: readonly (readonly [words: Localized, mark: Mark])[] = [
  ...OWN_UIDS.map((mark) => [{ en: "their uids differ", zh: "uid 不同" }, mark] as const),
  [NO_NODE, ofNodes(({ metadata }) => metadata.uid)],
  [NO_NODE, ofNodes((node) => (node.kind === "Node" ? nodeAddress(node) : undefined))],
  [NO_NODE, ofNodes(({ metadata }) => metadata.name)],
  [
    { en: "they share no etcd member", zh: "没有共同的 etcd 成员" },
    ({ documents }) =>
      documents.flatMap((each) => (each.format === "etcdctl-members" ? each.members.map(({ id }) => id) : [])),
  ],
];

/** Two inputs that must never be read as one. */
export class DifferentClustersError extends LocalizedError {
  override readonly name = "DifferentClustersError";

  /** The message goes on from the name of `input`. */
  constructor(
    readonly input: string,
    message: Localized,
  ) {
    super(message);
  }
}

/** The uid that names the cluster, where the input shows one. Throws if the bundles are of several. */
export function identify(bundles: readonly BundleContents[]): string | undefined {
  const marked = (bundles.length > 1 ? bundles : []).map((contents) => ({
    name: [contents.bundle.input, contents.bundle.folder].filter(Boolean).join(":"),
    marks: MARKS.map(([, mark]) => new Set(mark(contents).filter(Boolean))),
  }));
  for (const [index, one] of marked.entries()) {
    for (const other of marked.slice(index + 1)) {
      const at = one.marks.findIndex((values, each) => values.size > 0 && other.marks[each]?.size);
      const [words] = MARKS[at] ?? [];
      if (!words || [...(one.marks[at] ?? [])].some((value) => other.marks[at]?.has(value))) continue;
      throw new DifferentClustersError(other.name, {
        en: `is of another cluster than ${one.name} (${words.en}); give one cluster's bundles at a time`,
        zh: `与 ${one.name} 不属于同一个集群（${words.zh}）；请每次只提供一个集群的诊断包`,
      });
    }
  }
  return OWN_UIDS.flatMap((mark) => bundles.flatMap(mark)).find(Boolean);
}

export function objectsIn(documents: readonly Document[], kind: string): KubernetesObject[] {
  return documents.flatMap((each) => ("objects" in each ? each.objects.filter((object) => object.kind === kind) : []));
}
