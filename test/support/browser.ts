import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { onTestFinished } from "vitest";
import { ROOT } from "./cli.ts";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];
const PAGE = pathToFileURL(process.env.KSBUNDLE_PAGE ?? join(ROOT, "dist/ksbundle.html")).href;

export const BROWSER =
  process.env.CHROMIUM ||
  (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => NAMES.map((name) => join(folder, name)))
    .find(existsSync);

export function launch() {
  return chromium.launch({ executablePath: BROWSER, args: ["--disable-gpu", "--disable-quic"] });
}

/** Opens the page from disk. `trouble` gathers every request, script error and breach of its policy. */
export async function openPage(browser, options = {}) {
  const context = await browser.newContext({ locale: "en-GB", ...options });
  onTestFinished(() => context.close());
  context.setDefaultTimeout(60_000);
  const trouble = [];
  context.on("request", (request) => {
    if (request.url() !== PAGE && !request.url().startsWith("blob:")) trouble.push(`request: ${request.url()}`);
  });
  context.on("weberror", (error) => trouble.push(String(error.error())));
  context.on("console", (message) => message.type() === "error" && trouble.push(message.text()));
  const page = await context.newPage();
  await page.goto(PAGE);
  return { page, trouble };
}

/** Drags files and folders in from outside the browser, as a file manager does. */
export async function drop(page, ...files) {
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files, dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"]) {
    await session.send("Input.dispatchDragEvent", { type, x: 200, y: 200, data });
  }
}

/** Presses a button that saves a file. */
export async function download(page, button) {
  const [saved] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: button }).click(),
  ]);
  return { name: saved.suggestedFilename(), path: await saved.path() };
}
