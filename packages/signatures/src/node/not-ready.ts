import { isNodeReady, subjectOf, type Detector } from "@ksbundle/matcher";

export const detect: Detector = (cluster) =>
  cluster
    .objects("Node")
    .filter((node) => isNodeReady(node) === false && !cluster.isYoung(node))
    .map((node) => {
      const words = node.printed?.status ?? node.status?.conditions?.find(({ type }) => type === "Ready")?.reason;
      return { about: subjectOf(node), confidence: "possible", cite: [{ of: node, words }] };
    });
