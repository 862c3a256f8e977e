import type { Progress } from "@ksbundle/analyzer";
import type { Language, Report } from "@ksbundle/matcher";

export interface FolderFile {
  path: string;
  content: Blob;
}

/** A file, a paste or a folder. `isFiltered` says that the browser may have left files out. */
export type Source = { name: string; content: Blob } | { name: string; files: FolderFile[]; isFiltered?: boolean };

/** What the page asks of its worker. */
export interface Job {
  sources: Source[];
  language: Language;
}

/** Progress any number of times, then one of the others. */
export type Reply =
  | { type: "progress"; progress: Progress; fraction: number }
  | { type: "report"; report: Report }
  | { type: "refused" | "fault"; message: string };
