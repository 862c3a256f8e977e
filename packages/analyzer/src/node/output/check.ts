import { BundleError } from "@ksbundle/bundle";
import type { Localized } from "@ksbundle/text";
import { fstatSync, type BigIntStats } from "node:fs";
import { access, constants, readlink, realpath, stat } from "node:fs/promises";
import { basename, dirname, isAbsolute, join } from "node:path";
import { cannotWrite } from "./draft.ts";
import { headOf, nameOfBinary, nameOfEvidence } from "./evidence.ts";
import { isAnInput, isSameFile, liesInAnInput, membersThatAre, type Member } from "./inputs.ts";

/** These name a file that the shell has opened, and that must keep its inode. */
const DESCRIPTOR = /^\/(?:dev\/(?:std(?:out|err)$|fd\/)|proc\/[^/]+\/fd\/)/;

export const IS_THE_INPUT: Localized = { en: "is the input", zh: "就是输入本身" };

/** A place that may be written. */
export interface Output {
  /** As it was typed. */
  name: string;
  /** Behind all links. */
  realPath: string;
  /** A stream is a pipe, a terminal or the like, and is written where it is. */
  type: "file" | "stream" | "standard output";
  older?: BigIntStats;
  /** Where the input folders hold the older file, which is an earlier output and no evidence. */
  members: Member[];
}

export interface OutputRules {
  /** All that the command reads. `-` is standard input. */
  inputs: readonly string[];
  /** Tells by its first bytes whether a file is an earlier output, which a rerun replaces. */
  isEarlier: (head: Buffer) => boolean;
  /** It is written while the inputs are read, so it must be a file, and lie outside them. */
  staysApart?: boolean;
}

/** Refuses an output that would cost an input or other evidence, or that cannot be written. */
export async function checkOutput(name: string, rules: OutputRules): Promise<Output> {
  try {
    const older = await stat(name, { bigint: true }).catch((error: unknown) => {
      if ((error as NodeJS.ErrnoException).code !== "ENOENT" || /(?:^|[\\/])$/.test(name)) throw error;
      return undefined;
    });
    if (older?.isFile() && (await isAnInput(older, rules.inputs))) refuse(name, IS_THE_INPUT);
    const isStream = older !== undefined && (!older.isFile() || DESCRIPTOR.test(name));
    return await (isStream ? checkStream(name, older, rules) : checkFile(name, older, rules));
  } catch (error) {
    throw error instanceof Error && "syscall" in error ? cannotWrite(name, error) : error;
  }
}

/** Refuses a standard output that the shell has led into an input or an archive. */
export async function checkStandardOutput(inputs: readonly string[]): Promise<void> {
  await checkAppending(
    { en: "standard output", zh: "标准输出" },
    "/dev/stdout",
    fstatSync(1, { bigint: true }),
    inputs,
  );
}

async function checkStream(name: string, stream: BigIntStats, { inputs, staysApart }: OutputRules): Promise<Output> {
  if (staysApart || stream.isDirectory() || stream.isBlockDevice())
    refuse(name, { en: "is not a file", zh: "不是普通文件" });
  await checkAppending(name, name, stream, inputs);
  const type = isSameFile(stream, fstatSync(1, { bigint: true })) ? "standard output" : "stream";
  return { name, realPath: name, type, members: [] };
}

async function checkFile(name: string, older: BigIntStats | undefined, rules: OutputRules): Promise<Output> {
  const realPath = await behindLinks(name);
  if (rules.staysApart && (await liesInAnInput(realPath, rules.inputs)))
    refuse(name, { en: "is inside the input", zh: "位于输入目录之内" });
  const members = older ? await membersThatAre(older, rules.inputs) : [];
  if (older) {
    const head = await headOf(realPath);
    if (!rules.isEarlier(head)) {
      if (members[0])
        refuse(name, { en: `is a file of the input ${members[0].input}`, zh: `是输入 ${members[0].input} 中的文件` });
      const evidence = nameOfEvidence(realPath, head);
      if (evidence) refuse(name, { en: `is ${evidence.en}, and would be lost`, zh: `是${evidence.zh}，覆盖后将丢失` });
    }
    // Renaming would pass over a write protection.
    await access(realPath, constants.W_OK);
  }
  await access(dirname(realPath), constants.W_OK);
  return { name, realPath, type: "file", older, members };
}

/** Adding to a text loses nothing, so `>> cron.log` is fine. */
async function checkAppending(
  name: string | Localized,
  path: string,
  file: BigIntStats,
  inputs: readonly string[],
): Promise<void> {
  if (!file.isFile()) return;
  const refuseFor = ({ en, zh }: Localized): never => {
    throw new BundleError(name, {
      en: `leads into ${en}; redirect it to another file`,
      zh: `指向了${zh}；请重定向到其他文件`,
    });
  };
  if (await isAnInput(file, inputs))
    refuseFor(
      file.size > 0
        ? { en: "an input", zh: "一个输入文件" }
        : { en: "an input, which the shell has emptied", zh: "一个输入文件，且 shell 已将其清空" },
    );
  if (file.size === 0n) return;
  const [member] = await membersThatAre(file, inputs);
  if (member)
    refuseFor({ en: `${member.name} of the input ${member.input}`, zh: `输入 ${member.input} 中的 ${member.name}` });
  const binary = await headOf(path).then(nameOfBinary, () => undefined);
  if (binary) refuseFor(binary);
}

/** Also behind a link to a file that does not exist yet. */
export async function behindLinks(path: string): Promise<string> {
  const folder = await realpath(dirname(path));
  const target = await readlink(path).catch(() => undefined);
  if (target === undefined) return join(folder, basename(path));
  return behindLinks(isAbsolute(target) ? target : `${folder}/${target}`);
}

export function refuse(name: string, { en, zh }: Localized): never {
  throw new BundleError(name, { en: `${en}; choose another --output`, zh: `${zh}；请换一个 --output` });
}
