import type { Problem } from "@ksbundle/bundle";
import type { LeftOut } from "@ksbundle/matcher";
import type { Language, Localized } from "@ksbundle/text";
import { ARCHIVE } from "../../triage/roots.ts";
import { JobFailure } from "./pool.ts";

const NOT_EVIDENCE = { en: "no command output or log was recognised in it", zh: "其中没有可识别的命令输出或日志" };
const NO_ARCHIVE = {
  en: "it is named as an archive, but is none; ask for it again",
  zh: "文件名像压缩包，内容却不是；请对方重新发送",
};

/** The inputs that get no report, each with its cause. */
export class LeftOutInputs {
  readonly failed: LeftOut[] = [];
  readonly skipped: LeftOut[] = [];

  constructor(private readonly language: Language) {}

  /** A job that fails is listed. A file that cannot be written ends the run. */
  async attempt<Result>(input: string, work: () => Promise<Result>): Promise<Result | undefined> {
    try {
      return await work();
    } catch (error) {
      if (!(error instanceof JobFailure)) throw error;
      this.add("failed", input, error.localized);
      return undefined;
    }
  }

  /** A picture is junk. An archive that gives nothing was meant to give something. */
  addEmpty(input: string, problems: readonly Problem[]): void {
    const damage = problems.find(({ reason }) => ["truncated", "corrupt", "limit", "unreadable"].includes(reason));
    const { reason, path, detail = NOT_EVIDENCE } = damage ?? problems[0] ?? {};
    if (!ARCHIVE.test(input)) this.add(damage ? "failed" : "skipped", input, detail);
    else if (reason !== "binary") this.add("failed", input, detail);
    else this.add("failed", input, path ? NOT_EVIDENCE : NO_ARCHIVE);
  }

  add(list: "failed" | "skipped", input: string, cause: Localized): void {
    const text = cause[this.language];
    // An error begins with its input's name.
    this[list].push({ input, cause: text.startsWith(input) ? text.slice(input.length).replace(/^[:：] ?/, "") : text });
  }
}
