import { isDefined, keyOf, subject, subjectOf, type Snapshot } from "@ksbundle/cluster";
import type { Obstacle, Pod } from "@ksbundle/parser";
import { fails } from "./choice.ts";
import { joined, listed, nameOf } from "./listing.ts";
import type { Placement } from "./placement.ts";
import { quantity } from "./quantities.ts";
import { forSelector, forVolume } from "./remedy-labels.ts";
import { oneOf, type Case, type Remedy, type Scene } from "./scene.ts";
import { spellTaint } from "./survey.ts";

const REMEDIES: Partial<Record<Obstacle, (first: Case, scene: Scene) => Remedy>> = {
  cordon: ({ node }, { nodes, cases }) => ({
    change: { en: `uncordon ${oneOf(nodes, cases).en}`, zh: `恢复 ${oneOf(nodes, cases).zh}的调度` },
    values: { cordoned: nameOf(node) },
    cite: [{ of: node, field: "spec.unschedulable" }],
  }),
  taint: forTaint,
  selector: forSelector,
  volume: forVolume,
  resources: forResources,
  "pod-count": ({ node, shortage }) => ({
    facts: shortage && {
      en: `${nameOf(node)} allows ${shortage.allocatable} pods, and has as many.`,
      zh: `${nameOf(node)} 最多允许 ${shortage.allocatable} 个 Pod，现已用满。`,
    },
    change: { en: `make room for one pod on ${nameOf(node)}`, zh: `在 ${nameOf(node)} 上腾出一个 Pod 的名额` },
    cite: [{ of: node, field: "status.allocatable.pods" }],
  }),
  "host-port": ({ node, port, neighbour }) => ({
    facts: neighbour && {
      en: `On ${nameOf(node)}, pod ${fullName(neighbour)} holds port ${port}.`,
      zh: `在 ${nameOf(node)} 上，Pod ${fullName(neighbour)} 占用了端口 ${port}。`,
    },
    cite: neighbour ? [{ of: neighbour, words: [`hostPort": ${port}`, `hostPort: ${port}`, "Host Port"] }] : [],
  }),
  "anti-affinity": forAntiAffinity,
  "pod-affinity": ({ rule }, { pod }) => ({
    facts: rule
      ? {
          en: `It must run beside a pod with ${rule}, and no node that it may use has one.`,
          zh: `它必须与带有 ${rule} 的 Pod 部署在一起，而可用节点上都没有这样的 Pod。`,
        }
      : undefined,
    cite: [{ of: pod, field: "spec.affinity.podAffinity" }],
  }),
};

export function remedyFor(obstacle: Obstacle, placement: Placement, cluster: Snapshot): Remedy {
  const trials = placement.closest.some((trial) => fails(trial, obstacle)) ? placement.closest : placement.trials;
  const cases = trials.flatMap(({ node, misfits }) =>
    misfits.filter((misfit) => misfit.obstacle === obstacle).map((misfit) => ({ ...misfit, node })),
  );
  const nodes = listed(cases.map(({ node }) => nameOf(node)));
  const [first] = cases;
  return (
    (first && REMEDIES[obstacle]?.(first, { placement, pod: placement.pod, cases, nodes, cluster })) ?? { cite: [] }
  );
}

function forTaint({ node, taint }: Case, { pod, cases, placement }: Scene): Remedy {
  if (!taint) return { cite: [] };
  const { key, value, effect } = taint;
  const near = pod.spec?.tolerations?.find((each) => each.key === key);
  const bearers = cases.filter((each) => each.taint?.key === key);
  const where = oneOf(listed(bearers.map((each) => nameOf(each.node))), bearers);
  const taints = listed(cases.filter((each) => each.node === node).map((each) => spellTaint(each.taint ?? {})));
  return {
    facts: near && { en: `It tolerates only ${spellTaint(near)}.`, zh: `它只容忍 ${spellTaint(near)}。` },
    change: {
      en: `tolerate ${taints.en}, or take that off ${where.en}`,
      zh: `容忍 ${taints.zh}，或从 ${where.zh}上去掉该污点`,
    },
    values: {
      taint: key,
      toleration: `{key: ${key}, ${value ? `value: "${value}"` : "operator: Exists"}, effect: ${effect}}`,
      node: bearers.length === 1 ? nameOf(node) : undefined,
      nodes: String(placement.trials.length),
    },
    cite: [
      { of: node, field: "spec.taints" },
      { of: pod, field: "spec.tolerations" },
    ],
  };
}

