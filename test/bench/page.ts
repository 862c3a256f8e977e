// Measures the built page on a 100 MB journal, in Chromium on Linux: `pnpm exec tsx test/bench/page.ts`.
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { launchChromium, PAGE } from "../support/browser.ts";
import { journals } from "./inputs.ts";

const FRAMES = 300;

const folder = mkdtempSync(join(tmpdir(), "ksbundle-bench-"));
journals(join(folder, "journal.tgz"), "*", 100e6);
const browser = await launchChromium();
const system = await browser.newBrowserCDPSession();
const page = await browser.newPage({ locale: "en", viewport: { width: 1280, height: 900 } });
page.setDefaultTimeout(600_000);

/** Of the tab's process, which its workers share. */
async function usage() {
  const { processInfo } = await system.send("SystemInfo.getProcessInfo");
  const [own] = processInfo.filter(({ type }) => type === "renderer").sort((a, b) => b.cpuTime - a.cpuTime);
  const kilobytes = Number(/VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${own.id}/status`, "utf8"))[1]);
  return { cpu: own.cpuTime, megabytes: Math.round((kilobytes * 1024) / 1e6) };
}

async function measure(label, act) {
  const [before, start] = [await usage(), performance.now()];
  const remark = (await act()) ?? "";
  const seconds = (performance.now() - start) / 1000;
  const { cpu, megabytes } = await usage();
  console.log(
    `| ${label} | ${seconds.toFixed(1)} s | ${(cpu - before.cpu).toFixed(1)} s | ${megabytes} MB | ${remark} |`,
  );
}

const tab = await page.context().newCDPSession(page);
await tab.send("Performance.enable", { timeDomain: "threadTicks" });

async function busySeconds() {
  const { metrics } = await tab.send("Performance.getMetrics");
  return metrics.find(({ name }) => name === "TaskDuration").value;
}

/** Does one `step` in each frame. It is text, since tsx would put helpers into a function that the page lacks. */
async function scroll(step) {
  const before = await busySeconds();
  const { gaps, blank } = await page.evaluate(`(async () => {
    const box = document.querySelector(".scroller"), gaps = [];
    let blank = 0, last = await new Promise(requestAnimationFrame);
    for (let frame = 0; frame < ${FRAMES}; frame++) {
      ${step};
      const now = await new Promise(requestAnimationFrame);
      gaps.push(now - last);
      last = now;
      if (box.querySelector(".row").textContent === "") blank++;
    }
    return { gaps, blank };
  })()`);
  const work = (((await busySeconds()) - before) * 1000) / FRAMES;
  const at = (share) => gaps.toSorted((left, right) => left - right)[Math.floor(share * (FRAMES - 1))].toFixed(0);
  return `${work.toFixed(1)} ms of the main thread a frame; frames: median ${at(0.5)} ms, 95% ${at(0.95)} ms, worst ${at(1)} ms; ${blank} of ${FRAMES} without text`;
}

const shown = (selector, hasText) => page.locator(selector, { hasText }).first().waitFor();
console.log("| Step | Time | Processor | Memory | |\n|---|---|---|---|---|");
await page.goto(PAGE);
await measure("Analyze", () => page.setInputFiles("#files", join(folder, "journal.tgz")).then(() => shown(".verdict")));
await measure("List the files", () => page.click(".masthead a:text('Files')").then(() => shown(".grid a")));
await measure("Show the first lines", () => page.click(".grid a").then(() => shown(".row", /\w/)));
await measure("Mask all of it", () => shown(".extent", "masked").then(() => page.textContent(".extent")));
await measure("Wheel", () => scroll(`box.dispatchEvent(new WheelEvent("wheel", { deltaY: 120, cancelable: true }))`));
await measure("Drag the scroll bar", () => scroll(`box.scrollTop = (box.scrollHeight * frame) / ${FRAMES}`));
await page.getByLabel("Find in this file").fill("no such words");
await measure("Find, in vain", () => page.keyboard.press("Enter").then(() => shown("[role=status]", "Not found")));
await browser.close();
rmSync(folder, { recursive: true });
