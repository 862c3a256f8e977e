import type { Language } from "../types/report.ts";
import type { Wording } from "../types/signature.ts";

export type Names = Readonly<Record<string, string | undefined>>;

const PLACEHOLDER = /\{\{(\w+)(?:\|([^}]*))?\}\}/g;
// Nothing that a shell acts on, no leading dash that would make it a flag, and no way up out of a folder. A tilde within a word is plain.
const INERT_IN_SHELL = /^(?!-)(?!.*\.\.)(?:[\w@%+=:,./-]|(?<=\w)~){1,512}$/;
const GUARDED_BLANK = /\$\{\w+:\?\}/g;
// A blank that its author wrote out, as in `ssh USER@ADDRESS`; not `$HOST`, `PORT=1`, `-o NAME,SIZE` or `NAME:.spec`.
const WRITTEN_BLANK =
  /(?<![\w${,.-])(?:[A-Z]+_)*(?:ADDRESS|ARCHIVE|ARTIFACT|CERTIFICATE|CHART|FILE|HOST|IP|KEY|KIND|MANIFEST|NAME|NAMESPACE|POD|PORT|PROJECT|REGISTRY|RELEASE|SERVER|URL|USER|WORD)(?![\w=,-]|:\.| Address)/g;
/** A shell has these set already, so a blank of that name would not stop it. */
export const SET_BY_SHELL =
  /^(?:PATH|HOME|USER|USERNAME|LOGNAME|HOST|HOSTNAME|NAME|UID|GID|GROUP|PWD|SHELL|TERM|LANG|MAIL|LINES|COLUMNS|SECONDS|VERSION|ID)$/;

export function inLanguage(wording: Wording, language: Language): string {
  return (typeof wording === "string" ? wording : (wording[language] ?? wording.en)).trim();
}

export function valueOf(names: Names, name: string): string | undefined {
  return Object.hasOwn(names, name) ? names[name] : undefined;
}

export function namesIn(template: string): string[] {
  return [...template.matchAll(PLACEHOLDER)].map(([, name = ""]) => name);
}

/** A name that is not known stands in capitals, unless the text gives words for that case. */
export function fillText(template: string, names: Names): string {
  return template.replace(
    PLACEHOLDER,
    (_, name: string, otherwise: string | undefined) =>
      valueOf(names, name)?.slice(0, 300) ?? otherwise ?? inCapitals(name),
  );
}

/** Undefined unless all its names are known. */
export function fillSubject(template: string, names: Names): string | undefined {
  return namesIn(template).every((name) => valueOf(names, name) !== undefined) ? fillText(template, names) : undefined;
}

/** A command that only looks. Pasted with a blank in it, it fails and does no harm. */
export function fillCheck(template: string, names: Names): string {
  return fillCommand(template, names, inCapitals);
}

/** A command that changes something. Pasted with a blank in it, the shell stops before any of it runs. */
export function fillFix(template: string, names: Names): string {
  const command = fillCommand(template, names, (name, before) => {
    const variable = inCapitals(name);
    const blank = `\${${SET_BY_SHELL.test(variable) ? "TARGET_" : ""}${variable}:?}`;
    return { "": `"${blank}"`, '"': blank, "'": `'"${blank}"'` }[openQuote(before)];
  });
  const blanks = [...new Set(command.match(GUARDED_BLANK))];
  // The shell expands each command of a chain only when it gets there, and a pipe's in a shell of its own.
  return blanks.length > 0 && /[;&|(`\n]/.test(command) ? `: "${blanks.join(" ")}" && ${command}` : command;
}

function fillCommand(template: string, names: Names, blank: (name: string, before: string) => string): string {
  const command = template.trim();
  return command.replace(PLACEHOLDER, (_, name: string, otherwise: string | undefined, at: number) => {
    const value = valueOf(names, name);
    return value !== undefined && INERT_IN_SHELL.test(value) ? value : (otherwise ?? blank(name, command.slice(0, at)));
  });
}

/** The capitals in a filled command that stand for a name. Those that came from the input are no blanks. */
export function blanksIn(command: string, template: string): string[] {
  const placeholders = namesIn(template).map(inCapitals);
  const words = new Set(command.match(/\w+/g));
  const guarded = [...(command.match(GUARDED_BLANK) ?? [])].map((blank) => blank.slice(2, -3));
  const bare = [
    ...placeholders.filter((name) => words.has(name) && !template.includes(name)),
    ...(template.match(WRITTEN_BLANK) ?? []),
  ];
  return [...new Set([...guarded, ...bare])];
}

function openQuote(start: string): "" | '"' | "'" {
  const rest = start.replace(/\\.|'[^']*'|"(?:\\.|[^"\\])*"|(["']).*/gs, (_, open: string | undefined) => open ?? "");
  return rest.endsWith("'") ? "'" : rest.endsWith('"') ? '"' : "";
}

function inCapitals(name: string): string {
  return name.replace(/(?<=[a-z])(?=[A-Z])/g, "_").toUpperCase();
}
