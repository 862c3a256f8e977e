import type { KubernetesObject, Pod } from "@ksbundle/parser";
import type { Cluster } from "../cluster/cluster.ts";
import { ensure } from "../collections.ts";
import { keyOf, subject, subjectOf } from "../subjects.ts";
import type { Subject } from "../types/report.ts";

/** Which objects suffer when one fails: a volume's pods, a pod's owners, the pods that wait for it. */
export class Impact {
  readonly #cluster: Cluster;
  readonly #edges = new Map<string, Set<string>>();
  readonly #reach = new Map<string, Map<string, number>>();

  constructor(cluster: Cluster) {
    this.#cluster = cluster;
    for (const object of cluster.allObjects()) this.#addEdges(object);
  }

  /** The keys of all that the subject's failure can reach, itself included, each with its distance. */
  reach(from: Subject, { intoOwned }: { intoOwned: boolean }): ReadonlyMap<string, number> {
    return ensure(this.#reach, `${keyOf(from)} ${String(intoOwned)}`, () => {
      const distances = new Map([[keyOf(from), 0]]);
      // Only from the start: a failing pod does not reach its siblings by way of their owner.
      if (intoOwned) for (const owned of this.#ownedBy(from)) distances.set(keyOf(subjectOf(owned)), 1);
      for (const [key, distance] of distances) {
        for (const next of this.#edges.get(key) ?? []) if (!distances.has(next)) distances.set(next, distance + 1);
      }
      return distances;
    });
  }

  #ownedBy(owner: Subject): readonly KubernetesObject[] {
    const { kind, name, namespace } = owner;
    if (kind === "Pod") return [];
    if (kind === "Namespace") return this.#cluster.allObjects().filter(({ metadata }) => metadata.namespace === name);
    if (kind === "Node") return this.#cluster.objects("Pod").filter((pod) => pod.spec?.nodeName === name);
    const known = this.#cluster.find(owner);
    return known ? this.#cluster.relations.ownedBy(known) : this.#cluster.relations.podsOfWorkload(name, namespace);
  }

  #connect(from: Subject | undefined, to: Subject | undefined): void {
    if (from && to) ensure(this.#edges, keyOf(from), () => new Set()).add(keyOf(to));
  }

  #addEdges(object: KubernetesObject): void {
    const self = subjectOf(object);
    let below = self;
    if (object.kind === "Pod" || object.kind === "ReplicaSet") {
      for (const owner of this.#cluster.relations.ownersOf(object)) {
        this.#connect(below, owner);
        below = owner;
      }
    }
    if (object.kind === "Pod" && this.#cluster.isHealthy(object) !== true) this.#addNeeds(object);
    if (object.kind === "PersistentVolumeClaim") {
      const { volumeName, storageClassName } = object.spec ?? {};
      if (storageClassName) this.#connect(subject("StorageClass", storageClassName), self);
      if (!volumeName) return;
      this.#connect(subject("PersistentVolume", volumeName), self);
      // A storage system's own object for the volume has the volume's name.
      for (const volume of this.#cluster.objects("Volume"))
        if (volume.metadata.name === volumeName) this.#connect(subjectOf(volume), self);
    }
  }

  #addNeeds(pod: Pod): void {
    const cluster = this.#cluster;
    const self = subjectOf(pod);
    for (const claim of cluster.relations.claimsOf(pod)) this.#connect(claim, self);
    for (const { target, service, pods } of cluster.waitsOf(pod)) {
      if (pods.some((each) => cluster.stateOf(each) === "ready")) continue;
      this.#connect(service ? subjectOf(service) : target, self);
      for (const each of pods) this.#connect(subjectOf(each), self);
      for (const kind of ["Deployment", "StatefulSet"]) {
        const absent = pods.length === 0 && cluster.find(subject(kind, target.name, target.namespace));
        if (absent) this.#connect(subjectOf(absent), self);
      }
    }
  }
}
