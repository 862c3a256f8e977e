// Each file in jobs/ tests one job of the page. They run from here, so that one browser serves them all.
import { afterAll, describe } from "vitest";
import { CHROMIUM } from "../support/browser.ts";
import { closeBrowser } from "./desk.ts";

const JOBS = ["analyzing", "inputs", "browsing", "viewer", "comparing", "redacting", "safety"];

if (!CHROMIUM) {
  process.stderr.write("Skipping the page's tests: no Chromium or Chrome is on PATH. Install one, or set CHROMIUM.\n");
}

afterAll(closeBrowser);
describe.skipIf(!CHROMIUM).each(JOBS)("the page in Chromium: %s", async (job) => {
  await import(`./jobs/${job}.ts`);
});
