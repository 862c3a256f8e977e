export interface Limits {
  /** Bytes of one input once unpacked, files that are skipped included. */
  maxUnpackedBytes: number;
  /** Files, folders and links in one input. */
  maxEntries: number;
  /** Archives and compressed files inside one another. A .tgz counts once. */
  maxNesting: number;
  /** A longer line is cut, not refused. */
  maxLineBytes: number;
}

const KIB = 1024;
export const MIB = 1024 * KIB;
const GIB = 1024 * MIB;

export const DEFAULT_LIMITS: Readonly<Limits> = {
  maxUnpackedBytes: 32 * GIB,
  maxEntries: 1_000_000,
  maxNesting: 8,
  maxLineBytes: 128 * MIB,
};

/** The command-line flags that messages name. */
export const LIMIT_FLAGS = {
  maxUnpackedBytes: "--max-size",
  maxEntries: "--max-entries",
  maxNesting: "--max-nesting",
  maxLineBytes: "--max-line-length",
} as const satisfies Record<keyof Limits, string>;

export function withDefaults(limits: Partial<Limits>): Limits {
  return {
    maxUnpackedBytes: limits.maxUnpackedBytes ?? DEFAULT_LIMITS.maxUnpackedBytes,
    maxEntries: limits.maxEntries ?? DEFAULT_LIMITS.maxEntries,
    maxNesting: limits.maxNesting ?? DEFAULT_LIMITS.maxNesting,
    maxLineBytes: limits.maxLineBytes ?? DEFAULT_LIMITS.maxLineBytes,
  };
}

export function formatSize(bytes: number): string {
  for (const [unit, size] of Object.entries({ GiB: GIB, MiB: MIB, KiB: KIB })) {
    if (bytes >= size) return `${Number((bytes / size).toFixed(1))} ${unit}`;
  }
  return `${bytes} B`;
}
