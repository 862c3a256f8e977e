import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

export const PAGE = process.env.KSBUNDLE_PAGE
  ? pathToFileURL(process.env.KSBUNDLE_PAGE).href
  : new URL("../../dist/ksbundle.html", import.meta.url).href;

const onPath = (...names) =>
  (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .find(existsSync);

export const CHROMIUM =
  process.env.CHROMIUM || onPath("chromium", "chromium-browser", "google-chrome", "google-chrome-stable");
export const FIREFOX = process.env.FIREFOX || onPath("firefox-esr", "firefox");

/** It resolves no name, so its own services reach nothing either. */
export function launchChromium() {
  const offline = ["--disable-background-networking", "--disable-quic", "--host-resolver-rules=MAP * ~NOTFOUND"];
  return chromium.launch({ executablePath: CHROMIUM, args: ["--disable-gpu", ...offline] });
}

/** Drags files and folders into Chromium from outside, as a file manager does. */
export async function drop(page, ...files) {
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files, dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"]) {
    await session.send("Input.dispatchDragEvent", { type, x: 200, y: 200, data });
  }
}
