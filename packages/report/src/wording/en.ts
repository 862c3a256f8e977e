import type { Gap, SshFailure } from "@ksbundle/matcher";

const number = (value: number) => String(value).replace(/\B(?=(?:\d{3})+$)/g, ",");
const counted = (count: number, one: string, many = `${one}s`) => `${number(count)} ${count === 1 ? one : many}`;

function problems(total: number, critical: number): string {
  const warnings = total - critical;
  if (warnings === 0) return `Found ${counted(total, "critical problem")}.`;
  if (critical === 0) return `Found ${counted(total, "problem")}, ${total === 1 ? "not" : "none"} critical.`;
  return `Found ${number(total)} problems: ${number(critical)} critical, ${counted(warnings, "warning")}.`;
}

export const en = {
  tag: "en",
  title: "Cluster diagnosis",
  comma: ", ",
  semicolon: "; ",
  colon: ": ",
  space: " ",
  number,
  aside: (text: string, aside: string) => `${text} (${aside})`,
  more: (count: number) => `and ${number(count)} more`,
  files: (count: number) => counted(count, "file"),
  standardInput: "standard input",
  verboseHint: "Some lists are shortened, and effects are shown without their advice. --verbose shows all.",
  briefHint: "A summary only. Leave out --brief for the evidence, the advice and what was not checked.",
  elsewhere: "The timeline is in the HTML and JSON reports.",
  notPrinted: "folded, and not printed",
  collected: (time: string) => `Collected ${time}`,
  clusterId: (id: string) => `cluster ${id}`,

  verdict: {
    problems,
    unlinked: (count: number) =>
      `The input shows no link between them, so fixing one may leave the ${count === 2 ? "other" : "others"}.`,
    noneFound: "No known failure was found in what was read.",
    noneLeft: "No known failure was found, apart from what was set aside.",
    inconclusive: "Inconclusive",
    notHealthy: "This does not show that the cluster is healthy.",
    incomplete: (where: string) => `The input is incomplete (${where}), so there may be more than this report shows.`,
    timesDiffer: (first: string, last: string) =>
      `The bundles were collected at different times, from ${first} to ${last}. The newest state of each thing counts.`,
    checked: (what: string) => `Checked: ${what}.`,
    notChecked: (what: string) => `The input leaves some things unchecked (${what}).`,
    wasResolved: (count: number) => `${counted(count, "earlier problem is", "earlier problems are")} over.`,
  },

  severity: { critical: "Critical", warning: "Warning" },
  certainty: {
    confirmed: "Cause confirmed",
    likely: "Likely cause",
    possible: "Possible cause, not confirmed",
    unknown: "Cause not established",
  },
  doubt: { possible: "not confirmed", unknown: "cause unknown" },
  andMore: (names: string, count: number) => `${names} and ${number(count)} more`,
  symptomOnly: "The symptom is seen, and nothing that was understood in this input gives its cause.",
  label: {
    subjects: "Affects",
    down: "Down",
    seen: "Seen",
    cause: "Cause",
    evidence: "Evidence",
    effects: "Effects",
    checks: "Check",
    fixes: "Fix",
  },
  risk: {
    disrupts: "Disruptive: stops or restarts something that may still work",
    "loses-data": "Destructive: can lose data",
  },
  fixesWithheld: (id: string) =>
    `Steps that disrupt or lose data are left out, since the cause is not confirmed. If the checks confirm it, "ksbundle explain ${id}" shows them.`,
  commandsOmitted: (count: number) =>
    `The commands name the first few subjects only. Adapt them for the other ${count === 1 ? "one" : number(count)}.`,
  blank: "Replace this with your own value",
  outOfService: (workloads: string) => `${workloads}: out of service`,
  onHosts: (hosts: string) => `On ${hosts}:`,
  answer: {
    shown: (place: string) => `The input shows (${place}):`,
    empty: (place: string, command: string) => `By the input (${place}), this prints nothing: ${command}`,
    long: (place: string) => `The input has this too, at ${place}.`,
  },
  doOnHosts: (hosts: string) => `Do this on ${hosts}.`,
  times: (count: number) => (count === 1 ? "once" : `${number(count)} times`),
  between: (first: string, last: string) => `${first} to ${last}`,
  wholeCluster: "The whole cluster",
  kinds: { EtcdMember: "etcd member", Host: "Host", Node: "Node", Workload: "Workload" },
  inNamespace: (names: string, namespace: string) => `${names} in ${namespace}`,

  section: {
    resolved: "Resolved: seen earlier, over now",
    ignored: "Ignored on request",
    notes: "Notes",
    gaps: "Not read",
    failedCommands: "Commands that failed",
    unrecognised: "Error lines that no signature knows",
    hosts: "Hosts",
    notChecked: "Not checked",
  },
  hosts: {
    collected: (names: string) => `Facts from ${names}.`,
    some: (names: string) => `Only some facts from ${names}.`,
    none: (names: string) => `No facts from ${names}, which this report needs.`,
    others: (count: number) => `No facts from ${counted(count, "other node")}, which no finding points to.`,
    silent: (names: string) =>
      `${names} did not answer the collector. Check the power and the network from the console, and collect once it is back.`,
    byHand: (names: string, why: string) =>
      `${names} could not be collected over ssh: ${why}. Run the collector there by hand.`,
    why: {
      refused: "the port is closed",
      "unknown-name": "the name does not resolve",
      "unknown-key": "the host key is not known",
      "changed-key": "the host key has changed",
      denied: "the login was refused",
      "no-sudo": "sudo needs a password, or is not allowed",
      "timed-out": "it took too long",
      failed: "the run failed",
    } satisfies Record<Exclude<SshFailure, "silent">, string>,
  },
  collect: {
    title: "Collect what is missing",
    how: (host = "a master") => `Run this on ${host}, and analyze its bundle together with this input.`,
  },
  withEffects: (count: number) => `with ${counted(count, "effect")}`,
  onHost: (what: string, host: string) => `${what}, on ${host}`,
  aCommand: "A command",
  gap: (_reason: Gap["reason"], detail: string) => detail,

  read: {
    objects: (count: number, kind: string) => counted(count, kind),
    otherObjects: (count: number) => counted(count, "other object"),
    etcdMembers: (count: number) => counted(count, "etcd member"),
    logLines: (count: number) => counted(count, "log line"),
    otherLines: (count: number) => `${counted(count, "line")} of command output`,
  },

  glance: {
    title: "The cluster at a glance",
    nodes: "Nodes",
    etcd: "etcd members",
    objects: "Objects read",
    name: "Name",
    state: "State",
    roles: "Roles",
    version: "Version",
    address: "Address",
    unknown: "Unknown",
    leader: "Leader",
    answers: "Answers",
    unhealthy: "Not healthy",
    silent: "No answer",
  },
  timeline: {
    title: "Timeline",
    firstSigns: "The first sign of each problem and effect",
    moreSigns: (count: number) => `and ${counted(count, "more first sign")}`,
    untimed: (count: number) => `No entry here belongs to ${counted(count, "other problem")}.`,
    entries: (count: number) => `Every entry (${number(count)})`,
    someEntries: (count: number, total: number) => `${number(count)} of ${number(total)} entries`,
    cut: (count: number) =>
      `${counted(count, "older or routine entry is", "older or routine entries are")} left out. "ksbundle timeline" lists all.`,
    moreHosts: (count: number) => `${counted(count, "more host")} not drawn`,
    noHost: "Cluster",
    other: "Other entries",
    resolved: "Resolved",
    assumed: "* The line gives no year or no time zone; it is placed by the rest of the input.",
  },
  effectsInDetail: "Evidence and advice for the effects",
  moreEvidence: (count: number) => `and ${counted(count, "more quotation")}`,
  showAll: (count: number) => `All ${number(count)}`,
};

/** Every word that a view adds to a Report. */
export type Wording = typeof en;
