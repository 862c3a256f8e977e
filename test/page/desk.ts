import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { drop, launchChromium, PAGE } from "../support/browser.ts";
import { reportOf, ROOT, scratch } from "../support/cli.ts";

export const NFS = join(ROOT, "bundles/nfs-helper-missing");
export const lab = (scenario, ...hosts) => hosts.map((host) => join(ROOT, `bundles/lab/${scenario}/${host}.tgz`));
export const file = (name, content) => join(scratch({ [name]: content }), name);
export const crashing = (pod) =>
  `NAME    READY   STATUS             RESTARTS   AGE\n${pod}   0/1     CrashLoopBackOff   41         3h\n`;

/** A browser knows a file's name, but not its folder. */
export const cliReport = (paths, ...flags) =>
  reportOf([...paths.map((path) => basename(path)), ...flags], { cwd: join(paths[0], "..") });

/** What the page shows, once it shows it. */
export const soon = (read) => expect.poll(read, { timeout: 60_000 });

let launched;
export const closeBrowser = async () => (await launched)?.close();

/** Opens the page from disk. The test fails at any request, script error or breach of the page's policy. */
export async function openDesk(options = {}) {
  const context = await (await (launched ??= launchChromium())).newContext({ locale: "en-GB", ...options });
  context.setDefaultTimeout(60_000);
  const desk = new Desk(await context.newPage());
  context.on("request", (request) => {
    if (request.url() !== PAGE && !request.url().startsWith("blob:")) desk.trouble.push(`request: ${request.url()}`);
  });
  context.on("weberror", (error) => desk.trouble.push(String(error.error())));
  context.on("console", (message) => message.type() === "error" && desk.trouble.push(message.text()));
  onTestFinished(async () => {
    await context.close();
    expect(desk.trouble).toEqual([]);
  });
  await desk.page.goto(PAGE);
  return desk;
}

/** What somebody does at the page. */
class Desk {
  trouble = [];

  constructor(readonly page) {}

  button = (name) => this.page.getByRole("button", { name, exact: true });
  link = (name) => this.page.getByRole("link", { name }).first();
  tab = (name) => this.page.locator(".masthead").getByRole("link", { name }).click();
  texts = (selector) => this.page.locator(`${selector}:visible`).allTextContents();
  alert = () => this.page.getByRole("alert").first().innerText();
  listed = () => this.texts(".chip .name");

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** Returns when they are in the list. */
  async drop(...paths) {
    const before = await this.page.locator(".chip").count();
    await drop(this.page, ...paths);
    await this.page.locator(".chip").nth(before).waitFor();
  }

  async paste(text) {
    if ((await this.page.locator("#text").count()) === 0) await this.button("Paste text").click();
    await this.page.locator("#text").fill(text);
    await this.button("Analyze the text").click();
  }

  /** No work is under way. */
  idle = () => this.page.locator(".working").first().waitFor({ state: "detached" });

  async download(act) {
    const [saved] = await Promise.all([this.page.waitForEvent("download"), act()]);
    const path = await saved.path();
    return { name: saved.suggestedFilename(), path, text: readFileSync(path, "utf8") };
  }

  async save(button) {
    await this.idle();
    return this.download(() => this.button(button).click());
  }

  report = async () => JSON.parse((await this.save("JSON")).text);
  analyzed = async () => (await this.report()).coverage.inputs.map(({ name }) => name);
}
