import { LocalizedError, wordsOfError, type Localized } from "@ksbundle/text";
import { once } from "node:events";
import { availableParallelism, totalmem } from "node:os";
import { getHeapStatistics } from "node:v8";
import { Worker } from "node:worker_threads";
import type { AnalyzeOptions } from "../../analyze-inputs.ts";
import type { Answer, Jobs } from "./jobs.ts";

const MIB = 2 ** 20;
const MOST_THREADS = 8;
/** What a large cluster's bundle may take. */
const THREAD_BYTES = 1024 * MIB;

/** One job has failed, and the others go on. */
export class JobFailure extends LocalizedError {}

function memory(): number {
  return Math.min(totalmem(), process.constrainedMemory() || Infinity);
}

export function defaultThreads(): number {
  return Math.max(1, Math.min(availableParallelism(), MOST_THREADS, Math.floor(memory() / THREAD_BYTES)));
}

/** Worker threads that run `script`, which must call `serveJobs`. One that dies is replaced. */
export class Pool {
  readonly #idle: (Worker | undefined)[];
  readonly #waiting: ((worker: Worker | undefined) => void)[] = [];
  readonly #started = new Set<Worker>();
  readonly #megabytes: number;

  constructor(
    private readonly script: URL,
    private readonly size: number,
    private readonly options: AnalyzeOptions,
  ) {
    this.#idle = Array.from({ length: size }, () => undefined);
    // Together they must leave the machine some room, or the kernel would end them all.
    this.#megabytes = Math.floor(Math.min(getHeapStatistics().heap_size_limit, (memory() * 0.75) / size) / MIB);
  }

  /** Rejects with a `JobFailure`. */
  async run<Name extends keyof Jobs>(
    name: Name,
    task: Parameters<Jobs[Name]>[0],
  ): Promise<Awaited<ReturnType<Jobs[Name]>>> {
    const free =
      this.#idle.length > 0
        ? this.#idle.pop()
        : await new Promise<Worker | undefined>((take) => this.#waiting.push(take));
    let worker: Worker | undefined = free ?? this.#start();
    worker.postMessage({ name, task });
    const [answer] = (await once(worker, "message").catch((error: unknown) => [
      { failure: this.#causeOfDeath(error) },
    ])) as [Answer];
    // A job that broke off may have left files open, and a decoder locked.
    if ("failure" in answer) {
      this.#started.delete(worker);
      await worker.terminate();
      worker = undefined;
    }
    const next = this.#waiting.shift();
    if (next) next(worker);
    else this.#idle.push(worker);
    if ("failure" in answer) throw new JobFailure(answer.failure);
    return answer.result as Awaited<ReturnType<Jobs[Name]>>;
  }

  /** Keeps every thread busy while results are written, and no more of them in memory than that takes. */
  async each<Item>(items: readonly Item[], work: (item: Item) => Promise<void>): Promise<void> {
    const queue = items.values();
    const lane = async () => {
      for (const item of queue) await work(item);
    };
    await Promise.all(Array.from({ length: this.size + 1 }, lane));
  }

  async close(): Promise<void> {
    await Promise.all([...this.#started].map((worker) => worker.terminate()));
  }

  #start(): Worker {
    const resourceLimits = { maxOldGenerationSizeMb: this.#megabytes };
    const worker = new Worker(this.script, { workerData: this.options, resourceLimits });
    this.#started.add(worker);
    // A thread that ends by itself must fail its job, which would otherwise wait for ever.
    worker
      .on("error", () => undefined)
      .once("exit", (code) => worker.emit("error", new Error(`a thread ended with ${code}`)));
    return worker;
  }

  #causeOfDeath(error: unknown): Localized {
    if ((error as NodeJS.ErrnoException).code !== "ERR_WORKER_OUT_OF_MEMORY") return wordsOfError(error);
    const setting = `NODE_OPTIONS=--max-old-space-size=${this.#megabytes * 2}`;
    return {
      en: `it does not fit in ${this.#megabytes} MB of memory; analyze it alone, with ${setting}`,
      zh: `${this.#megabytes} MB 内存不够用；请设置 ${setting} 后单独分析`,
    };
  }
}
