import type { Detector } from "@ksbundle/matcher";

/**
 * Confirms a signature's matches on hosts where the collector did not find the program.
 * Its absence alone is no fault: most nodes never need it.
 */
export function confirmByMissingProgram(signature: string, program: string): Detector {
  return (cluster, matchesOf) =>
    matchesOf(signature).flatMap((match) => {
      const { about, host, values } = match;
      return cluster.documents("programs").flatMap((document) => {
        if (!host || !document.host || !cluster.hosts.areSame(document.host, host)) return [];
        const missing = document.programs.find(({ name, present }) => name === program && !present);
        return missing
          ? [{ about, host, values, confidence: "confirmed", cite: [{ of: document, span: missing }] }]
          : [];
      });
    });
}
