import type { Condition, ContainerStatus, KubernetesObject, TreeNode } from "@ksbundle/parser";
import type { Cluster } from "../cluster/cluster.ts";
import type { Happening } from "../cluster/events.ts";
import { containerStatuses } from "../cluster/pod-state.ts";
import { subjectOf } from "../subjects.ts";
import type { Message } from "./message.ts";

// These hold data, which may quote any error; they never report one.
const DATA_KINDS = new Set(["ConfigMap", "Secret", "CustomResourceDefinition", "PrometheusRule"]);

interface Statement {
  reason?: string;
  message?: string;
  container?: string;
}

function join({ reason, message }: Statement): string {
  return reason && message ? `${reason}: ${message}` : reason || message || "";
}

export function eventMessage(event: Happening): Message {
  return {
    text: join(event),
    carrier: "event",
    quote: event.quote,
    level: event.type === "Warning" ? "warning" : undefined,
    speaker: event.reporter,
    about: event.about,
    container: event.container,
    host: event.host,
    time: event.lastSeen,
    count: event.count,
    event,
  };
}

/** What an object's status says: its conditions, its containers' states, and for an unknown kind all that was printed. */
export function statusMessages(
  object: KubernetesObject,
  cluster: Cluster,
  isWanted: (text: string) => boolean,
): Message[] {
  return statementsOf(object).flatMap((statement) => {
    const text = join(statement);
    // Finding the line costs more than all else here, and most statements match nothing.
    const quote = text && isWanted(text) && cluster.quote({ of: object, words: statement.message ?? statement.reason });
    return quote ? [{ text, carrier: "status", quote, about: subjectOf(object), container: statement.container }] : [];
  });
}

function statementsOf(object: KubernetesObject): Statement[] {
  switch (object.kind) {
    case "Pod":
      return [
        object.status ?? {},
        ...fromConditions(object.status?.conditions),
        ...containerStatuses(object).flatMap(fromContainer),
      ];
    case "PersistentVolume":
      return [object.status ?? {}];
    case "Event":
    case "Endpoints":
    case "StorageClass":
      return [];
    case "Node":
    case "Deployment":
    case "ReplicaSet":
    case "StatefulSet":
    case "DaemonSet":
    case "Job":
    case "Service":
    case "PersistentVolumeClaim":
      return fromConditions(object.status?.conditions);
    default:
      if (DATA_KINDS.has(object.kind)) return [];
      return [
        ...fromConditions(object.status?.conditions),
        ...fromTree(object.tree ?? []),
        { message: Object.values(object.printed?.columns ?? {}).join(" ") },
      ];
  }
}

function fromConditions(conditions: Condition[] | undefined): Statement[] {
  return Array.isArray(conditions) ? conditions.map(({ reason, message }) => ({ reason, message })) : [];
}

function fromContainer({ name, state, lastState }: ContainerStatus): Statement[] {
  return [state?.waiting, state?.terminated, lastState?.terminated].flatMap((detail) =>
    detail && detail.reason !== "Completed"
      ? [{ reason: detail.reason, message: detail.message, container: name }]
      : [],
  );
}

function fromTree(nodes: TreeNode[]): Statement[] {
  return nodes
    .filter(({ key }) => key !== "Annotations" && key !== "Spec")
    .flatMap((node) => [{ message: node.value }, ...fromTree(node.children ?? [])]);
}
