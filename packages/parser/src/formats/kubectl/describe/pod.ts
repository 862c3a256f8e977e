import { childOf, itemsOf, valueOf, type Entry } from "../../../readers/outline.ts";
import { withoutGaps } from "../../../records.ts";
import type { Pod, PodSpec, Printed, Volume } from "../../../types/objects.ts";
import { ifAny, labelsOf, nonEmpty, oneOf, shown, timestampOf } from "../values.ts";
import { conditionsOf } from "./conditions.ts";
import { commandLinesOf, containerOf, containerStatusOf } from "./containers.ts";
import { messageOf, statusOf } from "./metadata.ts";

/** The key that stands in for the heading above a piece that starts among the containers. */
export const UNHEADED_CONTAINERS = "(containers)";

export const POD_PHASES = ["Pending", "Running", "Succeeded", "Failed", "Unknown"];

function containerEntriesOf(root: Entry | undefined): { init: Entry[]; main: Entry[] } {
  const unheaded = childOf(root, UNHEADED_CONTAINERS)?.children ?? [];
  const main = childOf(root, "Containers")?.children;
  // What stands above `Containers:` is an init container.
  return { init: childOf(root, "Init Containers")?.children ?? (main ? unheaded : []), main: main ?? unheaded };
}

/** The word that a volume's `Type:` starts with. */
export function sourceTypeOf(source: Entry | undefined): string | undefined {
  return valueOf(source, "Type")?.split(" ")[0];
}

function volumeOf(entry: Entry): Volume {
  const name = entry.key;
  const value = (key: string): string | undefined => shown(valueOf(entry, key));
  switch (sourceTypeOf(entry)) {
    case "PersistentVolumeClaim":
      return { name, persistentVolumeClaim: withoutGaps({ claimName: value("ClaimName") }) };
    case "ConfigMap":
      return { name, configMap: withoutGaps({ name: value("Name") }) };
    case "Secret":
      return { name, secret: withoutGaps({ secretName: value("SecretName") }) };
    case "HostPath":
      return { name, hostPath: withoutGaps({ path: value("Path"), type: value("HostPathType") }) };
    case "NFS":
      return { name, nfs: withoutGaps({ server: value("Server"), path: value("Path") }) };
    default:
      return { name };
  }
}

/** The spec of a pod or of a pod template. */
export function podSpecOf(root: Entry): PodSpec | undefined {
  const { init, main } = containerEntriesOf(root);
  return ifAny({
    nodeName: shown(valueOf(root, "Node")?.split("/")[0]),
    serviceAccountName: shown(valueOf(root, "Service Account")),
    nodeSelector: labelsOf(itemsOf(childOf(root, "Node-Selectors"))),
    initContainers: nonEmpty(init.map(containerOf)),
    containers: nonEmpty(main.map(containerOf)),
    volumes: nonEmpty(childOf(root, "Volumes")?.children.map(volumeOf)),
  });
}

export function commandsOf(root: Entry | undefined): Printed["commands"] {
  const { init, main } = containerEntriesOf(root);
  const commands = [...init, ...main].map((entry) => [entry.key, commandLinesOf(entry)] as const);
  return ifAny(Object.fromEntries(commands.filter(([, lines]) => lines.length > 0)));
}

export function podOf(root: Entry): Pick<Pod, "spec" | "status" | "printed"> {
  const { init, main } = containerEntriesOf(root);
  const { phase, printed } = statusOf(root);
  const statuses = main.flatMap((entry) => containerStatusOf(entry) ?? []);
  return {
    spec: podSpecOf(root),
    status: ifAny({
      phase: oneOf(phase, POD_PHASES),
      reason: shown(valueOf(root, "Reason")),
      message: messageOf(root),
      hostIP: shown(valueOf(root, "Node")?.split("/")[1]),
      podIP: shown(valueOf(root, "IP")),
      startTime: timestampOf(valueOf(root, "Start Time")),
      qosClass: shown(valueOf(root, "QoS Class")),
      conditions: conditionsOf(childOf(root, "Conditions")),
      initContainerStatuses: nonEmpty(init.flatMap((entry) => containerStatusOf(entry) ?? [])),
      // The kubelet sorts these by name, and leaves the init containers in their order.
      containerStatuses: nonEmpty(statuses.sort((one, other) => (one.name < other.name ? -1 : 1))),
    }),
    printed: ifAny({ status: printed, commands: commandsOf(root) }),
  };
}
