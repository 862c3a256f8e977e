import {
  completeHints,
  kindOf,
  readListRequest,
  type Document,
  type KubernetesObject,
  type ObjectsDocument,
  type TableDocument,
  type TreeDocument,
} from "@ksbundle/parser";
import type { KeptDocument } from "./documents.ts";

/** Beyond those that the parser knows. */
const SHORT_NAMES = new Map(
  Object.entries({
    cc: "ClusterConfiguration",
    crd: "CustomResourceDefinition",
    csr: "CertificateSigningRequest",
    pc: "PriorityClass",
    pdb: "PodDisruptionBudget",
    rc: "ReplicationController",
  }),
);

/** The collector lists these only as tables, which do not spell their kind. */
const TABLE_KINDS = ["CSINode", "Lease", "PodSecurityPolicy", "VolumeAttachment"];

/** The kind that a word such as `po`, `leases` or `nodes.longhorn.io` names, among the built-in ones and those held. */
export function resolveKind(word: string, held: Iterable<string>): string | undefined {
  const builtIn = kindOf(word);
  if (builtIn) return builtIn;
  const [name = "", ...group] = word.toLowerCase().split(".");
  const wanted = singular(SHORT_NAMES.get(name) ?? name);
  const candidates = [...held, ...SHORT_NAMES.values(), ...TABLE_KINDS].filter(
    (kind) => singular(kind.replace(/\..*/, "")) === wanted,
  );
  const ofGroup = candidates.find((kind) => group.length > 0 && kind.includes(`.${group.join(".")}`));
  return ofGroup ?? candidates.find((kind) => !kindOf(kind));
}

/** A spelling that a kind shares with its plural. */
function singular(word: string): string {
  return word
    .toLowerCase()
    .replace(/ies$/, "y")
    .replace(/s*e?s*$/, "");
}

/** Names what the parser could not: the kinds that commands ask for, and the objects of their tables and descriptions. */
export class OtherKinds {
  /** One for each table or description whose text does not show its kind, where its command does. */
  readonly documents: KeptDocument[] = [];
  readonly #known = new Set<string>();

  constructor(kept: readonly KeptDocument[]) {
    for (const { document } of kept) {
      for (const { kind } of "objects" in document ? document.objects : []) this.#known.add(kind);
    }
    for (const { document, text } of kept) {
      if (document.format !== "table" && document.format !== "tree") continue;
      // One of several tables does not show which of the kinds it is.
      const [kind, another] = this.kindsAskedFor(document);
      if (kind && !another) this.documents.push({ document: asObjects(document, kind), text });
    }
  }

  /** A kind that no object states goes by the first word that a command has for it. */
  kindsAskedFor({ command = "" }: Document): string[] {
    return (readListRequest(command)?.resources ?? []).map((resource) => {
      const kind = resolveKind(resource, this.#known) ?? resource;
      this.#known.add(kind);
      return kind;
    });
  }
}

function asObjects(document: TableDocument | TreeDocument, kind: string): ObjectsDocument {
  const { startLine, endLine, command, text } = document;
  const { namespace } = completeHints({ command });
  const valueOf = (wanted: string) =>
    document.format === "tree" ? document.tree.find(({ key }) => key === wanted)?.value : undefined;
  const objects =
    document.format === "tree"
      ? [{ startLine, endLine, metadata: { name: valueOf("Name"), namespace: valueOf("Namespace") } }]
      : document.rows.map(({ cells, ...span }) => ({
          ...span,
          metadata: { name: cells.NAME, namespace: cells.NAMESPACE ?? namespace },
          printed: { columns: cells },
        }));
  return {
    format: document.format === "tree" ? "kubectl-describe" : "kubectl-get",
    startLine,
    endLine,
    command,
    text,
    objects: objects.map((object) => ({ ...object, kind }) as KubernetesObject),
  };
}
