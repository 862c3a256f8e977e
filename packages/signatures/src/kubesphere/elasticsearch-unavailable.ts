import { blameBackend } from "./backend.ts";

export const detect = blameBackend("kubesphere.elasticsearch-unavailable", "kubesphere-logging-system", [
  "elasticsearch-logging-data",
  "elasticsearch-logging-discovery",
  "opensearch-cluster-data",
  "opensearch-cluster-master",
]);

export const detectorDecides = true;
