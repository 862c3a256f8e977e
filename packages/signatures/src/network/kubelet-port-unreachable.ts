import { defineCheck } from "@ksbundle/matcher";

/** The fault lies with the node that is dialled, whichever host logged it. */
export default defineCheck({
  each: "match",
  check(match, { cluster, refine }) {
    const dialled = cluster.hosts.subjectOf(match.values.address ?? "");
    if (dialled.kind === "Node") refine(match, { host: dialled.name });
  },
});
