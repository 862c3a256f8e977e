import type { KubernetesObject, Pod } from "@ksbundle/parser";
import { ensure, isDefined } from "../collections.ts";
import type { Snapshot } from "../snapshot.ts";
import { keyOf, namespacesAgree, subject, subjectOf, type Subject } from "../subjects.ts";

const CONTROLLER = /^(?:Deployment|Job|\w+Set)$/;
const TEMPLATE_HASH = /^[\da-f]{7,10}$/;

function withoutSuffix(name: string): string {
  return name.slice(0, Math.max(0, name.lastIndexOf("-")));
}

/** Who owns what. Tables show no owners, so names stand in for them there. */
export class Owners {
  readonly #cluster: Snapshot;
  readonly #owners = new Map<KubernetesObject, Subject[]>();
  readonly #siblings = new Map<string, Pod[]>();
  #owned: Map<string, KubernetesObject[]> | undefined;
  #podsByWorkload: Map<string, Pod[]> | undefined;

  constructor(cluster: Snapshot) {
    this.#cluster = cluster;
  }

  /** The nearest owner first. An owner need not be in the input. */
  ownersOf(object: KubernetesObject): Subject[] {
    return ensure(this.#owners, object, () => {
      const self = subjectOf(object);
      const stated = object.metadata.ownerReferences?.find(({ kind }) => kind !== "Node");
      const owner = stated
        ? this.resolve(subject(stated.kind, stated.name, self?.namespace))
        : self && this.#ownerByName(self);
      const above = owner && this.#ownerByName(owner);
      return [owner, above].filter(isDefined);
    });
  }

  /** The topmost controller, as people know it: the Deployment of a ReplicaSet, though the input may lack it. A controller is its own. */
  workloadOf(of: KubernetesObject | Subject): Subject | undefined {
    const [object, named] = "metadata" in of ? [of, subjectOf(of)] : [this.#cluster.find(of), of];
    const top = (object && this.ownersOf(object).at(-1)) ?? (CONTROLLER.test(named?.kind ?? "") ? named : undefined);
    if (top?.kind !== "ReplicaSet") return top;
    const replicaSet = this.#cluster.find(top);
    const [stated] = replicaSet ? this.ownersOf(replicaSet) : [];
    if (stated) return stated;

    // A Deployment adds its template's hash to its own name, and labels the ReplicaSet and the pods with it.
    const [, name, suffix = ""] = /^(.+)-([^-]+)$/.exec(top.name) ?? [];
    const labels = object?.metadata.labels;
    const isHash = labels ? labels["pod-template-hash"] === suffix : TEMPLATE_HASH.test(suffix);
    return name && isHash ? subject("Deployment", name, top.namespace) : top;
  }

  /** Its ReplicaSets and pods. */
  ownedBy(owner: KubernetesObject): readonly KubernetesObject[] {
    if (!this.#owned) {
      this.#owned = new Map();
      for (const object of [...this.#cluster.objects("ReplicaSet"), ...this.#cluster.objects("Pod")]) {
        for (const each of this.ownersOf(object)) ensure(this.#owned, keyOf(each), () => []).push(object);
      }
    }
    return this.#owned.get(keyOf(subjectOf(owner))) ?? [];
  }

  /** The names that the pod's workload can have: its owner's, or else what is left without the generated suffixes. */
  workloadNamesOf(pod: Pod): string[] {
    const owner = this.ownersOf(pod).at(-1);
    if (owner) return owner.kind === "ReplicaSet" ? [owner.name, withoutSuffix(owner.name)] : [owner.name];
    const name = pod.metadata.name ?? "";
    const shorter = withoutSuffix(name);
    return [name, shorter, ...(/-[^-]{5}$/.test(name) ? [withoutSuffix(shorter)] : [])].filter(Boolean);
  }

  podsOfWorkload(name: string, namespace: string | undefined): Pod[] {
    if (!this.#podsByWorkload) {
      this.#podsByWorkload = new Map();
      for (const pod of this.#cluster.objects("Pod")) {
        for (const each of this.workloadNamesOf(pod)) ensure(this.#podsByWorkload, each, () => []).push(pod);
      }
    }
    return (this.#podsByWorkload.get(name) ?? []).filter((pod) => namespacesAgree(pod.metadata.namespace, namespace));
  }

  /** What the pods made from one template share. */
  templateOf(pod: Pod): string {
    return `${pod.metadata.namespace ?? ""}/${withoutSuffix(pod.metadata.name ?? "") || (pod.metadata.name ?? "")}`;
  }

  /** The pods made from the same template, itself among them. */
  siblingsOf(pod: Pod): readonly Pod[] {
    const [owner] = this.ownersOf(pod);
    const name = owner ? this.workloadNamesOf(pod)[0] : withoutSuffix(pod.metadata.name ?? "");
    const template = this.templateOf(pod);
    return ensure(this.#siblings, `${template} ${name ?? ""}`, () =>
      this.podsOfWorkload(name ?? "", pod.metadata.namespace).filter((each) => this.templateOf(each) === template),
    );
  }

  /** The subject as the input spells it, with its namespace. */
  resolve(named: Subject): Subject {
    const known = this.#cluster.find(named);
    return (known && subjectOf(known)) ?? named;
  }

  #ownerByName({ kind, name, namespace }: Subject): Subject | undefined {
    const shorter = withoutSuffix(name);
    const candidates =
      kind === "Pod"
        ? [
            ...["ReplicaSet", "StatefulSet", "DaemonSet", "Job"].map((owner) => subject(owner, shorter, namespace)),
            subject("Deployment", withoutSuffix(shorter), namespace),
          ]
        : kind === "ReplicaSet"
          ? [subject("Deployment", shorter, namespace)]
          : [];
    const found = candidates.map((candidate) => this.#cluster.find(candidate)).find(isDefined);
    return found && subjectOf(found);
  }
}
