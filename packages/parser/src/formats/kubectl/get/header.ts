export interface Heading {
  heading: string;
  offset: number;
}

export interface Header {
  headings: Heading[];
  /** What follows the headings, where a table was pasted as one line. */
  rest: string;
}

const MAX_COLUMNS = 24;
const FIRST_HEADING = /^[\s|]*(?:NAME|NAMESPACE|LAST ?SEEN)[\s|]/;
const HEADING_WORD = /^[A-Z][A-Z\d_./%-]*(?:\([A-Za-z%]+\))?$/;
const TWO_WORDS = new Set([
  "ACCESS MODES",
  "CREATED AT",
  "DATA ENGINE",
  "FIRST SEEN",
  "LAST SCHEDULE",
  "LAST SEEN",
  "NODE SELECTOR",
  "NOMINATED NODE",
  "READINESS GATES",
  "RECLAIM POLICY",
]);

/** Older servers' spellings. */
const RENAMED = new Map([
  ["ACCESSMODES", "ACCESS MODES"],
  ["FIRSTSEEN", "FIRST SEEN"],
  ["LASTSEEN", "LAST SEEN"],
  ["NODE-SELECTOR", "NODE SELECTOR"],
  ["RECLAIMPOLICY", "RECLAIM POLICY"],
]);

export function mayBeHeader(text: string): boolean {
  return FIRST_HEADING.test(text);
}

/** Reads the headings of one of kubectl's tables. */
export function readHeader(text: string): Header | undefined {
  const headings: Heading[] = [];
  let end = 0;
  for (const { 0: word, index: offset } of text.matchAll(/\S+/g)) {
    if (!HEADING_WORD.test(word)) break;
    if (headings.length > MAX_COLUMNS) return undefined;
    const last = headings.at(-1);
    if (last && offset === end + 1 && TWO_WORDS.has(`${last.heading} ${word}`)) last.heading += ` ${word}`;
    else headings.push({ heading: word, offset });
    end = offset + word.length;
  }
  if (headings.length < 2) return undefined;
  // A storage class still prints RECLAIMPOLICY.
  if (!headings.some(({ heading }) => heading === "PROVISIONER")) {
    for (const each of headings) each.heading = RENAMED.get(each.heading) ?? each.heading;
  }
  return { headings, rest: text.slice(end).trim() };
}

/** In an aligned header, words one space apart are one heading. */
export function joinCloseHeadings(headings: readonly Heading[]): Heading[] {
  const joined: Heading[] = [];
  for (const { heading, offset } of headings) {
    const last = joined.at(-1);
    if (last && offset === last.offset + last.heading.length + 1) last.heading += ` ${heading}`;
    else joined.push({ heading, offset });
  }
  return joined.length * 2 > headings.length ? joined : [...headings];
}
