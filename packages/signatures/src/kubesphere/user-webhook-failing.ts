import { blameBackend } from "./backend.ts";

export const detect = blameBackend("kubesphere.user-webhook-failing", "kubesphere-system", ["ks-controller-manager"]);

export const detectorDecides = true;
