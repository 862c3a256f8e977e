import { commandFolder } from "./command-folder.ts";
import type { Layout, Placement } from "./layout.ts";

/** The first that knows a path has it, so those with the surest markers come first. */
const LAYOUTS: Layout[] = [commandFolder];

export function place(path: string): Placement & { layout?: string } {
  const plainPath = `/${path.replace(/\.(gz|xz)$/, "")}`;
  for (const layout of LAYOUTS) {
    const placement = layout.place(plainPath);
    if (placement) return { layout: layout.name, ...placement };
  }
  return {};
}
