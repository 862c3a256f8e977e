import { Browser } from "@ksbundle/analyzer";
import type { OnProgress, Source } from "../protocol.ts";
import { Opener } from "./open-source.ts";

let opened: Browser | undefined;

/** A worker browses one set of inputs, for as long as it lives. */
export async function open({ sources }: { sources: Source[] }, onProgress: OnProgress): Promise<null> {
  const opener = new Opener(sources, onProgress);
  opened = await Browser.open(() => sources.map(opener.open), { onProgress: opener.onProgress });
  return null;
}

export function browser(): Browser {
  if (!opened) throw new Error("no inputs are open");
  return opened;
}
