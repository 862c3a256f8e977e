import { BrowseError } from "../answer.ts";
import { listWords, notInBundle } from "../lookup.ts";
import type { BundleFile } from "./file.ts";

/** By its name, by the end of that, or by its path on the host. */
export function chooseFile(files: readonly BundleFile[], path: string): BundleFile {
  const ending = `/${path.replace(/^\.?\//, "")}`;
  const exact = files.filter(({ name }) => name === path);
  const found =
    exact.length > 0
      ? exact
      : files.filter(
          ({ source, command }) => `/${source.input}/${source.file}`.endsWith(ending) || command === `cat ${path}`,
        );
  const [file, other] = found;
  if (!file) {
    const lastNames = files.map(({ name }) => name.replace(/^.*\//, ""));
    throw notInBundle(`file "${path}"`, path.replace(/^.*\//, ""), lastNames);
  }
  if (other) {
    const hosts = new Set(found.flatMap(({ host }) => host ?? []));
    throw new BrowseError(
      hosts.size === found.length
        ? `several hosts have "${path}"; choose one with --host: ${listWords(hosts)}`
        : `"${path}" fits several files: ${listWords(
            found.map(({ name }) => name),
            5,
          )}`,
    );
  }
  return file;
}
