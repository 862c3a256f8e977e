import { expect, test } from "vitest";
import { ksbundle, scratch } from "../../support/cli.ts";
import { crashing, lab, openDesk, soon } from "../desk.ts";

const TEN_FAULTS = lab("ten-faults", "master2", "node1", "node2");
const printed = (...words) => ksbundle([...words, ...TEN_FAULTS.flatMap((path) => ["--bundle", path])]).stdout;

test("leads from a finding to its object and its cited line, and back to where one was", async () => {
  const desk = await openDesk();
  const { page } = desk;
  await desk.drop(...TEN_FAULTS);
  const { findings } = await desk.report();
  const index = findings.findIndex(({ signature }) => signature === "image.invalid-name");
  const { subjects, evidence } = findings[index];
  const card = page.locator(`#finding-${index + 1}`);
  const subject = card.getByRole("link", { name: subjects[0].name }).first();
  await subject.scrollIntoViewIfNeeded();
  const scrolled = await page.evaluate("scrollY");

  await subject.click();
  await soon(() => desk.texts("pre.text")).toEqual([printed("describe", "pod", subjects[0].name)]);
  await desk.link(/^Events/).click();
  await soon(() => desk.texts(".grid td")).toContain("InspectFailed");
  await page.goBack();
  await page.locator("pre.text").waitFor();
  await page.goBack();
  await soon(() => page.evaluate("scrollY")).toBe(scrolled);
  expect(await page.locator(":focus").textContent()).toContain(subjects[0].name);
  await page.goForward();
  await page.locator("pre.text").waitFor();
  await page.goBack();

  await card
    .getByRole("link", { name: `${evidence[0].file}:${evidence[0].line}` })
    .first()
    .click();
  await soon(() => desk.texts(".row.chosen")).toEqual([evidence[0].text]);
  expect(await page.locator(".chosen .line-number").getAttribute("data-number")).toBe(String(evidence[0].line));
});

test("lists objects, and hosts' journals, units and files", async () => {
  const desk = await openDesk();
  await desk.drop(...TEN_FAULTS);
  await desk.tab("Objects");
  await soon(async () => (await desk.texts(".grid a")).sort()).toEqual(
    printed("get", "pods", "-A", "-o", "name").trim().replaceAll("pod/", "").split("\n").sort(),
  );
  await desk.page.getByRole("searchbox").fill("team-a invalid");
  await soon(() => desk.texts(".unwell td:first-child")).toEqual(["team-a"]);
  await desk.page.locator(".grid a").click();
  await desk.link("node2").click();
  await desk.link("Its host").click();

  await desk.page.locator(".unit summary", { hasText: "kubelet" }).click();
  expect((await desk.texts("pre.text"))[0]).toContain("kubelet.service");
  await desk.page.locator(".pills").getByRole("link", { name: "kubelet" }).click();
  const lastLine = printed("journal", "kubelet", "--host", "node2").trimEnd().split("\n").at(-1);
  await soon(async () => (await desk.texts(".row")).at(-1)).toBe(lastLine);
  await desk.page.goBack();
  await desk.link("etc/hosts").click();
  await soon(async () => (await desk.texts(".row")).join()).toContain("localhost");
});

test("shows a pod's logs, of its previous run too, and searches every file", async () => {
  const desk = await openDesk();
  const retries = Array.from({ length: 30 }, (_, index) => `dial db: timeout ${index + 1}\n`).join("");
  await desk.page.setInputFiles(
    "#folder",
    scratch({
      "kubectl_get_pods_-n_shop.txt": crashing("web-0"),
      "kubectl_logs_web-0_-n_shop_-c_app.txt": "starting\ndial db: Timeout\n",
      "kubectl_logs_web-0_-n_shop_-c_app_--previous.txt": retries,
    }),
  );
  await desk.tab("Objects");
  await desk.link("web-0").click();
  await desk.link(/^Logs/).click();
  await soon(() => desk.texts(".row")).toEqual(["starting", "dial db: Timeout"]);
  await desk.link("app (previous run)").click();
  await soon(() => desk.texts(".row")).toContain("dial db: timeout 30");

  await desk.tab("Search");
  const search = async (words) => {
    await desk.page.getByRole("searchbox").fill(words);
    await desk.press("Enter");
  };
  await search("timeout");
  await soon(() => desk.texts("main [role=status]")).toEqual(["31 lines in 2 files."]);
  expect(await desk.texts(".others")).toEqual(["10 more in this file"]);
  await desk.link("kubectl_logs_web-0_-n_shop_-c_app.txt:2").click();
  await soon(() => desk.texts(".row.chosen mark")).toEqual(["Timeout"]);
  await desk.page.goBack();
  await desk.page.getByLabel("Regular expression").check();
  await search("timeout 2\\d");
  await soon(() => desk.texts("main [role=status]")).toEqual(["10 lines in 1 file."]);
  await search("(");
  expect(await desk.alert()).toContain("no regular expression");
});
