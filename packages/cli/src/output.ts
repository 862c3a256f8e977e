import { describeFileError } from "@ksbundle/bundle/node";
import { inert } from "@ksbundle/report";
import { once } from "node:events";
import { realpath, writeFile } from "node:fs/promises";
import { UsageError } from "./exit-codes.ts";

/** Waits for a slow reader, so that output does not pile up in memory. */
export async function print(text: string): Promise<void> {
  if (!process.stdout.write(text)) await once(process.stdout, "drain");
}

/** One line on standard error. */
export function warn(message: string): void {
  process.stderr.write(`ksbundle: ${inert(message.replace(/\s*\n\s*/g, " ").trim())}\n`);
}

/** JSON leaves these raw, and a terminal would act on them. */
export function toJson(value: unknown): string {
  const escape = (character: string) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return JSON.stringify(value, null, 2).replace(/[\u007f-\u009f\u202a-\u202e\u2066-\u2069]/g, escape);
}

export function usesColour(): boolean {
  return process.stdout.isTTY && !process.env.NO_COLOR && process.env.TERM !== "dumb";
}

export async function refuseOverwriting(output: string, inputs: readonly string[]): Promise<void> {
  const resolve = (path: string) => realpath(path).catch(() => undefined);
  const target = await resolve(output);
  if (target !== undefined && (await Promise.all(inputs.map(resolve))).includes(target)) {
    throw new UsageError(`${output}: is an input too, and would be overwritten; choose another --output`);
  }
}

export async function save(path: string, text: string): Promise<void> {
  await writeFile(path, text).catch((error: unknown) => {
    throw new UsageError(`${path}: cannot be written: ${describeFileError(error)}`);
  });
}
