import type { Format } from "../../../format.ts";
import { RowReader, type Cells } from "../../../readers/table.ts";
import type { Hints } from "../../../types/common.ts";
import { isNamespaced, kindOf, type Kind } from "../kinds.ts";
import { AGE } from "../values.ts";
import { columnsOf } from "./columns.ts";
import { cellsOf, readRows, resourceOf, type Layout } from "./rows.ts";

/** The wide headers. A row may end at its age, so they serve for the plain tables too. */
const HEADERS: [Kind, string][] = [
  ["Pod", "NAME,READY,STATUS,RESTARTS,AGE,IP,NODE,NOMINATED NODE,READINESS GATES"],
  ["Node", "NAME,STATUS,ROLES,AGE,VERSION,INTERNAL-IP,EXTERNAL-IP,OS-IMAGE,KERNEL-VERSION,CONTAINER-RUNTIME"],
  ["Deployment", "NAME,READY,UP-TO-DATE,AVAILABLE,AGE,CONTAINERS,IMAGES,SELECTOR"],
  ["DaemonSet", "NAME,DESIRED,CURRENT,READY,UP-TO-DATE,AVAILABLE,NODE SELECTOR,AGE,CONTAINERS,IMAGES,SELECTOR"],
  ["ReplicaSet", "NAME,DESIRED,CURRENT,READY,AGE,CONTAINERS,IMAGES,SELECTOR"],
  ["Job", "NAME,STATUS,COMPLETIONS,DURATION,AGE,CONTAINERS,IMAGES,SELECTOR"],
  ["StatefulSet", "NAME,READY,AGE,CONTAINERS,IMAGES"],
  ["Job", "NAME,COMPLETIONS,DURATION,AGE,CONTAINERS,IMAGES,SELECTOR"],
  ["Service", "NAME,TYPE,CLUSTER-IP,EXTERNAL-IP,PORT(S),AGE,SELECTOR"],
  ["PersistentVolumeClaim", "NAME,STATUS,VOLUME,CAPACITY,ACCESS MODES,STORAGECLASS,AGE,VOLUMEMODE"],
  [
    "PersistentVolumeClaim",
    "NAME,STATUS,VOLUME,CAPACITY,ACCESS MODES,STORAGECLASS,VOLUMEATTRIBUTESCLASS,AGE,VOLUMEMODE",
  ],
  ["PersistentVolume", "NAME,CAPACITY,ACCESS MODES,RECLAIM POLICY,STATUS,CLAIM,STORAGECLASS,REASON,AGE,VOLUMEMODE"],
  [
    "PersistentVolume",
    "NAME,CAPACITY,ACCESS MODES,RECLAIM POLICY,STATUS,CLAIM,STORAGECLASS,VOLUMEATTRIBUTESCLASS,REASON,AGE,VOLUMEMODE",
  ],
  ["StorageClass", "NAME,PROVISIONER,RECLAIMPOLICY,VOLUMEBINDINGMODE,ALLOWVOLUMEEXPANSION,AGE"],
  ["Endpoints", "NAME,ENDPOINTS,AGE"],
  ["APIService", "NAME,SERVICE,AVAILABLE,AGE"],
  ["Namespace", "NAME,STATUS,AGE"],
  ["Event", "LAST SEEN,TYPE,REASON,OBJECT,SUBOBJECT,SOURCE,MESSAGE,FIRST SEEN,COUNT,NAME"],
  ["Event", "LAST SEEN,TYPE,REASON,OBJECT,MESSAGE"],
];

const LAYOUTS = HEADERS.flatMap(([kind, header]) =>
  (isNamespaced(kind) ? [header, `NAMESPACE,${header}`] : [header]).map((each): Layout => {
    const headings = each.split(",");
    const columns = columnsOf(
      kind,
      headings.map((heading) => ({ heading })),
    );
    return { kind, headings, reader: new RowReader(columns, kind === "Pod" || kind === "Node") };
  }),
);

/** Without a header these rows could be anything, so they need more than their shape. */
const NEEDS: Partial<Record<Kind, (cells: Cells) => boolean>> = {
  Pod: (cells) =>
    cells.AGE !== undefined || /^(?:Running|Pending|Init:|Err|\w+BackOff|Container)/.test(cells.STATUS ?? ""),
  ReplicaSet: (cells) => /-[a-z\d]{8,10}$/.test(cells.NAME ?? ""),
  Job: (cells) => cells.STATUS !== undefined && /^(?:Complete|Failed|Running|Suspended)$/.test(cells.STATUS),
  Node: (cells) => Boolean(cells.VERSION) || /<none>|master|control-plane|worker/.test(cells.ROLES ?? ""),
  StatefulSet: () => false,
  Endpoints: (cells) => /:\d+(?:,|$)/.test(cells.ENDPOINTS ?? ""),
  Namespace: () => false,
  Event: (cells) => (cells.OBJECT?.includes("/") ?? false) && (cells.NAME?.includes(".") ?? true),
};

const MAY_BE_ROW = new RegExp(String.raw`^\s*(?=[\w*<|])(?:\S+\s+){0,24}?(?:${AGE}|\d+/\d+)(?:\s|$)`);
const HAS_AGE_OR_FRACTION = /\d(?:[smhdy]|\/\d+)(?:\s|$)|<(?:unknown|invalid)>/;

function fits(layout: Layout, text: string, hints: Hints): boolean {
  const [cells] = cellsOf(layout, text);
  if (!cells || !layout.kind) return false;
  return kindOf(resourceOf(cells) ?? hints.kind) === layout.kind || (NEEDS[layout.kind]?.(cells) ?? true);
}

/**
 * Rows without their header, as `grep` and `--no-headers` leave them.
 *
 *     shop   web-0   0/1   CrashLoopBackOff   7   2d
 */
export const headerlessTable: Format = (lines, start, hints) => {
  const text = lines[start]?.text ?? "";
  if (!HAS_AGE_OR_FRACTION.test(text) || !MAY_BE_ROW.test(text)) return undefined;
  const layout = LAYOUTS.find((each) => fits(each, text, hints));
  return layout && readRows(layout, lines, start, hints);
};
