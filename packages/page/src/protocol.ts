import type { Localized } from "@ksbundle/text";
import type { METHODS } from "./worker/methods.ts";

export interface FolderFile {
  path: string;
  content: Blob;
}

export interface FileSource {
  name: string;
  content: Blob;
}

/** A file, a paste or a folder. `isFiltered` says that the browser may have left files out. */
export type Source = FileSource | { name: string; files: FolderFile[]; isFiltered?: boolean };

export interface Progress {
  file: string;
  /** Unpacked bytes so far. */
  bytes: number;
  fraction: number;
}

/** Why a call gave no answer. A `fault` is ksbundle's own. */
export interface Failure {
  kind: "refused" | "fault" | "cancelled";
  message?: Localized;
}

/** Each of the worker's methods gets one beside its request. */
export type OnProgress = (progress: Progress) => void;

export type Method = keyof typeof METHODS;
export type RequestOf<Name extends Method> =
  Parameters<(typeof METHODS)[Name]> extends [infer First, ...unknown[]] ? First : null;
export type AnswerOf<Name extends Method> = Awaited<ReturnType<(typeof METHODS)[Name]>>;
export type Outcome<Answer> = { answer: Answer; failure?: undefined } | { answer?: undefined; failure: Failure };

export interface Call {
  id: number;
  method: Method;
  request: unknown;
}

/** Progress any number of times, then the outcome. */
export type Reply = { id: number } & ({ progress: Progress } | { outcome: Outcome<unknown> });
