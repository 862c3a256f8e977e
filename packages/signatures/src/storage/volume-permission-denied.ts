import { defineCheck, type Detail } from "@ksbundle/matcher";
import type { Pod } from "@ksbundle/parser";
import { containerName, containersOf } from "../workload/containers.ts";

/** Names the volume: the one whose folder the message names, or else the container's only one for data. */
export default defineCheck({
  each: "match",
  check(match, { cluster, refine }) {
    const { object: pod, text = "", isOver } = match;
    if (isOver || pod?.kind !== "Pod") return;
    const mounts = containersOf(pod)
      .filter(({ spec }) => spec.name === (match.container ?? spec.name))
      .flatMap((container) =>
        (container.spec.volumeMounts ?? []).flatMap(({ name, mountPath, readOnly }, index) => {
          const source = readOnly ? undefined : sourceOf(name, pod);
          return source && mountPath ? { container, mountPath, index, source } : [];
        }),
      );
    const named = mounts.filter(({ mountPath }) => text.includes(mountPath));
    const [mount] = [named, mounts].find((some) => some.length === 1) ?? [];
    if (!mount) return;
    const { container, mountPath, index, source } = mount;
    const name = containerName(container, cluster);
    refine(match, {
      details: [
        {
          en: `${mountPath} in ${name.en} is ${source.en}.`,
          zh: `${name.zh}的 ${mountPath} 挂载的是${source.zh}。`,
        },
      ],
      cite: [{ of: pod, field: [...container.path, "volumeMounts", index] }],
    });
  },
});

function sourceOf(name: string | undefined, { spec }: Pod): Detail | undefined {
  const { hostPath, persistentVolumeClaim: claim } = spec?.volumes?.find((each) => each.name === name) ?? {};
  if (claim?.claimName) return { en: `claim ${claim.claimName}`, zh: `PVC ${claim.claimName}` };
  if (!hostPath?.path) return undefined;
  const node = spec?.nodeName;
  return {
    en: `the directory ${hostPath.path} on ${node ?? "its node"}`,
    zh: `${node ? `节点 ${node} ` : "所在节点"}上的目录 ${hostPath.path}`,
  };
}
