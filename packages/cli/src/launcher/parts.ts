// What the build and the launcher agree on.
import { createRequire } from "node:module";
import { Script } from "node:vm";

export const MAIN = "./main.js";
/** Stands before the name of a module that is loaded when one of its exports is first read. */
export const DEFERRED = "deferred:";

/** Spares the streams that an `import` of `node:fs` would load. */
export const requireOfNode = createRequire(import.meta.url);

export function compilePart(name: string, code: string, cachedData?: Buffer): Script {
  return new Script(`(function (module, exports, require, commandUrl) {${code}\n})`, { filename: name, cachedData });
}

/** Bytecode suits only the very build of Node.js that made it. V8 checks less than that, so the name holds the rest. */
export function bytecodeName(): string {
  const { statSync } = requireOfNode("node:fs") as typeof import("node:fs");
  const size = statSync(process.execPath, { throwIfNoEntry: false })?.size;
  return ["bytecode", process.version, process.platform, process.arch, size].join(" ");
}
