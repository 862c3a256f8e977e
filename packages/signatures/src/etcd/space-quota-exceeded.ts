import type { Detector } from "@ksbundle/matcher";
import { textFirst } from "./roll-call.ts";

/** etcdctl's JSON gives the alarm as a number, which no phrase can match. */
export const detect: Detector = (cluster) =>
  textFirst(cluster.documents("etcdctl-alarms")).flatMap((of) => {
    const raised = of.alarms.filter(({ alarm }) => alarm === "NOSPACE");
    return raised.length > 0 ? [{ confidence: "confirmed", cite: raised.map((span) => ({ of, span })) }] : [];
  });
