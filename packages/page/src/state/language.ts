import type { Language } from "@ksbundle/matcher";
import { computed, signal } from "@preact/signals";
import { WORDING } from "../wording/index.ts";

export const language = signal<Language>(navigator.language.toLowerCase().startsWith("zh") ? "zh" : "en");
export const otherLanguage = computed<Language>(() => (language.value === "en" ? "zh" : "en"));
export const words = computed(() => WORDING[language.value]);
