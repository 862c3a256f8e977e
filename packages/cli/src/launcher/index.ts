// Starts the built command, whose parts `scripts/build-cli.ts` stores above this code.
import { bytecodeName, compilePart, DEFERRED, MAIN, requireOfNode } from "./parts.ts";

/** The body of each function is one comment: bytecode in base64, or JSON, where a string is CommonJS code. */
declare const STORED_PARTS: Partial<Record<string, () => void>>;

type Part = (module: object, exports: object, require: typeof load, commandUrl: string) => void;

const loaded = new Map<string, { exports: object }>();

function load(name: string): object {
  if (name.startsWith(DEFERRED)) return atFirstUse(name.slice(DEFERRED.length));
  const known = loaded.get(name);
  if (known) return known.exports;
  const json = read(name);
  if (json === undefined) return requireOfNode(name) as object;
  const content = JSON.parse(json) as string | object;
  const module = { exports: typeof content === "string" ? {} : content };
  loaded.set(name, module);
  if (typeof content === "string") compile(name, content)(module, module.exports, load, import.meta.url);
  return module.exports;
}

function atFirstUse(name: string): object {
  let exports: object | undefined;
  return new Proxy({}, { get: (_, key): unknown => Reflect.get((exports ??= load(name)), key) });
}

function read(name: string): string | undefined {
  const text = STORED_PARTS[name]?.toString();
  return text?.slice(text.indexOf("/*") + 2, text.lastIndexOf("*/"));
}

function compile(name: string, code: string): Part {
  const bytecode = name === MAIN ? read(bytecodeName()) : undefined;
  const cachedData = bytecode === undefined ? undefined : Buffer.from(bytecode, "base64");
  return compilePart(name, code, cachedData).runInThisContext() as Part;
}

load(MAIN);
