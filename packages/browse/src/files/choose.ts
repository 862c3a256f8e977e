import { BrowseError } from "../answer.ts";
import { listWords, notInBundle, theOne } from "../lookup.ts";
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
    throw notInBundle(theOne("file", path, "文件"), path.replace(/^.*\//, ""), lastNames);
  }
  if (other) {
    const hosts = new Set(found.flatMap(({ host }) => host ?? []));
    const isByHost = hosts.size === found.length;
    const { en, zh } = isByHost
      ? listWords(hosts)
      : listWords(
          found.map(({ name }) => name),
          5,
        );
    throw new BrowseError(
      isByHost
        ? {
            en: `several hosts have "${path}"; choose one with --host: ${en}`,
            zh: `多台主机都有“${path}”；请用 --host 指定：${zh}`,
          }
        : { en: `"${path}" fits several files: ${en}`, zh: `“${path}”对应多个文件：${zh}` },
    );
  }
  return file;
}
