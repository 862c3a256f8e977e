import { childOf, valueOf, type Entry } from "../../../readers/outline.ts";
import type { ControllerSpec, DaemonSet, Deployment, Job, Printed } from "../../../types/objects.ts";
import { fieldsOfCells } from "../fields.ts";
import { ifAny, integer, positive, selectorOf, timestampOf } from "../values.ts";
import { conditionsOf } from "./conditions.ts";
import { metadataOf } from "./metadata.ts";
import { commandsOf, podSpecOf } from "./pod.ts";
import { asCells, printedColumns } from "./printed.ts";

type Parts<Kind extends Deployment | DaemonSet | Job> = Pick<Kind, "spec" | "status" | "printed">;

/** The number before a word in a line such as `3 desired | 1 updated`. */
function countOf(root: Entry, key: string, word: string): string | undefined {
  const words = valueOf(root, key)?.split(/[\s(),]+/) ?? [];
  return words[words.indexOf(word) - 1];
}

function controllerSpecOf(root: Entry): ControllerSpec {
  const matchLabels = selectorOf(valueOf(root, "Selector"));
  const template = childOf(root, "Pod Template");
  return {
    selector: matchLabels && { matchLabels },
    template: template && ifAny({ metadata: ifAny(metadataOf(template)), spec: podSpecOf(template) }),
  };
}

function printedOf(root: Entry, columns: Record<string, string | undefined>): Printed | undefined {
  return ifAny({
    ...printedColumns({ ...columns, RUNNING: countOf(root, "Pods Status", "Running") }),
    commands: commandsOf(childOf(root, "Pod Template")),
  });
}

/** A Deployment, ReplicaSet or StatefulSet. None of their descriptions says how many pods are ready. */
export function replicatedOf(root: Entry, kind: "Deployment" | "ReplicaSet" | "StatefulSet"): Parts<Deployment> {
  const replicas = (word: string): string | undefined => countOf(root, "Replicas", word);
  // Some releases print a pointer in place of a StatefulSet's wanted count.
  const desired = replicas("desired")?.match(/^\d{1,9}$/)?.[0];
  const current = replicas("total") ?? replicas("current");
  const [updated, available] = [replicas("updated"), replicas("available")];
  return {
    spec: ifAny({ replicas: integer(desired), ...controllerSpecOf(root) }),
    status: ifAny({
      replicas: kind === "Deployment" ? positive(current) : integer(current),
      updatedReplicas: positive(updated),
      availableReplicas: positive(available),
      unavailableReplicas: positive(replicas("unavailable")),
      conditions: conditionsOf(childOf(root, "Conditions")),
    }),
    printed: printedOf(root, { DESIRED: desired, CURRENT: current, "UP-TO-DATE": updated, AVAILABLE: available }),
  };
}

export function daemonSetOf(root: Entry): Parts<DaemonSet> {
  const cells = asCells({
    DESIRED: valueOf(root, "Desired Number of Nodes Scheduled"),
    CURRENT: valueOf(root, "Current Number of Nodes Scheduled"),
    "UP-TO-DATE": valueOf(root, "Number of Nodes Scheduled with Up-to-date Pods"),
    AVAILABLE: valueOf(root, "Number of Nodes Scheduled with Available Pods"),
  });
  return {
    spec: ifAny(controllerSpecOf(root)),
    status: fieldsOfCells("DaemonSet", cells).status,
    printed: printedOf(root, cells),
  };
}

export function jobOf(root: Entry): Parts<Job> {
  const pods = (word: string): string | undefined => countOf(root, "Pods Statuses", word);
  const completions = integer(valueOf(root, "Completions"));
  const succeeded = pods("Succeeded");
  return {
    spec: ifAny({
      completions,
      parallelism: integer(valueOf(root, "Parallelism")),
      backoffLimit: integer(valueOf(root, "Backoff Limit")),
      ...controllerSpecOf(root),
    }),
    status: ifAny({
      active: positive(pods("Active") ?? pods("Running")),
      succeeded: positive(succeeded),
      failed: positive(pods("Failed")),
      startTime: timestampOf(valueOf(root, "Start Time")),
      completionTime: timestampOf(valueOf(root, "Completed At")),
    }),
    printed: printedOf(root, { COMPLETIONS: succeeded && `${succeeded}/${completions ?? 1}` }),
  };
}
