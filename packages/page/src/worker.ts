import "./older-browsers.ts";
import { analyzeInputs, type Progress } from "@ksbundle/analyzer";
import { BundleError } from "@ksbundle/bundle";
import { openSource, sizeOf } from "./open-source.ts";
import type { Job, Reply } from "./protocol.ts";

const PROGRESS_EVERY_MS = 100;

function reply(message: Reply): void {
  postMessage(message);
}

async function analyze({ sources, language }: Job): Promise<void> {
  const total = sources.reduce((sum, source) => sum + sizeOf(source), 0);
  let read = 0;
  let nextReply = 0;
  const inputs = sources.map((source) => openSource(source, (bytes) => (read += bytes)));
  const onProgress = (progress: Progress) => {
    if (Date.now() < nextReply) return;
    nextReply = Date.now() + PROGRESS_EVERY_MS;
    reply({ type: "progress", progress, fraction: Math.min(1, read / Math.max(total, 1)) });
  };
  try {
    reply({ type: "report", report: await analyzeInputs(inputs, { language, onProgress }) });
  } catch (error) {
    reply(
      error instanceof BundleError
        ? { type: "refused", message: error.message }
        : { type: "fault", message: String(error) },
    );
  }
}

addEventListener("message", ({ data }: MessageEvent<Job>) => void analyze(data));
