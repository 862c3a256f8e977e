import { signal } from "@preact/signals";
import type { FileSource } from "../protocol.ts";
import { save } from "../save.ts";
import type { MapFile, Redacted } from "../worker/redact.ts";
import { tickedSources } from "./inputs.ts";
import { language, words } from "./language.ts";
import { Task } from "./task.ts";

const NEW_MAP_NAME = "ksbundle-pseudonyms.json";

export const redacting = new Task("redact");
export const readingMap = new Task("readMap");
export const revealing = new Task("reveal");

export const hasPseudonyms = signal(true);
export const map = signal<MapFile | undefined>(undefined);
/** The map has names that its file lacks. */
export const isMapUnsaved = signal(false);
export const redacted = signal<Redacted | undefined>(undefined);
export const revealed = signal<{ savedAs?: string; unknown: string[] } | undefined>(undefined);

export function redact(): void {
  redacted.value = undefined;
  redacting.run(
    { sources: tickedSources.value, hasPseudonyms: hasPseudonyms.value, map: map.value, language: language.value },
    ({ answer }) => {
      redacted.value = answer;
      if (answer?.mapText === undefined || answer.mapText === map.value?.text) return;
      map.value = { name: map.value?.name ?? NEW_MAP_NAME, text: answer.mapText };
      isMapUnsaved.value = true;
    },
  );
}

/** A copy that was made with other choices must not be sent by mistake. */
function dropCopy(): void {
  redacting.reset();
  redacted.value = undefined;
}

function adoptMap(next: MapFile | undefined): void {
  dropCopy();
  map.value = next;
  isMapUnsaved.value = false;
  revealed.value = undefined;
}

function mayLoseMap(): boolean {
  return !isMapUnsaved.value || confirm(words.value.map.discard);
}

export function forgetMap(): void {
  if (mayLoseMap()) adoptMap(undefined);
}

export function loadMap(file: FileSource): void {
  if (!mayLoseMap()) return;
  readingMap.run(file, ({ answer }) => {
    if (answer) adoptMap(answer);
  });
}

export function saveMap(): void {
  if (map.value) save(map.value.name, map.value.text);
  isMapUnsaved.value = false;
}

export function reveal(report: FileSource, map: MapFile): void {
  revealed.value = undefined;
  revealing.run({ report, map }, ({ answer }) => {
    if (!answer) return;
    const savedAs = answer.count > 0 ? report.name.replace(/(?=\.[^.]*$)|$/, "-real-names") : undefined;
    if (savedAs) save(savedAs, answer.text);
    revealed.value = { savedAs, unknown: answer.unknown };
  });
}

export function followChoices(): void {
  tickedSources.subscribe(dropCopy);
  hasPseudonyms.subscribe(dropCopy);
  addEventListener("beforeunload", (event) => {
    if (isMapUnsaved.value) event.preventDefault();
  });
}
