/** A language that reports are written in. */
export type Language = "en" | "zh";

/** Words for a person, in each language. They stay so until they are shown, where the reader's language is known. */
export type Localized = Readonly<Record<Language, string>>;

/** An error that a person reads. `message` is the English, for programs and logs. */
export class LocalizedError extends Error {
  readonly localized: Localized;

  constructor(localized: Localized) {
    super(localized.en);
    this.localized = localized;
  }
}

/** What any error says. Words that are not ours, such as a library's, are a quotation in Chinese. */
export function wordsOfError(error: unknown): Localized {
  if (error instanceof LocalizedError) return error.localized;
  const en = error instanceof Error ? error.message : String(error);
  return { en, zh: `报错“${en}”` };
}

/** The first few names, and how many more there are. */
export function listSome(names: readonly string[], most = 3): Localized {
  const [shown, more] = [names.slice(0, most), names.length - most];
  return {
    en: shown.join(", ") + (more > 0 ? ` and ${more} more` : ""),
    zh: shown.join("、") + (more > 0 ? ` 等 ${names.length} 个` : ""),
  };
}
