import { LIMIT_FLAGS } from "@ksbundle/bundle";
import type { Report } from "@ksbundle/matcher";
import { renderHtml } from "@ksbundle/report";
import { startAnalysis } from "./analysis.ts";
import type { Reply, Source } from "./protocol.ts";
import type { Screen } from "./screen.ts";

/** The inputs of the moment, the work on them, and its result. */
export class Session {
  readonly #screen: Screen;
  #sources: Source[] = [];
  #report: Report | undefined;
  #stop: (() => void) | undefined;

  constructor(screen: Screen) {
    this.#screen = screen;
  }

  get report(): Report | undefined {
    return this.#report;
  }

  /** Analyzes these, beside the earlier inputs if they are to be kept. */
  analyze(sources: readonly Source[], keepEarlier: boolean): void {
    this.#sources = withDistinctNames([...(keepEarlier ? this.#sources : []), ...sources]);
    this.#start();
  }

  /** A Report is in one language, so it is made again. */
  switchLanguage(): void {
    this.#screen.speak(this.#screen.language === "en" ? "zh" : "en");
    if (this.#sources.length > 0) this.#start();
  }

  cancel(): void {
    this.#giveUp(["cancelled"]);
  }

  #start(): void {
    this.#stop?.();
    this.#report = undefined;
    this.#screen.showWorking();
    this.#stop = startAnalysis({ sources: this.#sources, language: this.#screen.language }, (reply) => {
      this.#receive(reply).catch((error: unknown) => {
        this.#giveUp(["fault"], String(error));
      });
    });
  }

  async #receive(reply: Reply): Promise<void> {
    if (reply.type === "progress") this.#screen.showProgress(reply);
    else if (reply.type === "report") {
      this.#report = reply.report;
      this.#screen.showReport(await renderHtml(reply.report));
      if (this.#sources.some((source) => "files" in source && source.isFiltered)) this.#screen.notify(["filtered"]);
    } else {
      const isAtLimit = Object.values(LIMIT_FLAGS).some((flag) => reply.message.includes(flag));
      this.#giveUp(isAtLimit ? [reply.type, "limitsHelp"] : [reply.type], reply.message);
    }
  }

  #giveUp(...notice: Parameters<Screen["showIdle"]>): void {
    this.#stop?.();
    this.#sources = [];
    this.#report = undefined;
    this.#screen.showIdle(...notice);
  }
}

/** A browser tells only a file's own name, and each host's bundle may be called the same. */
function withDistinctNames(sources: readonly Source[]): Source[] {
  const taken = new Set<string>();
  return sources.map((source) => {
    let { name } = source;
    for (let copy = 2; taken.has(name); copy++) name = source.name.replace(/(?=\.)|$/, ` (${copy})`);
    taken.add(name);
    return { ...source, name };
  });
}
