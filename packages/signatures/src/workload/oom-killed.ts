import { containerStatuses, secondsBetween, subjectOf, type Cluster, type Detector } from "@ksbundle/matcher";
import { parseAge, type ContainerStatus, type Pod } from "@ksbundle/parser";

// A leak can take this long to fill the limit again, and the pod looks healthy meanwhile.
const RECENT_SECONDS = 3600;

function hasRunLongSince({ state, lastState }: ContainerStatus, pod: Pod, { now }: Cluster): boolean {
  if (!state?.running) return false;
  const killedAt = lastState?.terminated?.finishedAt;
  const seconds =
    parseAge(pod.printed?.lastRestart ?? "") ?? (killedAt && now ? secondsBetween(killedAt, now) : undefined);
  return seconds !== undefined && seconds > RECENT_SECONDS;
}

/** A container whose previous run was killed, unless the input shows that to be long ago. */
export const detect: Detector = (cluster) =>
  cluster.objects("Pod").flatMap((pod) =>
    containerStatuses(pod)
      .filter(
        ({ state, lastState }) => lastState?.terminated?.reason === "OOMKilled" && state?.terminated?.exitCode !== 0,
      )
      .filter((status) => !hasRunLongSince(status, pod, cluster))
      .map(({ name }) => ({
        about: subjectOf(pod),
        confidence: "likely",
        values: name ? { container: name } : undefined,
        cite: [{ of: pod, words: "OOMKilled" }],
      })),
  );
