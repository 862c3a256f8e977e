import { listSome } from "@ksbundle/text";
import { joinPath } from "./paths.ts";
import type { Problem } from "./types.ts";

/** Holds the files that manifests promise against those that came, in whichever order the two are met. */
export class Census {
  readonly #present = new Set<string>();
  readonly #promises: { folder: string; files: readonly string[][] }[] = [];

  /** A file that was compressed afterwards stands for the plain one. */
  notePresent(path: string): void {
    this.#present.add(path.replace(/\.(gz|xz)$/, ""));
  }

  /** Each file comes with the paths below `folder` at which it may be. */
  notePromised(folder: string, files: readonly string[][]): void {
    this.#promises.push({ folder, files });
  }

  /** A site may delete files on purpose, which cannot be told from a copy that was cut. Either may hide a fault. */
  missing(): Problem[] {
    return this.#promises.flatMap(({ folder, files }) => {
      const names = files
        .filter((paths) => !paths.some((path) => this.#present.has(joinPath(folder, path))))
        .map(([path = ""]) => path);
      if (names.length === 0) return [];
      const { en, zh } = listSome(names);
      const detail = {
        en: `files that its manifest lists were removed, or lost in copying: ${en}`,
        zh: `清单中列出的文件已被删除或在拷贝时丢失：${zh}`,
      };
      return { type: "problem", ...(folder && { path: folder }), reason: "not-collected", detail, essential: true };
    });
  }
}
