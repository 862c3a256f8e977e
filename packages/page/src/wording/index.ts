import type { Language } from "@ksbundle/matcher";
import { en, type Wording } from "./en.ts";
import { zh } from "./zh.ts";

export type { Wording };
export const WORDING: Record<Language, Wording> = { en, zh };
