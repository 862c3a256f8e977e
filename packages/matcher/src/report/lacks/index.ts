import { isDefined, unseenAreas, type Area, type Bundle, type Snapshot } from "@ksbundle/cluster";
import { listSome } from "@ksbundle/text";
import type { WantedKind } from "../../checks/needs.ts";
import type { Collection, Coverage, Finding, Gap, Language } from "../../types/report.ts";
import { wholeBundles } from "./bundles.ts";
import { coverHosts, isOpen, machineOf, mastersOf, strikesControlPlane, subjectsIn } from "./hosts.ts";

// Nothing that a shell acts on, and no leading dash.
const HOST_NAME = /^\w[\w.:-]*$/;
const NAMESPACE = /^[a-z0-9][a-z0-9-]*$/;
/** The collector reads the logs of these without `--app-logs`, and of a few more. */
const SYSTEM_NAMESPACE = /^(?:kube|kubesphere(?:-[a-z]+)?)-system$/;
/** Of these the collector takes no more than a table. */
const NEVER_IN_FULL = ["ConfigMap", "Secret", "ServiceAccount"];
/** Three times the collector's own. */
const LONG_DEADLINE = 1800;

export type Lacks = Pick<Coverage, "notChecked" | "hosts" | "collect">;

/** What the report lacks, and one run of the collector that would get it. What a run has failed to get is not asked for again. */
export function lacksOf(
  cluster: Snapshot,
  { findings, gaps, wanted }: { findings: readonly Finding[]; gaps: readonly Gap[]; wanted: readonly WantedKind[] },
  language: Language,
): Lacks {
  const whole = wholeBundles(cluster, gaps);
  const covered = coverHosts(cluster, findings, whole);
  const runs = whole.filter(({ reach }) => reach);
  const isMaster = (bundle: Bundle) => cluster.site.roleOf(machineOf(bundle, cluster)) === "master";
  const wasAsked = runs.some((run) => run.sawCluster === true || isMaster(run));
  const from = cluster.bundles.all.filter(({ reach }) => reach);
  const lister = from.findLast(({ sawCluster }) => sawCluster) ?? from.findLast(isMaster);
  const host = lister && machineOf(lister, cluster);

  const unseen = covered.filter(({ facts, ssh }) => facts !== "collected" && !ssh).map(({ name }) => name);
  const hosts = unseen.filter((name) => name !== host && HOST_NAME.test(name));
  const areMastersUnknown =
    strikesControlPlane(findings) && mastersOf(cluster).length === 0 && cluster.documents("ssh").length === 0;
  if (areMastersUnknown || !unseen.every((name) => HOST_NAME.test(name))) hosts.push("auto");

  const withoutLogs = namespacesWithoutLogs(cluster, findings);
  const answers = runs.some(({ reach }) => !reach?.apiFailed) || !wasAsked;
  const isNew = (name: string | undefined): name is string =>
    answers && NAMESPACE.test(name ?? "") && !runs.some(({ reach }) => reach?.namespaces.includes(name ?? ""));
  const deepened = wanted.filter(
    ({ kind, namespaces }) => wasAsked && !NEVER_IN_FULL.includes(kind) && namespaces.every(isNew),
  );
  const unexplained = findings.filter(isOpen).flatMap(({ subjects }) => subjects.map(({ namespace }) => namespace));
  const namespaces = [
    ...new Set([
      ...deepened.flatMap((each) => each.namespaces),
      ...unexplained.filter((name) => !withoutLogs.includes(name ?? "")),
    ]),
  ]
    .filter(isNew)
    .sort();

  const entry = ({ area, text, command }: Area, inCollection: boolean) => ({
    area,
    text: text[language],
    command,
    inCollection: inCollection || undefined,
  });
  const notChecked = [
    ...unseenAreas(cluster).map((area) => entry(area, !wasAsked || (area.isOfHosts === true && hosts.length > 0))),
    ...wanted.map((each) => entry(each, deepened.includes(each) || (!wasAsked && !NEVER_IN_FULL.includes(each.kind)))),
    ...(withoutLogs.length > 0 ? [entry(logsOf(withoutLogs), true)] : []),
  ];
  const asks = { host, hosts, namespaces, appLogs: withoutLogs.length > 0 };
  const isLacking =
    unseen.length + hosts.length + namespaces.length > 0 || notChecked.some(({ inCollection }) => inCollection);
  const needsTime = from.some(
    (bundle) => bundle.reach?.ranOutOfTime && unseen.includes(machineOf(bundle, cluster) ?? ""),
  );
  return {
    notChecked,
    hosts: covered,
    collect: isLacking ? { command: commandOf(asks, needsTime), ...asks } : undefined,
  };
}

/** Our collector says which logs it left out. Without it, they are those of the pods that have run, and fail for no known cause. */
function namespacesWithoutLogs(cluster: Snapshot, findings: readonly Finding[]): string[] {
  const listers = cluster.bundles.all.filter(({ sawCluster, reach }) => sawCluster && reach);
  const newest = listers.filter((one) => !listers.some((other) => cluster.bundles.isLater(other, one)));
  const failing = findings.flatMap(subjectsIn);
  const withheld = (newest.at(-1)?.reach?.withheldLogs ?? []).filter(
    (name) =>
      newest.every(({ reach }) => reach?.withheldLogs.includes(name)) &&
      failing.some(({ namespace }) => namespace === name),
  );
  if (newest.length > 0) return withheld.sort();
  const unread = findings.filter(isOpen).flatMap(({ subjects }) =>
    subjects.filter((subject) => {
      const pod = cluster.find(subject);
      const hasRun =
        pod?.kind === "Pod" && ["init", "crashing", "not-ready", "failed"].includes(cluster.stateOf(pod) ?? "");
      return hasRun && cluster.logsOf(pod).length === 0;
    }),
  );
  const names = unread.map(({ namespace }) => namespace).filter(isDefined);
  return [...new Set(names)].filter((name) => !SYSTEM_NAMESPACE.test(name)).sort();
}

function logsOf(namespaces: readonly string[]): Area {
  const { en, zh } = listSome(namespaces);
  return {
    area: "app-logs",
    text: { en: `The logs of the failing pods in ${en}`, zh: `异常 Pod 的日志（命名空间 ${zh}）` },
    command: commandOf({ hosts: [], namespaces: [], appLogs: true }),
  };
}

function commandOf({ hosts, namespaces, appLogs }: Omit<Collection, "command">, needsTime = false): string {
  return [
    "sudo sh ksbundle-collect.sh",
    hosts.length > 0 && `--hosts ${hosts.join(",")}`,
    namespaces.length > 0 && `--namespace ${namespaces.join(",")}`,
    appLogs && "--app-logs",
    needsTime && `--deadline ${LONG_DEADLINE}`,
  ]
    .filter(Boolean)
    .join(" ");
}
