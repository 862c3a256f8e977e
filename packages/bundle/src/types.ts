import type { Localized } from "@ksbundle/text";

/** What a path or a manifest says about a file. It has the shape of the parser's hints. */
export interface EntryHints {
  command?: string;
  stderr?: boolean;
  host?: string;
  kind?: string;
  namespace?: string;
  pod?: string;
  container?: string;
  previous?: boolean;
  unit?: string;
}

/** A source of bytes: an archive, a compressed file or plain text. */
export interface ByteInput {
  name: string;
  size?: number;
  bytes: AsyncIterable<Uint8Array>;
  /** Random access, where there is any and `size` is known. A zip without it is held in memory. */
  readAt?: (offset: number, length: number) => Promise<Uint8Array>;
  gunzip?: Decompress;
}

export type SeekableFile = Required<Pick<ByteInput, "size" | "readAt">>;

/** Yields all that can be decompressed, then throws if the data is damaged. */
export type Decompress = (bytes: AsyncIterable<Uint8Array>) => AsyncIterable<Uint8Array>;

/** A folder, as the files in it. Their names are paths within it. */
export interface FolderInput {
  name: string;
  /** What the folder itself is called, where `name` is a path such as `.`. */
  ownName?: string;
  files: AsyncIterable<ByteInput | Problem>;
  /** How many files, folders and links it holds. It may stop counting once past `most`. */
  count?: (most: number) => Promise<number>;
  gunzip?: Decompress;
}

export type BundleInput = ByteInput | FolderInput;

/** A text file. Its bytes are UTF-8 or GBK, since UTF-16 is converted. They are skipped if they are not read before the next item. */
export interface Entry {
  type: "entry";
  path: string;
  size?: number;
  hints: EntryHints;
  /** The file belongs to the bundle, but holds nothing for diagnosis or would mislead it. */
  auxiliary?: boolean;
  /** The collector's layout that its path fits. */
  layout?: string;
  /** It describes the host on which its bundle was collected, whose name an `Origin` may give. */
  isOfHost?: boolean;
  /** Which member cluster it is of, where one bundle holds several. */
  cluster?: string;
  bytes: AsyncIterable<Uint8Array>;
}

/** Something that could not be read, or not to its end. */
export interface Problem {
  type: "problem";
  /** Absent for the input as a whole. */
  path?: string;
  reason:
    | "truncated"
    | "corrupt"
    | "limit"
    | "empty"
    | "binary"
    | "unreadable"
    | "sensitive"
    | "not-collected"
    | "own-report";
  /** A clause that starts in lower case. */
  detail: Localized;
  /** What is missing matters so much that finding nothing proves nothing. */
  essential?: boolean;
  /** The file would not have been analyzed anyway. */
  auxiliary?: boolean;
  /** The files that are `sensitive`, which are reported together. */
  paths?: string[];
}

/** How far a run of our own collector reached. */
export interface Reach {
  asRoot: boolean;
  ranOutOfTime: boolean;
  /** It ran to its end with room enough, and the API server did not give it the main lists. */
  apiFailed: boolean;
  /** The namespaces that it gathered in depth. */
  namespaces: string[];
  /** The namespaces whose failing pods' logs it left out, for want of `--app-logs`. */
  withheldLogs: string[];
}

/** What the bundle says of itself. It may come at any point, and again with more. */
export interface Origin {
  type: "origin";
  layout: string;
  /** The folder that it speaks for, where one of the bundle's own files says this. Empty for the whole input. */
  folder?: string;
  host?: string;
  /** ISO 8601 with the host's own offset, or with `Z` where the bundle does not tell that offset. */
  collectedAt?: string;
  /** Whether an API server answered the collector, where the bundle says. */
  sawCluster?: boolean;
  reach?: Reach;
  /** Files below `folder` that hold only a part of what their command lists. Some may have come already. */
  partialFiles?: string[];
}

export type BundleItem = Entry | Problem | Origin;
