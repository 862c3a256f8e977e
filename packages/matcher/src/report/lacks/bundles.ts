import type { Bundle, Snapshot } from "@ksbundle/cluster";
import type { Gap } from "../../types/report.ts";

/** The bundles to which a new run of their collector would add nothing. */
export function wholeBundles({ bundles }: Snapshot, gaps: readonly Gap[]): Bundle[] {
  const damaged = new Set(gaps.flatMap((gap) => damagedBy(gap, bundles.all)));
  return bundles.all.filter((each) => !damaged.has(each) && each.reach?.asRoot !== false && !bundles.isOutdated(each));
}

/** A gap is of the innermost bundle that holds its file. A cut archive also costs the bundles inside it. */
function damagedBy({ input, file = "", reason, essential }: Gap, bundles: readonly Bundle[]): Bundle[] {
  const own = bundles.filter((bundle) => bundle.input === input);
  const holds = (folder: string, path: string) => folder === "" || `${path}/`.startsWith(`${folder}/`);
  const around = own
    .filter(({ folder }) => holds(folder, file))
    .sort((left, right) => right.folder.length - left.folder.length)
    .slice(0, 1);
  if (reason === "truncated" || reason === "corrupt")
    return [...around, ...own.filter(({ folder }) => holds(file, folder))];
  // That no API server gave it lists is no fault of the bundle, and a second run would fare no better.
  const lacksOnlyLists = ({ reach, sawCluster }: Bundle) => reach?.apiFailed && (sawCluster === true || file === "");
  return reason === "not-collected" && essential ? around.filter((bundle) => !lacksOnlyLists(bundle)) : [];
}
