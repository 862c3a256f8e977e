import { type Localized, LocalizedError } from "@ksbundle/text";

/** What a command shows. */
export interface Answer {
  /** Masked and inert. It comes in pieces, since the whole can be longer than a string may be. */
  text: Iterable<string>;
  /** Remarks on how the request was understood, or on what the bundle lacks. Names in them are not yet inert. */
  warnings: Localized[];
}

/** The request is malformed, or names something that the bundle does not have. */
export class BrowseError extends LocalizedError {
  override readonly name = "BrowseError";
}
