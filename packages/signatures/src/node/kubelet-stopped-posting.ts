import { conditionOf, conditionsOf, subjectOf, type Snapshot } from "@ksbundle/cluster";
import { defineCheck, type Detail } from "@ksbundle/matcher";
import type { Condition } from "@ksbundle/parser";
import { sshSilence } from "./ssh-silence.ts";
import { clockTime } from "./units.ts";

export default defineCheck({
  each: "Node",
  check(node, { cluster, report }) {
    // A paste may stop before the Ready row. The retired OutOfDisk stays Unknown for ever on a healthy node.
    const heartbeat = conditionOf(node, "Ready") ?? conditionsOf(node).find(({ type }) => type.endsWith("Pressure"));
    if (heartbeat?.status !== "Unknown") return;
    const { name = "" } = node.metadata;
    const ssh = sshSilence(name, cluster);
    report({
      about: subjectOf(node),
      confidence: "confirmed",
      details: [...describeSilence(name, heartbeat, cluster), ...(ssh ? [isDown(name)] : [])],
      cite: [{ of: node, words: heartbeat.reason }, ...(ssh ? [ssh] : [])],
    });
  },
});

function isDown(name: string): Detail {
  return {
    en: `${name} does not answer ssh either, so the machine is probably off or cut off.`,
    zh: `${name} 的 ssh 也没有响应，这台机器很可能已关机或断网。`,
  };
}

function describeSilence(name: string, { lastTransitionTime }: Condition, cluster: Snapshot): Detail[] {
  if (!name || !lastTransitionTime) return [];
  const since = clockTime(lastTransitionTime);
  const unit = cluster.hosts.unit("kubelet", name);
  const runs = unit?.host !== undefined && unit.active === "active";
  return [
    {
      en: `${name} has been Unknown since ${since}${runs ? ", although its kubelet runs" : ""}.`,
      zh: `${name} 自 ${since} 起状态为 Unknown${runs ? "，但它的 kubelet 仍在运行" : ""}。`,
    },
  ];
}
