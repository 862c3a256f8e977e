import { clusterInfoDump } from "./cluster-info-dump.ts";
import { commandFolder } from "./command-folder.ts";
import { crustGather } from "./crust-gather.ts";
import { placeHostFile } from "./host-files.ts";
import { ksbundle } from "./ksbundle.ts";
import { kubekey } from "./kubekey.ts";
import type { Layout, Placement } from "./layout.ts";
import { longhorn } from "./longhorn.ts";
import { placeLostFiles } from "./lost-files.ts";
import { mustGather } from "./must-gather.ts";
import { rancher } from "./rancher.ts";
import { sosreport } from "./sosreport.ts";
import { troubleshoot } from "./troubleshoot.ts";

/** The first that knows a path has it, so those with the surest markers come first. */
const LAYOUTS: Layout[] = [
  sosreport,
  troubleshoot,
  kubekey,
  longhorn,
  crustGather,
  mustGather,
  ksbundle,
  rancher,
  clusterInfoDump,
  commandFolder,
];

/** No real path is this long, and the patterns need not be ready for one. */
const LONGEST_PATH = 1024;

export interface Placed extends Placement {
  layout?: string;
}

/** What the path of a file says about it. A compressed file is placed like the file inside it. */
export function place(path: string): Placed {
  const plainPath = `/${path.replace(/\.(gz|xz)$/, "")}`.slice(-LONGEST_PATH);
  const placed = placeLostFiles(plainPath) ?? findLayout(plainPath);
  return plainPath.endsWith(".stderr")
    ? { ...placed, describe: undefined, hints: { ...placed.hints, stderr: true } }
    : placed;
}

function findLayout(path: string): Placed {
  for (const layout of LAYOUTS) {
    const placement = layout.place(path);
    if (placement) return { layout: layout.name, ...placement };
  }
  return placeHostFile(path) ?? {};
}
