import { blameBackend } from "./backend.ts";

export const detect = blameBackend("kubesphere.console-cannot-reach-apiserver", "kubesphere-system", [
  "ks-apiserver",
  "ks-apigateway",
]);

export const detectorDecides = true;
