import { blameBackend } from "./backend.ts";

export const detect = blameBackend("kubesphere.jenkins-not-ready", "kubesphere-devops-system", [
  "ks-jenkins",
  "devops-jenkins",
]);

export const detectorDecides = true;
