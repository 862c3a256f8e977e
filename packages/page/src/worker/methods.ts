import { analyze } from "./analyze.ts";
import { open } from "./browser.ts";
import { compare } from "./compare.ts";
import { files, hosts } from "./files.ts";
import { find, lines } from "./lines.ts";
import { kinds, list, object } from "./objects.ts";
import { readMap, redact, reveal } from "./redact.ts";
import { search } from "./search.ts";

/** All that the page can ask of a worker. Those that browse need `open` first. */
export const METHODS = {
  analyze,
  compare,
  redact,
  readMap,
  reveal,
  open,
  kinds,
  list,
  object,
  hosts,
  files,
  lines,
  find,
  search,
};
