import { compareText, keyOf, type Subject } from "@ksbundle/cluster";
import type { ClusterChange } from "@ksbundle/matcher";
import { BySubject, CONTROLLERS } from "./lasting-names.ts";
import { listsAll } from "./second-look.ts";
import type { Settings } from "./settings.ts";
import type { Survey } from "./survey.ts";

const AREAS: readonly ClusterChange["area"][] = ["version", "node", "image", "configuration", "object"];
const PROGRAMS = { kubernetes: "Kubernetes", kubesphere: "KubeSphere", etcd: "etcd" } as const;
/** The images and facts tell of these. */
const TOLD_ALREADY = /^spec\.(?:replicas|unschedulable)$|^spec\.template\.spec\.\w*[cC]ontainers\.[^.]+\.image$/;
const LONGEST_VALUE = 2000;

/** Only what both surveys show is compared, and only a whole list shows that something is not there. */
export function changesBetween(before: Survey, after: Survey): ClusterChange[] {
  const [then, now] = [before, after].map(({ settings }) => new BySubject(settings, ({ subject }) => subject));
  const changed = after.settings.flatMap((current) => {
    const earlier = then?.one(current.subject);
    return earlier && now?.one(current.subject) ? changesOf(earlier, current) : [];
  });
  const ofControllers = new Set(
    changed.flatMap(({ area, subject }) =>
      area === "image" && subject && CONTROLLERS.includes(subject.kind) ? keyOf({ ...subject, kind: "Workload" }) : [],
    ),
  );
  return [
    ...versionChanges(before, after),
    ...changed.filter(({ subject }) => !ofControllers.has(keyOf(subject))),
    ...onlyIn(after, before, "added"),
    ...onlyIn(before, after, "removed"),
  ].sort(
    (left, right) =>
      AREAS.indexOf(left.area) - AREAS.indexOf(right.area) || compareText(keyOf(left.subject), keyOf(right.subject)),
  );
}

function versionChanges(earlier: Survey, later: Survey): ClusterChange[] {
  return Object.entries(PROGRAMS).flatMap(([key, field]) => {
    const [before, after] = [earlier, later].map(({ report }) => report.cluster.versions[key as keyof typeof PROGRAMS]);
    return before && after && before !== after ? { area: "version", change: "changed", field, before, after } : [];
  });
}

/** What came or went with its namespace is not listed beside it. */
function onlyIn(own: Survey, other: Survey, change: "added" | "removed"): ClusterChange[] {
  const others = new BySubject(other.settings, ({ subject }) => subject);
  const subjects = own.settings
    .map(({ subject }) => subject)
    .filter((subject) => listsAll(other, subject.kind, subject.namespace) && others.all(subject).length === 0);
  const namespaces = new Set(subjects.flatMap(({ kind, name }) => (kind === "Namespace" ? name : [])));
  const members = own.report.cluster.etcdMembers
    .filter(
      ({ id }) => listsAll(other, "EtcdMember") && !other.report.cluster.etcdMembers.some((each) => each.id === id),
    )
    .map(({ id, name }): Subject => ({ kind: "EtcdMember", name: name ? `${name} (${id})` : id }));
  return [...subjects, ...members]
    .filter(({ namespace = "" }) => !namespaces.has(namespace))
    .map((subject) => ({ area: ["Node", "EtcdMember"].includes(subject.kind) ? "node" : "object", change, subject }));
}

function changesOf(earlier: Settings, current: Settings): ClusterChange[] {
  const { subject } = current;
  const area = subject.kind === "Node" ? "node" : "configuration";
  const differences = (of: ClusterChange["area"], part: "facts" | "images" | "fields") => {
    const [one, other] = [earlier[part], current[part]].map((values) => values && new Map(Object.entries(values)));
    if (!one || !other) return [];
    const names = [...new Set([...one.keys(), ...other.keys()])].filter((name) =>
      part === "fields" ? !TOLD_ALREADY.test(name) : one.has(name) && other.has(name),
    );
    return names.flatMap((name): ClusterChange[] => {
      const [before, after] = differingLines(one.get(name), other.get(name));
      if (before === after) return [];
      const change = !one.has(name) ? "added" : other.has(name) ? "changed" : "removed";
      const field = name.replace(/^spec\.template\.spec\./, "").replace(/(\.env\..+)\.value$/, "$1");
      return [{ area: of, change, subject, field, before, after }];
    });
  };
  return [...differences(area, "facts"), ...differences("image", "images"), ...differences(area, "fields")];
}

/** Of a file or a list of arguments, the lines that the other lacks. */
function differingLines(before: string | undefined, after: string | undefined): (string | undefined)[] {
  if (before === after) return [];
  const [left = [], right = []] = [before, after].map((text) =>
    (text?.split("\n") ?? []).map((line) => line.trim()).filter(Boolean),
  );
  return [without(left, right), without(right, left)].map((lines) => {
    const text = lines.join("\n");
    return text.length > LONGEST_VALUE ? `${text.slice(0, LONGEST_VALUE)}…` : text || undefined;
  });
}

/** Each of the others takes one line away. */
function without(lines: readonly string[], others: readonly string[]): string[] {
  const left = new Map<string, number>();
  for (const line of others) left.set(line, (left.get(line) ?? 0) + 1);
  return lines.filter((line) => {
    const count = left.get(line) ?? 0;
    left.set(line, count - 1);
    return count <= 0;
  });
}
