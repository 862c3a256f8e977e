import type { Job, Reply } from "./protocol.ts";

/** The bundled text of worker.ts. A page that is opened from disk can start a worker only from a blob. */
declare const WORKER_SOURCE: string;

const workerUrl = URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));

/** Starts a job in a worker of its own, which frees all its memory at the end. Returns the way to cancel it. */
export function startAnalysis(job: Job, onReply: (reply: Reply) => void): () => void {
  const worker = new Worker(workerUrl);
  const stop = () => {
    worker.onmessage = worker.onerror = null;
    worker.terminate();
  };
  const handle = (reply: Reply) => {
    if (reply.type !== "progress") stop();
    onReply(reply);
  };
  worker.onmessage = ({ data }: MessageEvent<Reply>) => {
    handle(data);
  };
  worker.onerror = ({ message }) => {
    handle({ type: "fault", message: message || "the browser did not start the worker" });
  };
  worker.postMessage(job);
  return stop;
}
