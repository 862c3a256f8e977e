import { containerStatuses, type Snapshot } from "@ksbundle/cluster";
import type { Detail } from "@ksbundle/matcher";
import type { Container, ContainerStatus, FieldPath, Pod } from "@ksbundle/parser";

const UNITS = [
  [86_400, " days", "天"],
  [3600, " hours", "小时"],
  [60, " minutes", "分钟"],
] as const;

/** A container of a pod, with its state and its place in the pod. */
export interface PodContainer {
  pod: Pod;
  spec: Container;
  status: ContainerStatus | undefined;
  path: FieldPath;
}

export function containersOf(pod: Pod): PodContainer[] {
  return (["containers", "initContainers"] as const).flatMap((list) =>
    (pod.spec?.[list] ?? []).map((spec, index) => ({
      pod,
      spec,
      status: containerStatuses(pod).find(({ name }) => name === spec.name),
      path: ["spec", list, index],
    })),
  );
}

/** "container api of ledger", which is the same for all pods of a workload. */
export function containerName({ pod, spec }: PodContainer, cluster: Snapshot): Detail {
  const whole = cluster.graph.workloadOf(pod)?.name ?? pod.metadata.name;
  if (!spec.name) return { en: "the container", zh: "该容器" };
  return whole && whole !== spec.name
    ? { en: `container ${spec.name} of ${whole}`, zh: `${whole} 的容器 ${spec.name} ` }
    : { en: `container ${spec.name}`, zh: `容器 ${spec.name} ` };
}

export function duration(seconds: number): Detail {
  const [size, en, zh] = UNITS.find(([each]) => seconds >= 2 * each) ?? [1, "s", "秒"];
  const count = Math.round(seconds / size);
  return { en: `${count}${en}`, zh: `${count} ${zh}` };
}
