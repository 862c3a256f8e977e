import type { KubernetesObject, Pod, Service } from "@ksbundle/parser";
import { ensure, groupBy, isDefined, Memo } from "../collections.ts";
import { keyOf, namespacesAgree, subject, subjectOf } from "../subjects.ts";
import type { Subject } from "../types/report.ts";
import type { ObjectStore } from "./objects.ts";

function withoutSuffix(name: string): string {
  return name.slice(0, Math.max(0, name.lastIndexOf("-")));
}

/** Who owns, mounts and serves what. Tables show no owners or labels, so names stand in for them there. */
export class Relations {
  readonly #objects: ObjectStore;
  readonly #owners = new Map<KubernetesObject, Subject[]>();
  readonly #siblings = new Map<string, Pod[]>();
  readonly #behind = new Memo((service: Service) => this.#findPodsBehind(service));
  #owned: Map<string, KubernetesObject[]> | undefined;
  #podsByWorkload: Map<string, Pod[]> | undefined;
  #podsByNamespace: Map<string | undefined, Pod[]> | undefined;

  constructor(objects: ObjectStore) {
    this.#objects = objects;
  }

  /** The nearest owner first. An owner need not be in the input. */
  ownersOf(object: KubernetesObject): Subject[] {
    return ensure(this.#owners, object, () => {
      const self = subjectOf(object);
      const stated = object.metadata.ownerReferences?.find(({ kind }) => kind !== "Node");
      const owner = stated
        ? this.#resolve(subject(stated.kind, stated.name, self?.namespace))
        : self && this.#ownerByName(self);
      const above = owner && this.#ownerByName(owner);
      return [owner, above].filter(isDefined);
    });
  }

  /** Its ReplicaSets and pods. */
  ownedBy(owner: KubernetesObject): readonly KubernetesObject[] {
    if (!this.#owned) {
      this.#owned = new Map();
      for (const object of [...this.#objects.ofKind("ReplicaSet"), ...this.#objects.ofKind("Pod")]) {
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
      for (const pod of this.#objects.ofKind("Pod")) {
        for (const each of this.workloadNamesOf(pod)) ensure(this.#podsByWorkload, each, () => []).push(pod);
      }
    }
    return (this.#podsByWorkload.get(name) ?? []).filter((pod) => namespacesAgree(pod.metadata.namespace, namespace));
  }

  /** What the pods made from one template share. */
  broodOf(pod: Pod): string {
    return `${pod.metadata.namespace ?? ""}/${withoutSuffix(pod.metadata.name ?? "") || (pod.metadata.name ?? "")}`;
  }

  /** The pods made from the same template, itself among them. */
  siblingsOf(pod: Pod): readonly Pod[] {
    const [owner] = this.ownersOf(pod);
    const name = owner ? this.workloadNamesOf(pod)[0] : withoutSuffix(pod.metadata.name ?? "");
    const brood = this.broodOf(pod);
    return ensure(this.#siblings, `${brood} ${name ?? ""}`, () =>
      this.podsOfWorkload(name ?? "", pod.metadata.namespace).filter((each) => this.broodOf(each) === brood),
    );
  }

  /** `known` is false where the pods are guessed from the Service's name. */
  podsBehind(service: Service): { pods: Pod[]; known: boolean } {
    return this.#behind.get(service);
  }

  #findPodsBehind(service: Service): { pods: Pod[]; known: boolean } {
    const { name = "", namespace } = service.metadata;
    const selector = Object.entries(service.spec?.selector ?? {});
    this.#podsByNamespace ??= groupBy(this.#objects.ofKind("Pod"), (pod) => pod.metadata.namespace);
    const neighbours = this.#podsByNamespace.get(namespace) ?? [];
    const named = this.podsOfWorkload(name, namespace);
    if (selector.length === 0) return { pods: named, known: false };
    const selected = neighbours.filter(({ metadata }) =>
      selector.every(([key, value]) => metadata.labels?.[key] === value),
    );
    const unlabelled = named.filter(({ metadata }) => !metadata.labels);
    return { pods: [...selected, ...unlabelled], known: neighbours.every(({ metadata }) => metadata.labels) };
  }

  claimsOf(pod: Pod): Subject[] {
    const { name = "", namespace } = pod.metadata;
    if (pod.spec?.volumes) {
      return pod.spec.volumes.flatMap(({ persistentVolumeClaim: claim }) =>
        claim?.claimName ? [this.#resolve(subject("PersistentVolumeClaim", claim.claimName, namespace))] : [],
      );
    }
    const workloads = this.workloadNamesOf(pod);
    return this.#objects.ofKind("PersistentVolumeClaim").flatMap((claim) => {
      const claimName = claim.metadata.name ?? "";
      const fits = claimName.endsWith(`-${name}`) || workloads.includes(claimName.replace(/-(?:pvc|data|claim)$/, ""));
      return fits && namespacesAgree(claim.metadata.namespace, namespace) ? (subjectOf(claim) ?? []) : [];
    });
  }

  #resolve(named: Subject): Subject {
    const known = this.#objects.find(named);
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
    const found = candidates.map((candidate) => this.#objects.find(candidate)).find(isDefined);
    return found && subjectOf(found);
  }
}
