import {
  conditionOf,
  isNodeReady,
  restartsOf,
  subject,
  subjectOf,
  troubledContainer,
  type Snapshot,
} from "@ksbundle/cluster";
import type { Detail, Fault } from "@ksbundle/matcher";
import type { Pod } from "@ksbundle/parser";
import { hasReadyContainers, isCrashing, isIn, podSymptom } from "../workload/pod-symptoms.ts";

/** The pod fails by itself. On a node that is not ready, pods are unready or wait because of the node. */
export function isPodDown(pod: Pod, cluster: Snapshot): boolean {
  const node = cluster.find(subject("Node", pod.spec?.nodeName ?? ""));
  if (node && conditionOf(node, "Ready")?.status === "Unknown") return false;
  if (isCrashing(pod, cluster) || isIn(pod, ["starting", "init"], cluster)) return true;
  // The nodes may have been listed a moment before this one fell silent.
  if (hasReadyContainers(pod)) return false;
  return isIn(pod, ["not-ready", "preparing"], cluster) && node?.kind === "Node" && isNodeReady(node) === true;
}

/** The fault of a component whose pod fails. Its subject is the pod's node, where that is shown. */
export function podFault(pod: Pod, host = pod.spec?.nodeName): Fault {
  const about = subjectOf(pod);
  return {
    ...podSymptom(pod),
    host,
    confidence: "likely",
    sumsUp: true,
    related: about && [about],
    values: { runsAs: "pod" },
    details: [describePod(pod, host)],
  };
}

export function describePod(pod: Pod, host = pod.spec?.nodeName): Detail {
  const name = pod.metadata.name ?? "";
  const { state, lastState } = troubledContainer(pod) ?? {};
  const shown = pod.printed?.status ?? state?.waiting?.reason ?? state?.terminated?.reason ?? pod.status?.phase;
  const status = shown === "Running" ? undefined : shown;
  const restarts = restartsOf(pod);
  const exit = (state?.terminated ?? lastState?.terminated)?.exitCode;
  const [en, zh] = status ? [`is ${status}`, `状态为 ${status}`] : ["does not stay ready", "无法保持就绪"];
  return {
    en: `Pod ${name}${host ? ` on ${host}` : ""} ${en}${restarts ? `, after ${restarts} restarts` : ""}${exit ? `; it last exited with status ${exit}` : ""}.`,
    zh: `${host ? `${host} 上的 ` : ""}Pod ${name} ${zh}${restarts ? `，已重启 ${restarts} 次` : ""}${exit ? `；上次退出的状态码为 ${exit}` : ""}。`,
  };
}

/** A few names, and how many more there are. */
export function listOf(names: readonly string[]): Detail {
  const [first, more] = [names.slice(0, 4), names.length - 4];
  return {
    en: first.join(", ") + (more > 0 ? ` and ${more} more` : ""),
    zh: first.join("、") + (more > 0 ? ` 等 ${names.length} 个` : ""),
  };
}
