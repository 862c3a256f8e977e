import { compareText, ensure, groupBy, Memo, type Area, type Snapshot } from "@ksbundle/cluster";
import type { KubernetesObject } from "@ksbundle/parser";
import { fillText, inLanguage } from "../advice/fill.ts";
import type { Language } from "../types/report.ts";
import type { Signature } from "../types/signature.ts";
import type { Need } from "./define.ts";

const SAFE_NAME = /^[a-z0-9][a-z0-9-]*$/;

/** Objects that a check wanted in full. */
export interface WantedKind extends Area {
  kind: string;
  /** Undefined stands for the whole cluster. */
  namespaces: (string | undefined)[];
}

/** Answers whether the input shows what a check needs, and remembers where it does not. */
export class UnmetNeeds {
  readonly #cluster: Snapshot;
  readonly #unmet = new Map<string, { signatures: Set<Signature>; namespaces: Set<string | undefined> }>();
  readonly #lists = new Map<string, boolean>();
  readonly #byNamespace = new Memo((kind: string) =>
    groupBy(this.#cluster.objects(kind), ({ metadata }) => metadata.namespace),
  );

  constructor(cluster: Snapshot) {
    this.#cluster = cluster;
  }

  areMet(needs: readonly Need[], signature: Signature): boolean {
    const unmet = needs.filter((need) => !this.#isMet(need));
    for (const need of unmet) {
      const kind = "of" in need ? need.of.kind : need.list;
      const { signatures, namespaces } = ensure(this.#unmet, kind, () => ({
        signatures: new Set<Signature>(),
        namespaces: new Set<string | undefined>(),
      }));
      signatures.add(signature);
      namespaces.add("of" in need ? need.of.metadata.namespace : need.namespace);
    }
    return unmet.length === 0;
  }

  /** One entry for each kind of object that was wanted in full. */
  kinds(): WantedKind[] {
    return [...this.#unmet]
      .sort(([left], [right]) => compareText(left, right))
      .map(([kind, { signatures, namespaces }]) => {
        const titles = (language: Language) =>
          [...signatures].map(({ title }) => fillText(inLanguage(title, language), {}));
        const [only = "", ...others] = namespaces;
        const scope = others.length > 0 ? " -A" : SAFE_NAME.test(only) ? ` -n ${only}` : "";
        return {
          area: kind.toLowerCase(),
          kind,
          namespaces: [...namespaces],
          text: {
            en: `${kind} objects in full, to tell whether this holds: ${titles("en").join("; ")}`,
            zh: `完整的 ${kind} 对象，用于判断：${titles("zh").join("；")}`,
          },
          command: `kubectl get ${kind.toLowerCase()}${scope} -o yaml`,
        };
      });
  }

  #isMet(need: Need): boolean {
    const cluster = this.#cluster;
    if ("of" in need) return cluster.shows(need.of, need.field);
    const { list, namespace, field } = need;
    return ensure(this.#lists, JSON.stringify(need), () => {
      const showsField = (object: KubernetesObject) => field === undefined || cluster.shows(object, field);
      const objects = this.#byNamespace.get(list).get(namespace) ?? [];
      return cluster.lists.whole(list, namespace) !== undefined && objects.every(showsField);
    });
  }
}
