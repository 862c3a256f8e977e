import { blameBackend } from "./backend.ts";

export const detect = blameBackend("kubesphere.openldap-unavailable", "kubesphere-system", ["openldap"]);

export const detectorDecides = true;
