import {
  backendsOf,
  groupBy,
  keyOf,
  subject,
  subjectOf,
  uniqueBy,
  type Snapshot,
  type Subject,
} from "@ksbundle/cluster";
import type { Fault } from "@ksbundle/matcher";
import type { KubernetesObject, Pod } from "@ksbundle/parser";
import { listed } from "../scheduling/listing.ts";
import { usesIn, type Refusal, type Use } from "./quota-use.ts";

const NAME_LABELS = ["app", "app.kubernetes.io/name"];
const MOST_CITED = 2;

/** Something that counts on a Service. */
interface Need {
  service: Subject;
  by: KubernetesObject;
  cite: NonNullable<Fault["cite"]>[number];
  hasFailed?: boolean;
}

/**
 * Services that others count on, whose workload runs, and that a full quota has no room for. A refused Service leaves no
 * event: only who applied it was told.
 */
export function servicesRefused(cluster: Snapshot): Refusal[] {
  const isFull = ({ resource, used, hard }: Use) => /^(?:count\/)?services$/.test(resource) && used >= hard;
  const namespaces = new Set(cluster.objects("ResourceQuota").map(({ metadata }) => metadata.namespace));
  const full = new Map([...namespaces].map((namespace) => [namespace, usesIn(namespace, cluster).filter(isFull)]));
  if ([...full.values()].every((uses) => uses.length === 0)) return [];

  const isMissing = (service: Subject) =>
    full.get(service.namespace)?.length &&
    cluster.lists.whole("Service", service.namespace) &&
    !cluster.hasNamesakes(service);
  const unmet = needsIn(cluster).filter(({ service }) => isMissing(service));
  return [...groupBy(unmet, ({ service }) => keyOf(service))].flatMap(([key, needs]) => {
    const { service } = needs[0] ?? {};
    const [server] = service ? podsMeantFor(service, cluster) : [];
    if (!service || !server) return [];
    const workloadOf = (object: KubernetesObject) => cluster.graph.workloadOf(object) ?? subjectOf(object) ?? [];
    const [workload = service] = [workloadOf(server)].flat();
    const failed = needs.filter(({ hasFailed }) => hasFailed);
    const callers = listed(
      (failed.length > 0 ? failed : needs).flatMap(({ by }) => workloadOf(by)).map(({ name }) => name),
    );
    return {
      key,
      about: service,
      missing: `Service ${service.name}`,
      confidence: "likely",
      related: [workload],
      affects: uniqueBy(
        needs.flatMap(({ by }) => subjectOf(by) ?? []),
        keyOf,
      ),
      needs: (full.get(service.namespace) ?? []).map((use) => ({ use, amount: 1 })),
      details: [
        {
          en: `${workload.name} runs, but Service ${service.name} does not exist; ${failed.length > 0 ? "lookups of it fail in" : "it is called by"} ${callers.en}.`,
          zh: `${workload.name} 在运行，但 Service ${service.name} 不存在；${callers.zh} ${failed.length > 0 ? "解析它时失败" : "需要调用它"}。`,
        },
      ],
      cite: [failed, needs.filter(({ hasFailed }) => !hasFailed)].flatMap((some) =>
        some.slice(0, MOST_CITED).map(({ cite }) => cite),
      ),
    };
  });
}

function needsIn(cluster: Snapshot): Need[] {
  const { graph } = cluster;
  const ofPods = cluster.objects("Pod").flatMap((pod) => {
    const on = (host: string, rest: Pick<Need, "cite" | "hasFailed">): Need[] => {
      const service = graph.addresses.serviceNamedBy(host, pod.metadata.namespace);
      return service ? [{ service, by: pod, ...rest }] : [];
    };
    if (cluster.stateOf(pod) === "completed") return [];
    const errors = cluster.logsOf(pod).flatMap(({ gist }) => gist.errors);
    return [
      ...graph
        .callsOf(pod)
        .flatMap(({ host, path }) => on(host, { cite: { of: pod, field: ["spec", ...path, "value"] } })),
      ...graph.waitsOf(pod).map(({ target }) => ({ service: target, by: pod, cite: { of: pod, words: target.name } })),
      ...errors.flatMap(({ reason, operand, last }) =>
        reason === "unresolved" && operand?.type === "address"
          ? on(operand.value, { cite: { ...last.at, words: operand.value }, hasFailed: true })
          : [],
      ),
    ];
  });
  const ofIngresses = cluster.objects("Ingress").flatMap((ingress) =>
    backendsOf(ingress).flatMap(({ service: { name } = {} }) =>
      name
        ? {
            service: subject("Service", name, ingress.metadata.namespace),
            by: ingress,
            cite: { of: ingress, words: name },
          }
        : [],
    ),
  );
  return [...ofPods, ...ofIngresses];
}

/** An address that no workload bears the name of is an unused setting, or a slip. */
function podsMeantFor({ name, namespace }: Subject, { graph }: Snapshot): Pod[] {
  const labelled = NAME_LABELS.flatMap((label) => graph.selection.podsWith({ [label]: name }, namespace));
  return [...graph.podsOfWorkload(name, namespace), ...labelled];
}
