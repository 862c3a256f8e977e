import { secondsBetween, type Snapshot } from "@ksbundle/cluster";
import { defineCheck, type Match } from "@ksbundle/matcher";
import { peerOf } from "./peer.ts";
import { isInUse } from "./validity.ts";

const YEAR = 365 * 86_400;
/** From the renewal on one master until all components have been restarted. */
const REPAIR_SECONDS = 900;
/** A component that still holds an expired certificate says so more often than this. */
const QUIET_SECONDS = 60;

/** The control plane's errors stopped with a renewal of the API server's certificate, and no certificate that is shown has ended. */
export const dismissRenewed = defineCheck({
  each: "match",
  check(match, { cluster, dismiss }) {
    if (hasStoppedWithRenewal(match, cluster) && peerOf(match, cluster) === "control-plane") dismiss(match);
  },
});

function hasStoppedWithRenewal({ lastSeen, source, carrier }: Match, cluster: Snapshot): boolean {
  const quiet = lastSeen && source && carrier !== "command" ? cluster.bundles.ageOf(lastSeen, source) : undefined;
  if (!lastSeen || quiet === undefined || quiet < QUIET_SECONDS) return false;
  const certificates = cluster.documents("x509").filter((each) => isInUse(each, cluster));
  const sinceError = (time: string | undefined) => (time ? secondsBetween(lastSeen, time) : undefined) ?? NaN;
  if (certificates.some(({ notAfter }) => sinceError(notAfter) < quiet)) return false;
  // Older releases of kubeadm date a certificate from the start of its CA, so only its end shows when it was issued.
  return certificates
    .filter(({ file }) => file?.endsWith("/apiserver.crt"))
    .flatMap(({ notBefore, notAfter }) => [sinceError(notBefore), sinceError(notAfter) - YEAR])
    .some((issued) => issued > -REPAIR_SECONDS && issued <= quiet);
}
