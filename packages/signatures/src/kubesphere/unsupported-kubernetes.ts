import type { Detector } from "@ksbundle/matcher";

const OWN_POD = /^ks-(?:apiserver|controller-manager|installer)-/;

/** A removed API is KubeSphere's trouble where the pod or the failed command is its own, though the message does not say so. */
export const detect: Detector = (cluster, matchesOf) => {
  const inInstaller = cluster
    .documents("ansible")
    .flatMap(({ failures }) => failures)
    .some(
      ({ ignored, command, message }) =>
        !ignored && command?.includes("kubesphere") && message.includes("no matches for kind"),
    );
  return matchesOf("controlplane.api-removed")
    .filter(({ about }) => (about ? OWN_POD.test(about.name) : inInstaller))
    .map((match) => ({ about: match.about, confidence: "likely", values: match.values, cite: [], restsOn: [match] }));
};
