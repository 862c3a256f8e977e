import { expect, test } from "vitest";
import { PAGE } from "../../support/browser.ts";
import { crashing, file, openDesk, soon } from "../desk.ts";

const MARKUP = "<img src=x onerror=alert(1)>";
const SECRET = "Tr0ub4dor-Xq7";

test("shows a bundle's markup as text and masks its secrets, in every view", async () => {
  const pod = {
    apiVersion: "v1",
    kind: "Pod",
    metadata: { name: "web-0", namespace: "shop" },
    status: { phase: "Running", message: MARKUP },
    spec: { containers: [{ name: "app", env: [{ name: "DB_PASSWORD", value: SECRET }] }] },
  };
  const desk = await openDesk();
  const expectHarmless = async (selector) => {
    await soon(async () => (await desk.texts(selector)).join()).toContain(MARKUP);
    expect(await desk.page.locator("body").textContent()).not.toMatch(new RegExp(`${SECRET}|\u202e`));
    expect(await desk.page.locator("img").count()).toBe(0);
  };
  await desk.drop(
    file(`${MARKUP}\u202e.txt`, `${MARKUP}\u202e password=${SECRET}\n${crashing("web-0")}`),
    file("pod.json", JSON.stringify(pod, null, 2)),
  );
  await desk.page.locator(".finding").waitFor();
  await expectHarmless(".report");
  await desk.tab("Objects");
  await desk.link("web-0").click();
  await expectHarmless("pre.text");
  await desk.link("YAML").click();
  await expectHarmless("pre.text");
  await desk.tab("Files");
  await desk.link(MARKUP).click();
  await expectHarmless(".row");
  await desk.tab("Search");
  await desk.page.getByRole("searchbox").fill("onerror");
  await desk.press("Enter");
  await expectHarmless(".hits");
  await desk.page.getByRole("searchbox").fill(SECRET);
  await desk.press("Enter");
  await soon(() => desk.texts("main [role=status]")).toEqual(["Not found."]);

  // These are what a browser writes to its history.
  expect([desk.page.url(), await desk.page.title()]).toEqual([PAGE, "ksbundle"]);
  expect(await desk.page.evaluate("history.state")).toBeTypeOf("number");
});

test("has a policy that forbids every connection", async () => {
  const { page, trouble } = await openDesk();
  const policy = await page.locator("meta[http-equiv]").getAttribute("content");
  expect(policy).toMatch(/^default-src 'none'; connect-src 'none'; script-src 'sha256-[^']+' 'wasm-unsafe-eval';/);
  expect(await page.evaluate(() => fetch("data:,x").catch(() => "refused"))).toBe("refused");
  await soon(() => trouble.join()).toContain("Content Security Policy");
  page.context().removeAllListeners("console");
  trouble.length = 0;
});
