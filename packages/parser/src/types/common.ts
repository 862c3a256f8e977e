/** Where something stands in the input. Lines are 1-based and inclusive. */
export interface Span {
  startLine: number;
  endLine: number;
}

/** What the caller knows about a text. Content decides the format; hints fill in what the text does not show. */
export interface Hints {
  /** The command that printed the text, such as `kubectl get pods -n shop`. */
  command?: string;
  /** The text is the command's standard error. */
  stderr?: boolean;
  /** The host on which the text was printed. */
  host?: string;
  /** The kind of objects that do not state theirs. */
  kind?: string;
  namespace?: string;
  /** The pod whose log the text is. */
  pod?: string;
  container?: string;
  /** The log is that of the container's previous run. */
  previous?: boolean;
  /** The systemd unit or program whose log the text is. */
  unit?: string;
}

/** Bounds on one object in YAML or JSON. An object past one is left out, and listed in its document's `skipped`. */
export interface YamlLimits {
  /** How many values its aliases may repeat. */
  maxYamlAliases: number;
  /** How many levels it may nest, itself included; at most 1000. */
  maxYamlDepth: number;
}

/** What every document has, whatever its format. */
export interface DocumentBase extends Span {
  /**
   * The original lines from `startLine` to `endLine`, unrepaired, joined with `\n`.
   * Documents that share a line, as the parts of a huge one-line JSON list do, each hold their piece of it.
   */
  text: string;
  /** The command that printed it, from a prompt line above it or from the hints. */
  command?: string;
  /** The host that a prompt line or the hints name. */
  host?: string;
}

/**
 * A time in ISO 8601 that holds only the parts that the text showed: `2023-03-23T10:27:46.231+08:00`, without a zone
 * `2023-03-23T10:27:46`, or without a year too `--03-23T10:27:46`. `parseTime` makes it comparable.
 */
export type PartialTime = string;
