import type { Pod, Service } from "@ksbundle/parser";
import { uniqueBy } from "../collections.ts";
import { keyOf, namespacesAgree, subject } from "../subjects.ts";
import type { Dependency } from "../types/detector.ts";
import type { Subject } from "../types/report.ts";
import type { Cluster } from "./cluster.ts";
import { blockingInitContainer } from "./pod-state.ts";

/** A Service that a pod's init container waits for. */
export interface Wait {
  target: Subject;
  /** Absent where the input does not hold it. */
  service?: Service;
  pods: Pod[];
  /** The init container that waits. */
  container?: string;
  /** The pod's own command says so; otherwise it comes from a table of known dependencies. */
  stated: boolean;
}

const SERVICE_NAME = /^([a-z][a-z0-9-]*)(?:\.([a-z0-9-]+))?(\.svc(?:\..*)?)?$/;
const NETWORK_TOOL =
  /\b(?:nc|ncat|netcat|nslookup|dig|host|getent|curl|wget|ping|telnet|mysql\w*|pg_isready|psql|redis-cli|dockerize|wait-?for[\w.-]*)\b|\/dev\/tcp/;

export function waitsOf(pod: Pod, cluster: Cluster, dependencies: readonly Dependency[]): Wait[] {
  if (cluster.stateOf(pod) !== "init") return [];
  const stated = statedWaits(pod, cluster);
  return stated.length > 0 ? stated : knownWaits(pod, cluster, dependencies);
}

function waitFor(target: Subject, cluster: Cluster, workload = target.name): Pick<Wait, "target" | "service" | "pods"> {
  const found = cluster.find(target);
  const service = found?.kind === "Service" ? found : undefined;
  const behind = service && cluster.relations.podsBehind(service);
  const pods =
    behind && (behind.known || behind.pods.length > 0)
      ? behind.pods
      : cluster.relations.podsOfWorkload(workload, target.namespace);
  return { target, service, pods };
}

function statedWaits(pod: Pod, cluster: Cluster): Wait[] {
  const name = blockingInitContainer(pod)?.name;
  const container = pod.spec?.initContainers?.find((each) => each.name === name);
  const words =
    container?.command || container?.args ? [...(container.command ?? []), ...(container.args ?? [])] : undefined;
  const script = (words ?? pod.printed?.commands?.[name ?? ""] ?? []).join("\n");
  if (!NETWORK_TOOL.test(script)) return [];
  const usedValues = (container?.env ?? []).flatMap((variable) =>
    script.includes(variable.name) ? (variable.value ?? []) : [],
  );
  // What is echoed is for people, and often names things that the script never calls.
  const calls = [script.replace(/\b(?:echo|printf)\b[^;&|\n]*/g, ""), ...usedValues].join(" ");
  const waits = calls.split(/[^\w.-]+/).flatMap((word) => {
    const [, service, namespace = pod.metadata.namespace, suffix] = SERVICE_NAME.exec(word) ?? [];
    if (!service) return [];
    const wait = waitFor(subject("Service", service, namespace), cluster);
    const others = wait.pods.filter((each) => each !== pod);
    return suffix || wait.service || others.length > 0 ? [{ ...wait, container: name, stated: true }] : [];
  });
  return uniqueBy(waits, (wait) => keyOf(wait.target));
}

function knownWaits(pod: Pod, cluster: Cluster, dependencies: readonly Dependency[]): Wait[] {
  const workloads = cluster.relations.workloadNamesOf(pod);
  const name = pod.metadata.name ?? "";
  const dependency = dependencies.find(
    ({ workload, namespace }) =>
      namespacesAgree(namespace, pod.metadata.namespace) &&
      (workloads.includes(workload) || name.startsWith(`${workload}-`)),
  );
  const blocking = blockingInitContainer(pod);
  const finished = blocking
    ? pod.status?.initContainerStatuses?.indexOf(blocking)
    : /^Init:(\d+)\//.exec(pod.printed?.status ?? "")?.[1];
  const gates =
    finished === undefined ? dependency?.gates : dependency?.gates.slice(Number(finished), Number(finished) + 1);
  return (gates ?? []).map((gate) => ({
    ...waitFor(subject("Service", gate.service, gate.namespace ?? dependency?.namespace), cluster, gate.workload),
    container: blocking?.name ?? gate.container,
    stated: false,
  }));
}
