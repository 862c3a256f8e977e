import { subject, subjectOf, type Cluster, type Detection, type Detector } from "@ksbundle/matcher";
import type { Endpoints, Pod } from "@ksbundle/parser";

/** Only a Service that something waits for counts, and only if no failing pod behind it is the better answer. */
export const detect: Detector = (cluster) =>
  cluster
    .objects("Pod")
    .filter((pod) => !cluster.isYoung(pod))
    .flatMap((pod) => cluster.waitsOf(pod).map((wait) => ({ ...wait, pod })))
    .flatMap(({ target, service, pods, pod }): Detection[] => {
      if (pods.some((each) => cluster.isHealthy(each) === false && !looksRunning(each))) return [];
      if (pods.length === 0 && ["Deployment", "StatefulSet"].some((kind) => isShortOfPods(kind, target, cluster)))
        return [];
      const found = cluster.find({ ...target, kind: "Endpoints" });
      const endpoints = found?.kind === "Endpoints" ? found : undefined;
      const shown = endpoints ?? service;
      const selectsNothing =
        service?.spec?.selector &&
        pods.length === 0 &&
        cluster.relations.podsBehind(service).known &&
        cluster.lists("Pod", target.namespace);
      const empty = endpoints
        ? isEmpty(endpoints)
        : isEmptyCell(service?.printed?.columns?.ENDPOINTS) || selectsNothing;
      if (!shown || !empty) return [];
      const waiter = pod.metadata.name ?? "";
      return [
        {
          about: (service && subjectOf(service)) ?? target,
          confidence: "confirmed",
          values: { waiter },
          cite: [{ of: shown }, { of: pod, words: pod.printed?.status }],
        },
      ];
    });

function isShortOfPods(kind: string, target: { name: string; namespace?: string }, cluster: Cluster): boolean {
  const controller = cluster.find(subject(kind, target.name, target.namespace));
  return controller !== undefined && cluster.isHealthy(controller) === false;
}

/** After its node lost the API for a moment, a pod can lack the Ready condition although its containers are ready. */
function looksRunning(pod: Pod): boolean {
  return pod.status?.containerStatuses?.every(({ ready }) => ready) ?? false;
}

function isEmptyCell(cell: string | undefined): boolean {
  return cell === "" || cell === "<none>";
}

function isEmpty({ subsets, printed }: Endpoints): boolean {
  if (subsets) return subsets.every(({ addresses }) => !addresses?.length);
  return printed?.columns?.ENDPOINTS === undefined || isEmptyCell(printed.columns.ENDPOINTS);
}
