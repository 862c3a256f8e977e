import { BLOCK_LINES, type Line } from "../format.ts";
import { indentOf } from "../text/shape.ts";
import type { TreeNode } from "../types/objects.ts";
import { splitKeyValue } from "./key-value.ts";
import { nextFilled } from "./lines.ts";

const MAX_DEPTH = 40;

/** Reads lines into a tree by their indentation alone, for as long as `belongs` says so. */
export function readTree(
  lines: readonly Line[],
  start: number,
  belongs: (index: number, end: number) => boolean,
): { tree: TreeNode[]; end: number } {
  const tree: TreeNode[] = [];
  const open: { node: TreeNode; indent: number }[] = [];
  let end = start;
  for (let index: number | undefined = start; index !== undefined; index = nextFilled(lines, end, 3)) {
    const line = lines[index];
    if (!line || index >= start + BLOCK_LINES / 2 || (index > start && !belongs(index, end))) break;
    // The first line of a paste often lost its indentation alone, so nothing nests below it.
    const indent = index === start ? Infinity : indentOf(line.text);
    while (open.length > MAX_DEPTH || (open.at(-1)?.indent ?? -1) >= indent) open.pop();

    const text = line.text.trim();
    const { key, value } = splitKeyValue(text) ?? { key: undefined, value: text };
    const node: TreeNode = {
      startLine: line.number,
      endLine: line.number,
      ...(key && { key }),
      ...(value && { value }),
    };
    const parent = open.at(-1)?.node;
    (parent ? (parent.children ??= []) : tree).push(node);
    for (const ancestor of open) ancestor.node.endLine = line.number;
    open.push({ node, indent });
    end = index + 1;
  }
  return { tree, end };
}
