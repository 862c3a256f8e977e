import { blameBackend } from "./backend.ts";

export const detect = blameBackend("kubesphere.redis-unavailable", "kubesphere-system", [
  "redis",
  "redis-ha-haproxy",
  "redis-ha-server",
]);

export const detectorDecides = true;
