import "../older-browsers.ts";
import { BrowseError } from "@ksbundle/browse";
import { SignatureError } from "@ksbundle/matcher";
import { LocalizedError, wordsOfError } from "@ksbundle/text";
import type { Call, Failure, OnProgress, Progress, Reply } from "../protocol.ts";
import { METHODS } from "./methods.ts";

const PROGRESS_EVERY_MS = 100;

function reply(message: Reply): void {
  postMessage(message);
}

/** An error that was not worded for a reader is a fault. */
function failureOf(error: unknown): Failure {
  const isRefusal = [LocalizedError, SignatureError, BrowseError].some((kind) => error instanceof kind);
  return { kind: isRefusal ? "refused" : "fault", message: wordsOfError(error) };
}

async function answer({ id, method, request }: Call): Promise<void> {
  let nextReply = 0;
  const onProgress = (progress: Progress) => {
    if (Date.now() < nextReply) return;
    nextReply = Date.now() + PROGRESS_EVERY_MS;
    reply({ id, progress });
  };
  const run = METHODS[method] as (request: unknown, onProgress: OnProgress) => unknown;
  try {
    reply({ id, outcome: { answer: await run(request, onProgress) } });
  } catch (error) {
    reply({ id, outcome: { failure: failureOf(error) } });
  }
}

addEventListener("message", ({ data }: MessageEvent<Call>) => void answer(data));
