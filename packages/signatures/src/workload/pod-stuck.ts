import type { Detector } from "@ksbundle/matcher";
import { podsIn, podSymptom } from "./pod-symptoms.ts";

export const detectorDecides = true;

export const detect: Detector = (cluster) =>
  podsIn(cluster, ["unscheduled", "preparing", "starting"]).map((pod) => podSymptom(pod));
