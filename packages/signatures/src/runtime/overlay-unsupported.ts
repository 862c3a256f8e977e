import type { Detector } from "@ksbundle/matcher";

export const detect: Detector = (cluster) =>
  cluster
    .documents("runtime-info")
    .filter(({ supportsDType }) => supportsDType === false)
    .map((info) => ({ host: info.host, confidence: "confirmed", cite: [{ of: info, words: "Supports d_type" }] }));
