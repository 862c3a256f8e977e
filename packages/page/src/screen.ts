import { formatSize } from "@ksbundle/bundle";
import type { Language } from "@ksbundle/matcher";
import { inert } from "@ksbundle/report";
import type { Reply } from "./protocol.ts";
import { LANGUAGE_TAGS, WORDING, type Wording } from "./wording.ts";

type Phrase = keyof Wording;

export function element<Kind extends HTMLElement>(id: string, kind: new () => Kind): Kind {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`the page lacks #${id}`);
  return found;
}

const part = (id: string) => element(id, HTMLElement);

/** What the page shows. The style sheet decides by the body's `data-state` which parts are visible. */
export class Screen {
  #language: Language = "en";

  get language(): Language {
    return this.#language;
  }

  /** Rewords every element that names its phrase in `data-say`. */
  speak(language: Language): void {
    this.#language = language;
    document.documentElement.lang = LANGUAGE_TAGS[language];
    part("language").lang = LANGUAGE_TAGS[language === "en" ? "zh" : "en"];
    for (const target of document.querySelectorAll<HTMLElement>("[data-say]")) {
      target.textContent = WORDING[language][target.dataset.say as Phrase];
    }
  }

  /** Says something, and leaves the rest of the page as it is. */
  notify(phrases: readonly Phrase[], detail = ""): void {
    const lines = phrases.map((phrase) => {
      const line = document.createElement("p");
      line.dataset.say = phrase;
      return line;
    });
    const quoted = Object.assign(document.createElement("samp"), { textContent: inert(detail) });
    part("notice").replaceChildren(...lines, ...(detail ? [quoted] : []));
    this.speak(this.#language);
  }

  showIdle(phrases: readonly Phrase[], detail?: string): void {
    this.#enter("idle");
    this.notify(phrases, detail);
    part("choose-files").focus();
  }

  showWorking(): void {
    this.#enter("working");
    element("progress", HTMLProgressElement).removeAttribute("value");
    part("current-file").textContent = "";
    part("cancel").focus();
  }

  showProgress({ progress: { file, bytes }, fraction }: Extract<Reply, { type: "progress" }>): void {
    element("progress", HTMLProgressElement).value = fraction;
    part("current-file").textContent = `${formatSize(bytes)}  ${inert(file)}`;
  }

  /** Shows the very HTML that is saved, with its own style sheet. */
  showReport(html: string): void {
    this.#enter("done");
    const report = new DOMParser().parseFromString(html, "text/html");
    part("report").replaceChildren(...report.querySelectorAll("style, main > *"));
    part("result").focus();
  }

  #enter(state: "idle" | "working" | "done"): void {
    document.body.dataset.state = state;
    part("notice").replaceChildren();
    part("report").replaceChildren();
  }
}
