const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? "" : "s"}`;

export const en = {
  title: "Triage",
  extent: (clusters: number, reports: number) => `${counted(clusters, "cluster")}, ${counted(reports, "report")}`,
  state: { critical: "Critical", warning: "Warning", inconclusive: "Unclear", "none-found": "None found" },
  tally: {
    critical: (count: number) => `${counted(count, "cluster")} critical`,
    warning: (count: number) => `${count} with warnings`,
    inconclusive: (count: number) => `${count} unclear`,
    "none-found": (count: number) => `${count} with no known failure`,
    failed: (count: number) => `${counted(count, "input")} not analyzed`,
  },
  nothing: "The folder holds no bundle or paste.",
  clusters: "Clusters, the most urgent first",
  noneFound: "No known failure was found.",
  incomplete: "The input is incomplete, so there may be more.",
  isNew: "new",
  isUnchecked: "not checked again",
  sinceLast: "Since the last bundle",
  sameAsBefore: "no problem then or now",
  changes: (count: number) => `${counted(count, "change")} in the cluster`,
  earlier: (count: number) => counted(count, "earlier report"),
  recurring: "Causes at several clusters",
  clusterCount: (count: number) => counted(count, "cluster"),
  isOver: "earlier",
  failed: "Could not be analyzed",
  skipped: (count: number) => `Passed over: ${counted(count, "file")}`,
  steps: { sorting: "Sorting", analyzing: "Analyzing", comparing: "Comparing" },
  wrote: (path: string, reused: number) =>
    `The index is ${path}${reused > 0 ? ` (${counted(reused, "report")} unchanged, and not made again)` : ""}`,
};

export type TriageWording = typeof en;
