import { batch, signal } from "@preact/signals";
import type { AnswerOf, Failure, Method, Outcome, Progress, RequestOf } from "../protocol.ts";
import { Remote } from "../remote.ts";

/** A long job that can be cancelled. Each run has a worker of its own, and ends the run before it. */
export class Task<Name extends Method> {
  readonly isRunning = signal(false);
  readonly progress = signal<Progress | undefined>(undefined);
  /** Of the last run. */
  readonly failure = signal<Failure | undefined>(undefined);
  #remote: Remote | undefined;

  constructor(private readonly method: Name) {}

  /** `onEnd` is not called if a later run takes this one's place. */
  run(request: RequestOf<Name>, onEnd: (outcome: Outcome<AnswerOf<Name>>) => void): void {
    this.reset();
    const remote = (this.#remote = new Remote());
    this.isRunning.value = true;
    const onProgress = (progress: Progress) => (this.progress.value = progress);
    void remote.call(this.method, request, onProgress).then((outcome) => {
      if (this.#remote !== remote) return;
      batch(() => {
        this.reset();
        this.failure.value = outcome.failure;
        onEnd(outcome);
      });
    });
  }

  readonly cancel = (): void => {
    this.#remote?.stop();
  };

  reset(): void {
    this.cancel();
    this.#remote = undefined;
    this.isRunning.value = false;
    this.progress.value = this.failure.value = undefined;
  }
}
