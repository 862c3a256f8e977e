import { expect, test } from "vitest";
import { file, openDesk, soon } from "../desk.ts";

test("reaches each line of a log that is taller than any element may be", async () => {
  const count = 2_000_000;
  const filled = new Map([1, 1_234_567, count].map((line) => [line, `needle ${line}`]));
  const text = Array.from({ length: count }, (_, index) => `${filled.get(index + 1) ?? ""}\n`).join("");
  const desk = await openDesk();
  const { page } = desk;
  const topLine = async () => Number(await page.locator(".line-number").first().getAttribute("data-number"));
  await desk.drop(file("kubectl_logs_web-0.txt", text));
  await desk.tab("Files");
  await desk.link("kubectl_logs_web-0.txt").click();
  await soon(() => desk.texts(".extent")).toEqual(["2,000,000 lines · secrets masked"]);
  expect(await page.locator(".row").count()).toBeLessThan(50);

  await page.locator(".scroller").evaluate((box) => (box.scrollTop = box.scrollHeight));
  await soon(() => desk.texts(".row")).toContain("needle 2000000");
  await page.locator(".scroller").press("Home");
  await soon(topLine).toBe(1);

  await page.getByLabel("Find in this file").fill("needle 12");
  await desk.press("Enter");
  await soon(() => desk.texts(".row.chosen")).toEqual(["needle 1234567"]);
  const top = await topLine();
  await page.locator(".scroller").hover();
  await page.mouse.wheel(0, 100);
  await soon(topLine).toBe(top + 5);
  await page.locator(".scroller").press("ArrowUp");
  await soon(topLine).toBe(top + 4);

  await desk.tab("Report");
  await page.goBack();
  await soon(topLine).toBe(top + 4);
  await page.getByLabel("Go to line").fill("1");
  await desk.press("Enter");
  await soon(() => desk.texts(".row.chosen")).toEqual(["needle 1"]);
});

test("says where it cuts a long line, and shows the whole of the chosen one", async () => {
  const line = `${"word ".repeat(600)}the reason`;
  const desk = await openDesk();
  await desk.paste(`${line}\n`);
  await desk.tab("Files");
  await desk.link("pasted.txt").click();
  await soon(() => desk.texts(".row .help")).toEqual([" … and 1,010 more characters"]);
  await desk.page.locator(".line-number").click();
  await soon(() => desk.texts(".whole-line samp")).toEqual([line]);
});
