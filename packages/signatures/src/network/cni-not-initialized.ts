import { isNodeReady, subjectOf, type Detection, type Detector } from "@ksbundle/matcher";

/** People describe one node of many. Where none is Ready, the add-on is missing from the others too. */
export const detect: Detector = (cluster, matchesOf) => {
  const nodes = cluster.objects("Node");
  const restsOn = matchesOf("network.cni-not-initialized").slice(0, 1);
  if (restsOn.length === 0 || nodes.some((node) => isNodeReady(node))) return [];
  return nodes
    .filter((node) => isNodeReady(node) === false && !node.status?.conditions)
    .map((node): Detection => ({ about: subjectOf(node), confidence: "possible", cite: [{ of: node }], restsOn }));
};
