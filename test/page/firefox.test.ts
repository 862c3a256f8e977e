// Playwright needs BiDi commands that Firefox ESR lacks, so this one test is Puppeteer's.
import { launch } from "puppeteer-core";
import { expect, onTestFinished, test } from "vitest";
import { FIREFOX, PAGE } from "../support/browser.ts";
import { cliReport, lab, soon } from "./desk.ts";

const OFFLINE = {
  "network.dns.disabled": true,
  "network.proxy.type": 0,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
};

if (!FIREFOX)
  process.stderr.write("Skipping the page's test in Firefox: none is on PATH. Install it, or set FIREFOX.\n");

test.skipIf(!FIREFOX)(
  "the page in Firefox analyzes bundles, copies, and leads to a cited line and back",
  async () => {
    const browser = await launch({
      browser: "firefox",
      executablePath: FIREFOX,
      extraPrefsFirefox: OFFLINE,
      timeout: 0,
    });
    onTestFinished(() => browser.close());
    const page = await browser.newPage();
    const errors = [];
    page.on("pageerror", (error) => errors.push(String(error)));
    const texts = (selector) =>
      page.$$eval(selector, (all) => all.filter((each) => each.checkVisibility()).map((each) => each.textContent));
    const press = (selector) => page.focus(selector).then(() => page.keyboard.press("Enter"));
    await page.goto(PAGE, { timeout: 0 });

    const bundles = lab("etcd-quorum-lost", "master1", "master2");
    const { findings } = cliReport(bundles);
    const ids = findings.map(({ signature }) => signature);
    await (await page.$("#files")).uploadFile(...bundles);
    await soon(() => texts(".finding > header .id")).toEqual(ids);
    await press(".finding .fields > .checks button.copy:not(.effect *)");
    await soon(() => texts(":focus")).toEqual(["Copied"]);

    await press(".finding .quote a");
    await soon(() => texts(".row.chosen")).toEqual([findings[0].evidence[0].text.split("\n")[0]]);
    await page.evaluate("history.back()");
    await soon(() => texts(".finding > header .id")).toEqual(ids);
    expect(errors).toEqual([]);
  },
  300_000,
);
