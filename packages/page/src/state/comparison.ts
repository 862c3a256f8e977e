import { computed, effect, signal, untracked } from "@preact/signals";
import type { Source } from "../protocol.ts";
import type { Paper } from "../worker/analyze.ts";
import { evidence, tickedPacks } from "./inputs.ts";
import { language } from "./language.ts";
import { Task } from "./task.ts";

export const SIDES = ["before", "after", "neither"] as const;
export type Side = (typeof SIDES)[number];

export const comparing = new Task("compare");
export const comparison = signal<{ paper: Paper; before: Source[]; after: Source[] } | undefined>(undefined);

const marks = signal(new Map<Source, Side>());

/** Unless the reader has marked them, the first half of the list is the earlier one. */
export const sides = computed(() =>
  evidence.value.map(({ source }, index, all) => {
    const side = marks.value.get(source) ?? (index < all.length / 2 ? "before" : "after");
    return { source, side };
  }),
);

export function mark(changed: Source, to: Side): void {
  marks.value = new Map(sides.value.map(({ source, side }) => [source, source === changed ? to : side]));
}

export function sourcesOn(wanted: Side): Source[] {
  return sides.value.flatMap(({ source, side }) => (side === wanted ? source : []));
}

export function compare(before: Source[], after: Source[]): void {
  comparing.run({ before, after, packs: tickedPacks.value, language: language.value }, ({ answer }) => {
    if (answer) comparison.value = { paper: answer, before, after };
  });
}

/** A comparison is made again in the other language, and goes when the list is cleared. */
export function followLanguage(): void {
  language.subscribe(() => {
    const shown = comparison.peek();
    if (shown) compare(shown.before, shown.after);
  });
  effect(() => {
    if (evidence.value.length > 0) return;
    untracked(() => {
      comparing.reset();
      comparison.value = undefined;
      marks.value = new Map();
    });
  });
}
