const WORK_MS = 25;

/** Takes a stream's items while the worker goes on answering, so that the page can show what has come so far. */
export class Background<Item> {
  isComplete = false;
  #error: Error | undefined;
  #isStopped = false;

  /** `take` says whether it wants more. */
  constructor(items: AsyncIterable<Item>, take: (item: Item) => boolean) {
    this.#run(items, take)
      .catch((error: unknown) => (this.#error = error as Error))
      .finally(() => (this.isComplete = true));
  }

  stop(): void {
    this.#isStopped = true;
  }

  throwIfFailed(): void {
    if (this.#error) throw this.#error;
  }

  async #run(items: AsyncIterable<Item>, take: (item: Item) => boolean): Promise<void> {
    let restAt = Date.now() + WORK_MS;
    for await (const item of items) {
      if (this.#isStopped || !take(item)) return;
      if (Date.now() < restAt) continue;
      await rest();
      restAt = Date.now() + WORK_MS;
    }
  }
}

/** Lets the messages that wait be handled. A timer would idle for 4 ms. */
function rest(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => (port1.onmessage = resolve)).finally(() => {
    port1.close();
  });
}
