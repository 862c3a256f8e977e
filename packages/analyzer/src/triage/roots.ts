import { place } from "@ksbundle/bundle";

/** The folder of an unpacked bundle. Empty for the top. */
export interface Root {
  folder: string;
  layout: string;
}

/** Files that are named after their commands may lie anywhere, beside anything. */
export const LOOSE_LAYOUT = "commands";
export const ARCHIVE = /\.(?:tgz|txz|zip|rar|7z|tar(?:\.\w+)?)$/i;

export function isWithin(path: string, folder: string): boolean {
  return folder === "" || path === folder || path.startsWith(`${folder}/`);
}

/** The deepest folder from which the path fits a collector's layout, which is where its bundle begins. */
export function rootOf(path: string): Root | undefined {
  const whole = place(path);
  // Auxiliary files have common names, such as manifest.json, which prove no layout.
  if (!whole.layout || whole.auxiliary || ARCHIVE.test(path)) return undefined;
  const { layout } = whole;
  const parts = path.split("/");
  const fits = (...steps: string[]) => place(steps.join("/")).layout === layout;
  for (let depth = parts.length - 1; depth >= 0; depth--) {
    const [own = "", below] = [parts[depth - 1], parts.slice(depth)];
    // A top folder may itself be the marker. Unlike `cluster`, such a name varies: supportbundle-2, sosreport-node1.
    const isMarker = fits(own, ...below) && (/\d/.test(own) || fits(`${own}-2`, ...below));
    if (!isMarker && !fits(...below)) continue;
    const isOfHost = layout === LOOSE_LAYOUT && place([own, ...below].join("/")).hints?.host === own;
    return { folder: parts.slice(0, isOfHost ? depth - 1 : depth).join("/"), layout };
  }
  return undefined;
}

/** What lies within a collector's bundle is a part of it. */
export function outermost(roots: Iterable<Root>): Root[] {
  const all = new Map<string, Root>();
  for (const root of roots) if (root.layout !== LOOSE_LAYOUT || !all.has(root.folder)) all.set(root.folder, root);
  const isEnclosed = ({ folder }: Root) =>
    foldersAbove(folder).some((above) => above !== "" && (all.get(above)?.layout ?? LOOSE_LAYOUT) !== LOOSE_LAYOUT);
  return [...all.values()].filter((root) => !isEnclosed(root));
}

/** The nearest first, and the top last. */
export function foldersAbove(path: string): string[] {
  const parts = path === "" ? [] : path.split("/");
  return parts.map((_, index) => parts.slice(0, parts.length - 1 - index).join("/"));
}
