import { defineCheck } from "@ksbundle/matcher";
import { hasRunSinceEtcdCameBack } from "./pod-symptoms.ts";
import { describeFailure } from "./probes/describe.ts";

export default defineCheck({
  each: "match",
  check(match, { cluster, refine, dismiss }) {
    const { object: pod, isOver } = match;
    if (pod?.kind !== "Pod") return;
    if (!isOver && cluster.stateOf(pod) === "ready" && hasRunSinceEtcdCameBack(pod, cluster)) dismiss(match);
    else refine(match, describeFailure(pod, ["liveness", "startup"], cluster));
  },
});