function forResources(first: Case, { pod, cases }: Scene): Remedy {
  const resource = first.shortage?.resource;
  const [roomiest] = cases
    .filter(({ shortage }) => shortage?.resource === resource)
    .sort((left, right) => (right.shortage?.free ?? 0) - (left.shortage?.free ?? 0));
  if (!resource || !roomiest?.shortage) return { cite: [] };
  const { node, shortage } = roomiest;
  const wanted = quantity(resource, shortage.wanted, Math.ceil);
  const lack = quantity(resource, shortage.wanted - shortage.free, Math.ceil);
  const [free, all] = [quantity(resource, shortage.free), quantity(resource, shortage.allocatable)];
  const containers = [...(pod.spec?.containers ?? []), ...(pod.spec?.initContainers ?? [])];
  const [asking, ...othersAsking] = containers.filter(({ resources }) => resources?.requests?.[resource]);
  const index = asking ? (pod.spec?.containers?.indexOf(asking) ?? -1) : -1;
  const isOnlyLack = cases.filter((each) => each.node === node).length === 1;
  const canLower = isOnlyLack && shortage.free > 0 && /^(?:cpu|memory)$/.test(resource);
  const canFree = shortage.wanted <= shortage.allocatable;
  const lower = { en: `request at most ${free}`, zh: `把请求量降到 ${free} 以内` };
  const release = { en: `free ${lack} on ${nameOf(node)}`, zh: `在 ${nameOf(node)} 上腾出 ${lack}` };
  const ways = [canLower ? lower : undefined, isOnlyLack && canFree ? release : undefined].filter(isDefined);
  return {
    facts:
      shortage.allocatable === 0
        ? {
            en: `It requests ${resource}=${wanted}, which they do not offer.`,
            zh: `它请求 ${resource}=${wanted}，而这些节点不提供该资源。`,
          }
        : {
            en: `It requests ${resource}=${wanted}; the most that is free is ${free} of ${all}, on ${nameOf(node)}.`,
            zh: `它请求 ${resource}=${wanted}，而剩余最多的 ${nameOf(node)} 也只有 ${free}（可分配 ${all}）。`,
          },
    change: ways.length > 0 ? joined(ways, ", or ", "，或") : undefined,
    values: { resource, ...(canLower && othersAsking.length === 0 && { asking: asking?.name, room: free }) },
    cite: [
      ...(index < 0 ? [] : [{ of: pod, field: ["spec", "containers", index, "resources", "requests", resource] }]),
      { of: node, field: ["status", "allocatable", resource] },
      ...(node.printed?.allocated ? [{ of: node, field: ["printed", "allocated", "requests", resource] }] : []),
    ],
  };
}

function forAntiAffinity({ rule, neighbour }: Case, { pod, cases, cluster }: Scene): Remedy {
  if (!neighbour) return { cite: [] };
  const { graph } = cluster;
  const neighbours = [...new Set(cases.flatMap((each) => each.neighbour ?? []))];
  const names = listed(neighbours.map(nameOf));
  const workloadOf = (each: Pod) => keyOf(graph.workloadOf(each) ?? subjectOf(each));
  const replicas = neighbours.filter((each) => workloadOf(each) === workloadOf(pod));
  const isRollout = replicas.some((each) => graph.templateOf(each) !== graph.templateOf(pod));
  const workload = cluster.find(graph.ownersOf(pod).at(-1) ?? subject("Pod", ""));
  const wanted = workload && cluster.replicas(workload)?.wanted;
  const isTooMany = wanted !== undefined && replicas.length === neighbours.length && wanted > replicas.length;
  const scale = {
    en: `run ${replicas.length} replicas instead of ${wanted}, or add a node`,
    zh: `把副本数从 ${wanted} 降到 ${replicas.length}，或增加节点`,
  };
  const replace = { en: "let an old pod go before a new one starts", zh: "先停掉旧 Pod，再启动新 Pod" };
  const awaitsOldPod = isRollout && wanted !== undefined && !isTooMany;
  return {
    facts: rule
      ? {
          en: `The rule on ${rule} keeps it from ${names.en}.`,
          zh: `针对 ${rule} 的规则不允许它与 ${names.zh} 部署在一起。`,
        }
      : {
          en: `Each of these runs a pod of the same workload: ${names.en}.`,
          zh: `这些节点上都已有同一工作负载的 Pod：${names.zh}。`,
        },
    change: isTooMany ? scale : awaitsOldPod ? replace : undefined,
    values: {
      fitting: isTooMany ? String(replicas.length) : undefined,
      oldPod: awaitsOldPod ? nameOf(neighbour) : undefined,
    },
    cite: [
      ...(pod.spec?.affinity?.podAntiAffinity ? [{ of: pod, field: "spec.affinity.podAntiAffinity" }] : []),
      { of: neighbour, field: "spec.nodeName" },
    ],
  };
}

function fullName({ metadata: { namespace, name } }: Pod): string {
  return [namespace, name].filter(isDefined).join("/");
}
