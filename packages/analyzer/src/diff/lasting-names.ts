// A pod gets a new name whenever it is made anew, so two looks at a cluster are joined by names that last.
import { append, isMachine, namespacesAgree, subject, type Snapshot, type Subject } from "@ksbundle/cluster";

export const CONTROLLERS = ["Deployment", "StatefulSet", "DaemonSet", "CronJob", "Job"];

/** Kubernetes draws its suffixes from an alphabet without vowels. */
const DRAWN = "[bcdfghjklmnpqrstvwxz2456789]";
const HASH = `-(?:${DRAWN}{5,10}|(?=[a-z]*\\d)[a-z\\d]{8,10})`;
const SUFFIXES: Partial<Record<string, RegExp>> = {
  // web-66d68966bf-ggqf9, backup-29110320-x7k2p, agent-9vm8t, db-0
  Pod: new RegExp(`(?:${HASH}-[a-z\\d]{5}|-${DRAWN}{5}|-\\d{1,3})$`),
  ReplicaSet: new RegExp(`${HASH}$`),
  Job: /-\d{8,10}$/,
};

/** Pods and their controllers become one `Workload`, and a node becomes its `Host`. */
export function lastingName(named: Subject, cluster: Snapshot): Subject {
  if (isMachine(named)) return subject("Host", cluster.hosts.identityOf(named.name) ?? named.name);
  if (![...CONTROLLERS, "Pod", "ReplicaSet", "Workload"].includes(named.kind)) return named;
  const object = cluster.find(named);
  const owner = object && cluster.graph.ownersOf(object).findLast(({ kind }) => isController(kind));
  const { kind, name } = owner ?? named;
  return subject("Workload", name.replace(SUFFIXES[kind] ?? /$/, "") || name, named.namespace);
}

function isController(kind: string): boolean {
  return kind === "ReplicaSet" || CONTROLLERS.includes(kind);
}

export function areSame(left: Subject | undefined, right: Subject | undefined): boolean {
  if (!left || !right) return false;
  return left.kind === right.kind && left.name === right.name && namespacesAgree(left.namespace, right.namespace);
}

/** Finds items by their subject, whose namespace either side may not know. */
export class BySubject<Item> {
  readonly #byName = new Map<string, [Subject, Item][]>();

  constructor(items: Iterable<Item>, subjectOf: (item: Item) => Subject) {
    for (const item of items) {
      const own = subjectOf(item);
      append(this.#byName, `${own.kind} ${own.name}`, [own, item]);
    }
  }

  all(named: Subject): Item[] {
    const namesakes = this.#byName.get(`${named.kind} ${named.name}`) ?? [];
    return namesakes.flatMap(([own, item]) => (areSame(own, named) ? [item] : []));
  }

  /** Nothing where several could be meant. */
  one(named: Subject): Item | undefined {
    const [first, second] = this.all(named);
    return second === undefined ? first : undefined;
  }
}
