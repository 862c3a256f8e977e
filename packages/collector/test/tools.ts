import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

export const SHELLS = { dash: ["dash"], bash: ["bash"], "busybox sh": ["busybox", "sh"] };
export const AWKS = { gawk: ["gawk"], mawk: ["mawk"], "busybox awk": ["busybox", "awk"] };

export function which(program) {
  return process.env.PATH.split(delimiter)
    .map((folder) => join(folder, program))
    .find((path) => existsSync(path));
}
