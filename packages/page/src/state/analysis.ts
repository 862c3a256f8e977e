import { computed, effect, signal, untracked } from "@preact/signals";
import type { Failure, RequestOf } from "../protocol.ts";
import type { Paper } from "../worker/analyze.ts";
import { areSame, refuseInputs, tickedPacks, tickedSources } from "./inputs.ts";
import { language } from "./language.ts";
import { Task } from "./task.ts";

/** All that a report depends on. */
type Basis = RequestOf<"analyze">;

export const analysis = new Task("analyze");

/** It stays until another is ready, or no input is ticked. */
export const report = signal<{ paper: Paper; basis: Basis } | undefined>(undefined);

const wanted = computed<Basis>(() => ({
  sources: tickedSources.value,
  packs: tickedPacks.value,
  language: language.value,
}));

/** The list or the language has changed since the report was made, or there is none of them yet. */
export const isBehind = computed(() => wanted.value.sources.length > 0 && !isSame(wanted.value, report.value?.basis));

function isSame(one: Basis, other: Basis | undefined): boolean {
  return one.language === other?.language && areSame(one.sources, other.sources) && areSame(one.packs, other.packs);
}

export function analyze(): void {
  const basis = wanted.value;
  analysis.run(basis, ({ answer, failure }) => {
    if (answer) report.value = { paper: answer, basis };
    else if (failure.kind === "refused") setAside(failure, basis);
  });
}

/** Of two clusters either may be named, and it is the newcomers that give way. Without one, nothing is to blame. */
function setAside(failure: Failure, { sources, packs }: Basis): void {
  const known = report.value ? [...report.value.basis.sources, ...report.value.basis.packs] : [];
  const fresh = [...sources, ...packs].filter((source) => !known.includes(source));
  const named = fresh.filter(({ name }) => failure.message?.en.startsWith(`${name}:`));
  if (fresh.length > 0) refuseInputs(named.length > 0 ? named : fresh, failure);
}

/** Keeps the report up with the list and the language. */
export function followInputs(): void {
  effect(() => {
    const { sources } = wanted.value;
    untracked(() => {
      if (isBehind.value) analyze();
      else analysis.reset();
      if (sources.length === 0) report.value = undefined;
    });
  });
}
