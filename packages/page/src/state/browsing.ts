import { effect, signal } from "@preact/signals";
import { useLayoutEffect, useState } from "preact/hooks";
import type { AnswerOf, Method, Outcome, Progress, RequestOf, Source } from "../protocol.ts";
import { Remote } from "../remote.ts";
import { report } from "./analysis.ts";
import { areSame } from "./inputs.ts";

const ASK_AGAIN_MS = 150;
const ANSWERS_KEPT = 50;
const CANCELLED: Outcome<never> = { failure: { kind: "cancelled" } };

/** The worker that holds the report's inputs open. It starts with the first question. */
class Session {
  readonly progress = signal<Progress | undefined>(undefined);
  /** With an answer at hand, going back shows a view at once, and so at its old place. */
  readonly answers = new Map<string, Outcome<unknown>>();
  stops = 0;
  #remote: Remote | undefined;
  #opening: Promise<Outcome<null>> | undefined;

  constructor(readonly sources: Source[]) {}

  async ask<Name extends Method>(method: Name, request: RequestOf<Name>): Promise<Outcome<AnswerOf<Name>>> {
    const remote = (this.#remote ??= new Remote());
    const onProgress = (progress: Progress) => (this.progress.value = progress);
    this.#opening ??= remote.call("open", { sources: this.sources }, onProgress);
    const { failure } = await this.#opening;
    this.progress.value = undefined;
    return failure ? { failure } : remote.call(method, request);
  }

  /** Even a search that would never end stops. The next question opens the inputs again. */
  readonly stop = (): void => {
    this.stops++;
    this.#remote?.stop();
    this.#remote = this.#opening = undefined;
  };
}

export const session = signal(new Session([]));

export function followReport(): void {
  effect(() => {
    const sources = report.value?.basis.sources ?? [];
    if (areSame(sources, session.peek().sources)) return;
    session.peek().stop();
    session.value = new Session(sources);
  });
}

/** Asks, and asks again while the answer says that it is not complete. Until the first, the last question's stays. */
export function useAnswer<Name extends Method>(
  method: Name,
  request: RequestOf<Name>,
): Outcome<AnswerOf<Name>> | undefined {
  const asked = session.value;
  const key = JSON.stringify([method, request]);
  const [latest, setLatest] = useState<Outcome<AnswerOf<Name>>>();
  useLayoutEffect(() => {
    let isWanted = true;
    const { stops } = asked;
    const ask = async () => {
      if (!isWanted) return;
      const known = asked.stops === stops ? asked.answers.get(key) : CANCELLED;
      const outcome = (known as typeof latest) ?? (await asked.ask(method, request));
      // Even an answer to an earlier question is shown, or a dragged scroll bar would outrun them all.
      if (isPartial(outcome.answer)) setTimeout(() => void ask(), ASK_AGAIN_MS);
      // Scrolling would push out all other answers.
      else if (!outcome.failure && method !== "lines") remember(asked.answers, key, outcome);
      setLatest(outcome);
    };
    void ask();
    return () => (isWanted = false);
  }, [asked, key]);
  return (asked.answers.get(key) as typeof latest) ?? latest;
}

function isPartial(answer: unknown): boolean {
  return typeof answer === "object" && answer !== null && "isComplete" in answer && !answer.isComplete;
}

function remember(answers: Map<string, Outcome<unknown>>, key: string, outcome: Outcome<unknown>): void {
  answers.set(key, outcome);
  const [oldest = ""] = answers.keys();
  if (answers.size > ANSWERS_KEPT) answers.delete(oldest);
}
