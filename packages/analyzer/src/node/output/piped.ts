// `cat out | ksbundle analyze - --output out` leaves no inode to compare, so the file is known by its content.
import type { BundleInput } from "@ksbundle/bundle";
import { IS_THE_INPUT, refuse, type Output } from "./check.ts";
import { headOf } from "./evidence.ts";

const TELLING_BYTES = 4096;

export interface PipeWatch {
  /** The same input, to be read in its place. */
  watched: (input: BundleInput) => BundleInput;
  /** Refuses the output if its older file has come through a pipe. */
  check: () => void;
}

export async function watchPipes(output: Output | undefined): Promise<PipeWatch> {
  if (!output?.older?.size) return { watched: (input) => input, check: () => undefined };
  const start = (await headOf(output.realPath)).subarray(0, TELLING_BYTES);
  let wasPiped = false;

  async function* searched(bytes: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
    let recent = Buffer.alloc(0);
    for await (const chunk of bytes) {
      recent = Buffer.concat([recent.subarray(-start.length), chunk]);
      wasPiped ||= recent.includes(start);
      yield chunk;
    }
  }

  return {
    watched: (input) =>
      "bytes" in input && input.size === undefined ? { ...input, bytes: searched(input.bytes) } : input,
    check() {
      if (wasPiped) refuse(output.name, IS_THE_INPUT);
    },
  };
}
