import type { Doubt } from "@ksbundle/matcher";

type Because = (subject: string, what: string) => string;

const of = (subject: string) => (subject ? ` of ${subject}` : "");

const doubts: Record<Doubt["reason"], Because> = {
  "other-cluster": () => "The second input is of another cluster.",
  older: () => "The second input is the older one.",
  "no-api": () => "The second input has no answer from an API server, so it shows no objects.",
  "host-missing": (host) => `The second input was not collected on ${host}. Run the collector there.`,
  "object-missing": (subject) =>
    `The second input does not show ${subject || "the object"}, or only a part of its list.`,
  "less-detail": (subject) => `The second input shows less of ${subject} than the first did. Add its YAML.`,
  "log-missing": (subject, what) =>
    `The second input lacks the ${what && `${what} `}log${of(subject)}, or has too little of it.`,
  "events-missing": (subject) => `The second input lacks the events${of(subject)}.`,
  "output-missing": (subject, what) => `The second input lacks "${what}"${of(subject)}.`,
  "other-text": () => "It was found in pasted text, and the second input shows something else.",
  "still-failing": (subject) =>
    `${subject ? `${subject} still fails` : "Its symptoms go on"}, and the second input does not show whether this is still why.`,
  "still-absent": (host, what) => `Nothing fails for it now, but ${host || "the host"} still lacks ${what}.`,
  unsettled: (subject) => `${subject} is too new, or restarted too lately, to judge. Collect again in ten minutes.`,
  "scaled-to-zero": (subject) => `${subject} is scaled to zero, so it may fail again when it starts.`,
};

export const en = {
  title: "Comparison of two inputs",
  before: "Before",
  after: "After",
  undated: "no collection time",
  group: { new: "New", remaining: "Still there", unknown: "Could not be checked", fixed: "Fixed" },
  tally: {
    new: (count: string) => `${count} new`,
    remaining: (count: string) => `${count} still there`,
    unknown: (count: string) => `${count} could not be checked`,
    fixed: (count: string) => `${count} fixed`,
  },
  headline: (tallies: string[]) => `${tallies.join(", ")}.`,
  allFixed: (count: number) =>
    `${count === 1 ? "The problem is" : count === 2 ? "Both problems are" : `All ${count} problems are`} fixed, and none is new.`,
  neither: "No known failure was found in either input.",
  caution: {
    "different-clusters":
      "The two inputs are of different clusters, or the cluster was installed anew. Nothing counts as fixed.",
    "after-is-older":
      "The second input is older than the first, so nothing counts as fixed. Are they in the wrong order?",
  },
  inconclusive: (side: string, why: string) => `${side} is inconclusive: ${why}`,
  incomplete: (where: string) => `The second input is incomplete (${where}), so there may be more.`,
  doubts,
  mended: (subjects: string) => `No longer on: ${subjects}`,
  unchecked: (subjects: string) => `Could not be checked on: ${subjects}`,
  added: (subjects: string) => `Now also on: ${subjects}`,
  gone: (subjects: string) => `No longer in the cluster: ${subjects}`,
  causeOf: (titles: string) => `This is the cause of what was reported before: ${titles}`,
  followsFrom: (title: string) => `It now follows from: ${title}`,
  mayBeOlder: "The first input could not have shown this, so it may be older.",
  changes: "Changes in the cluster",
  differences: "Differences between the clusters",
  noChanges: "None, in what both inputs show.",
  area: { version: "Versions", node: "Nodes", image: "Images", configuration: "Configuration", object: "Objects" },
  change: { added: "added", removed: "removed" },
  /** Our own names for what has no one field in a manifest. */
  fields: new Map<string, string>(),
  unset: "(not set)",
  briefHint: "A summary only. Leave out --brief for the changes, the evidence and the advice.",
  verboseHint: "Some of this is shortened. --verbose shows everything, with the advice for what is still there.",
};

export type DiffWording = typeof en;
