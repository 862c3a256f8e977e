import { build, type BuildOptions } from "esbuild";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

const PACKAGE_FOLDER = /^.*node_modules\/(?:@[^/]+\/)?[^/]+/;
const LICENCE_FILE = /^(?:licen[cs]e|copying|notice)/i;

/** One script, which ends with the licences of the libraries inside it. */
export async function bundle(options: BuildOptions): Promise<string> {
  const { outputFiles, metafile } = await build({
    ...options,
    bundle: true,
    write: false,
    metafile: true,
    logLevel: "warning",
  });
  const used = Object.values(metafile.outputs).flatMap(({ inputs }) =>
    Object.entries(inputs).flatMap(([path, { bytesInOutput }]) => (bytesInOutput > 0 ? path : [])),
  );
  const folders = new Set(used.flatMap((path) => PACKAGE_FOLDER.exec(path) ?? []));
  const notices = [...new Set([...folders].map(noticeOf))].sort().join("\n\n");
  const script = outputFiles.map(({ text }) => text).join("");
  return notices
    ? `${script}\n/*! The libraries in this file, and their licences.\n\n${notices.replaceAll("*/", "* /")}\n*/\n`
    : script;
}

function noticeOf(folder: string): string {
  const read = (file: string) => readFileSync(join(folder, file), "utf8").replaceAll("\r", "").trim();
  const { name, version, license } = JSON.parse(read("package.json")) as {
    name: string;
    version: string;
    license?: string;
  };
  const texts = readdirSync(folder)
    .filter((file) => LICENCE_FILE.test(file))
    .sort()
    .map(read);
  if (texts.length === 0 && !license) throw new Error(`${folder} states no licence`);
  // One without a file has its notice at the top of its source, which esbuild keeps.
  return [`== ${name} ${version} (${license ?? "see below"})`, ...texts].join("\n\n");
}
