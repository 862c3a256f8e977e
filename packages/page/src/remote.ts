import { wordsOfError } from "@ksbundle/text";
import type { AnswerOf, Call, Failure, Method, OnProgress, Outcome, Reply, RequestOf } from "./protocol.ts";

/** The bundled text of worker/main.ts. A page that is opened from disk can start a worker only from a blob. */
declare const WORKER_SOURCE: string;

const workerUrl = URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));

interface Caller {
  settle: (outcome: Outcome<unknown>) => void;
  onProgress?: OnProgress;
}

/** A worker, as methods to call. Stopping it frees all its memory, whatever it is doing. */
export class Remote {
  readonly #worker = new Worker(workerUrl);
  readonly #callers = new Map<number, Caller>();
  #lastId = 0;
  #end: Failure | undefined;

  constructor() {
    this.#worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      const caller = this.#callers.get(data.id);
      if ("progress" in data) caller?.onProgress?.(data.progress);
      else if (this.#callers.delete(data.id)) caller?.settle(data.outcome);
    };
    this.#worker.onerror = ({ message }) => {
      this.stop({ kind: "fault", message: message ? wordsOfError(message) : undefined });
    };
  }

  call<Name extends Method>(
    method: Name,
    request: RequestOf<Name>,
    onProgress?: OnProgress,
  ): Promise<Outcome<AnswerOf<Name>>> {
    if (this.#end) return Promise.resolve({ failure: this.#end });
    const id = ++this.#lastId;
    this.#worker.postMessage({ id, method, request } satisfies Call);
    return new Promise((resolve) => this.#callers.set(id, { settle: resolve as Caller["settle"], onProgress }));
  }

  stop(failure: Failure = { kind: "cancelled" }): void {
    this.#end ??= failure;
    this.#worker.terminate();
    for (const { settle } of this.#callers.values()) settle({ failure });
    this.#callers.clear();
  }
}
