import { computed, signal } from "@preact/signals";
import type { Failure, FileSource, Source } from "../protocol.ts";

/** An entry of the visible list. Its source's name is unique there. */
export interface Input {
  source: Source;
  kind: "file" | "folder" | "paste" | "pack";
  /** A paste's first line. */
  hint?: string;
  isTicked: boolean;
  /** Why it was unticked for the reader. */
  refusal?: Failure;
}

export type NewInput = Pick<Input, "source" | "kind" | "hint">;

export const inputs = signal<readonly Input[]>([]);

/** All but the packs. */
export const evidence = computed(() => inputs.value.filter(({ kind }) => kind !== "pack"));
export const tickedSources = computed(() => evidence.value.flatMap(({ source, isTicked }) => (isTicked ? source : [])));
export const tickedPacks = computed(() =>
  inputs.value.flatMap(({ source, kind, isTicked }): FileSource | [] =>
    kind === "pack" && isTicked && "content" in source ? source : [],
  ),
);

/** A browser tells only a file's own name, and each host's bundle may be called the same. */
export function addInputs(added: readonly NewInput[]): void {
  const taken = new Set(inputs.value.map(({ source }) => source.name));
  const named = added.map(({ source, ...rest }): Input => {
    let { name } = source;
    for (let copy = 2; taken.has(name); copy++) name = source.name.replace(/(?=\.)|$/, ` (${copy})`);
    taken.add(name);
    return { ...rest, source: { ...source, name }, isTicked: true };
  });
  inputs.value = [...inputs.value, ...named];
}

export function removeInput(removed: Input): void {
  inputs.value = inputs.value.filter((input) => input !== removed);
}

export function tickInput(changed: Input, isTicked: boolean): void {
  inputs.value = inputs.value.map((input) => (input === changed ? { ...input, isTicked, refusal: undefined } : input));
}

/** Unticks the others, but for the packs. */
export function tickOnly(wanted: Input): void {
  inputs.value = inputs.value.map((input) =>
    input.kind === "pack" ? input : { ...input, isTicked: input === wanted, refusal: undefined },
  );
}

export function refuseInputs(sources: readonly Source[], refusal: Failure): void {
  inputs.value = inputs.value.map((input) =>
    sources.includes(input.source) ? { ...input, isTicked: false, refusal } : input,
  );
}

export function areSame<Item>(left: readonly Item[], right: readonly Item[]): boolean {
  return left.length === right.length && left.every((item, index) => item === right[index]);
}
