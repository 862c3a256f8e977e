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
}

/** A folder, as the files in it. Their names are paths within it. */
export interface FolderInput {
  name: string;
  files: AsyncIterable<ByteInput>;
}

export type BundleInput = ByteInput | FolderInput;

/** A text file. Its bytes are still undecoded, and are skipped if they are not read before the next item. */
export interface Entry {
  type: "entry";
  path: string;
  size?: number;
  hints: EntryHints;
  bytes: AsyncIterable<Uint8Array>;
}

/** Something that could not be read, or not to its end. */
export interface Problem {
  type: "problem";
  path?: string;
  reason: "truncated" | "corrupt" | "limit" | "empty" | "binary" | "unreadable" | "sensitive" | "not-collected";
  detail: string;
}

/** What the bundle says of itself. It may come at any point, and again with more. */
export interface Origin {
  type: "origin";
  layout: string;
  host?: string;
  /** ISO 8601 with the host's own offset. */
  collectedAt?: string;
}

export type BundleItem = Entry | Problem | Origin;
