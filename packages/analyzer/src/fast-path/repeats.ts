import { ensure } from "@ksbundle/matcher";
import type { Block } from "./block.ts";
import { fingerprint, mix, type Fingerprint } from "./fingerprint.ts";
import type { Mark } from "./scanner.ts";

/** A line to parse, and how many lines it stands for. */
export interface Pick {
  index: number;
  count: number;
}

interface Group {
  first: number;
  last: number;
  count: number;
}

const FEW_LINES = 16;
// So many of a family are told apart in one block; the rest count as one.
const TEMPLATES_PER_BLOCK = 16;
const VARIANTS_PER_BLOCK = 64;
// After so many variants, only the log's last block tells a family's variants apart again.
const VARIANTS_PER_LOG = 256;
const REMEMBERED_FAMILIES = 10_000;
// After so many lines of a block with the same literals, those of one length are taken to be alike, but for spot checks.
const STORM_LINES = 250;
const SPOT_CHECK = 13;

/** Groups the lines of one family in one block. */
class Family {
  readonly groups = new Map<number, Group>();
  /** How many variants have a group of their own. */
  variants = 0;
  readonly #mostVariants: number;
  readonly #templates = new Set<number>();

  constructor(mostVariants: number) {
    this.#mostVariants = mostVariants;
  }

  groupFor(index: number, print: Fingerprint): Group {
    const key = this.groups.has(print.variant) ? print.variant : this.#keyOfNew(print);
    return ensure(this.groups, key, () => ({ first: index, last: index, count: 0 }));
  }

  #keyOfNew({ template, variant, period }: Fingerprint): number {
    if (this.variants < this.#mostVariants) {
      this.variants++;
      return variant;
    }
    if (this.#templates.size < TEMPLATES_PER_BLOCK) this.#templates.add(template);
    return this.#templates.has(template) ? mix(template, period) >> 1 : period;
  }
}

/** Picks the lines to parse from the blocks of one log. Of lines that are alike, the first and the last are enough. */
export class Picker {
  /** By family, how many variants the earlier blocks have told apart. */
  readonly #told = new Map<number, number>();

  pick(block: Block, marks: readonly Mark[], isLast: boolean): Pick[] {
    if (marks.length <= FEW_LINES) return marks.map(({ index }) => ({ index, count: 1 }));
    if (isLast || this.#told.size > REMEMBERED_FAMILIES) this.#told.clear();
    const picks: Pick[] = [];
    for (const [family, { groups, variants }] of this.#group(block, marks)) {
      this.#told.set(family, (this.#told.get(family) ?? 0) + variants);
      for (const { first, last, count } of groups.values()) {
        picks.push({ index: first, count: 1 });
        if (count > 1) picks.push({ index: last, count: count - 1 });
      }
    }
    return picks.sort((left, right) => left.index - right.index);
  }

  #group({ bytes, starts }: Block, marks: readonly Mark[]): Map<number, Family> {
    const families = new Map<number, Family>();
    const storms = new Map<number, { lines: number }>();
    const runs = new Map<number, { lines: number; group: Group | undefined }>();
    for (const { index, holds } of marks) {
      const start = starts[index] ?? 0;
      const end = starts[index + 1] ?? 0;
      const run = ensure(runs, mix(holds, end - start) >> 1, () => ({ lines: 0, group: undefined }));
      const storm = ensure(storms, holds >> 1, () => ({ lines: 0 }));
      const isTrusted = ++storm.lines > STORM_LINES && ++run.lines % SPOT_CHECK !== 0;
      if (!run.group || !isTrusted) {
        const print = fingerprint(bytes, start, end, holds);
        run.group = ensure(families, print.family, () => this.#startFamily(print.family)).groupFor(index, print);
      }
      run.group.last = index;
      run.group.count++;
    }
    return families;
  }

  #startFamily(family: number): Family {
    return new Family((this.#told.get(family) ?? 0) < VARIANTS_PER_LOG ? VARIANTS_PER_BLOCK : 0);
  }
}
