import glob from "fast-glob";
import { zipSync } from "fflate";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { ksbundle, ROOT, tgzOf } from "../../support/cli.ts";
import { cliReport, crashing, file, lab, NFS, openDesk, soon } from "../desk.ts";

const filesOf = (folder) =>
  Object.fromEntries(glob.sync("**", { cwd: folder }).map((path) => [path, readFileSync(join(folder, path))]));

async function expectReportOfCli(paths) {
  const desk = await openDesk();
  await desk.drop(...paths);
  const report = cliReport(paths);
  expect(await desk.report()).toEqual(report);
  expect(await desk.texts(".finding > header .id")).toEqual(report.findings.map(({ signature }) => signature));
  return report;
}

test.each([
  ["three hosts' bundles", () => lab("ten-faults", "master2", "node1", "node2")],
  ["a folder", () => [join(ROOT, "bundles/master-down")]],
  ["a zip", () => [file("site.zip", zipSync(filesOf(NFS)))]],
  ["an xz", () => [file("site.tar.xz", execFileSync("tar", ["-cJf", "-", "-C", NFS, "."]))]],
])("gives the command's report of %s", async (_, makeInputs) => {
  expect((await expectReportOfCli(makeInputs())).verdict).toBe("problems");
});

test.each([
  ["an empty file", () => ""],
  ["a picture", () => Buffer.from("89504e470d0a1a0a0000000d49484452", "hex")],
  ["a cut archive", () => tgzOf(NFS).subarray(0, 60)],
])("does not call %s healthy", async (_, content) => {
  expect((await expectReportOfCli([file("input", content())])).verdict).toBe("inconclusive");
});

test("finds a flipped bit that only the checksum shows, as the command does", async () => {
  const stored = gzipSync(gunzipSync(readFileSync(lab("healthy-after-outage", "master1")[0])), { level: 0 });
  stored[stored.indexOf("127.0.0.1")] ^= 2;
  const { verdict, coverage } = await expectReportOfCli([file("flipped.tgz", stored)]);
  expect(verdict).toBe("inconclusive");
  expect(coverage.gaps).toContainEqual(expect.objectContaining({ reason: "corrupt" }));
});

test("saves the command's HTML and Markdown under telling names, and the collector", async () => {
  const desk = await openDesk();
  const [bundle] = lab("haproxy-single-backend", "master2");
  await desk.drop(bundle);
  const printed = (format) =>
    ksbundle(["analyze", "master2.tgz", "--format", format], { cwd: join(bundle, "..") }).stdout;
  const { findings, collectedAt } = await desk.report();
  const [day, hour, minute] = [collectedAt.slice(0, 10).replaceAll("-", ""), ...collectedAt.slice(11).split(":")];
  const name = `ksbundle-master2-${day}-${hour}${minute}-${findings[0].signature}-en`;
  expect(await desk.save("HTML")).toMatchObject({ name: `${name}.html`, text: printed("html") });
  expect(await desk.save("Markdown")).toMatchObject({ name: `${name}.md`, text: printed("markdown") });
  const text = readFileSync(join(ROOT, "dist/ksbundle-collect.sh"), "utf8");
  expect(await desk.save("Save the collector")).toMatchObject({ name: "ksbundle-collect.sh", text });
});

test("is usable by keyboard alone, copying a command too", async () => {
  const desk = await openDesk();
  const tabTo = async (selector) => {
    for (let presses = 0; (await desk.page.locator(`${selector}:focus`).count()) === 0; presses++) {
      expect(presses).toBeLessThan(60);
      await desk.press("Tab");
    }
  };
  await tabTo("#text");
  await desk.press("Control+Enter");
  expect(await desk.alert()).toContain("Paste some text first.");
  await desk.page.keyboard.insertText(crashing("web-0"));
  await desk.press("Control+Enter");
  await desk.page.locator(".finding").waitFor();
  expect(await desk.page.locator(".copyable button").count()).toBe(await desk.page.locator("pre.command").count());
  await tabTo(".finding button.copy");
  await desk.press("Enter");
  await soon(() => desk.page.locator(":focus").textContent()).toBe("Copied");
  await desk.button("Paste text").press("Enter");
  await desk.page.locator("#text:focus").press("Control+V");
  const [{ command }] = (await desk.report()).findings[0].checks;
  expect(await desk.page.locator("#text").inputValue()).toBe(command);
});

test("copies where the browser offers no clipboard, as over plain HTTP", async () => {
  const desk = await openDesk();
  await desk.page.evaluate(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
  await desk.button("Copy").press("Enter");
  await desk.button("Copied").waitFor();
  await desk.page.locator("#text").press("Control+V");
  expect(await desk.page.locator("#text").inputValue()).toBe(
    "sudo sh ksbundle-collect.sh --hosts auto --output bundle.tgz",
  );
});

const PACK = `formatVersion: 1
id: billing.licence-expired
severity: critical
scope: object
match: [{ all: ["licence check failed"], confidence: confirmed }]
title: { en: The licence has expired, zh: 许可证已过期 }
cause: { en: It has ended., zh: 已到期。 }
checks: [{ text: { en: Read the end date., zh: 查看到期日期。 } }]
fixes: [{ text: { en: Renew it., zh: 续期。 } }]
examples:
  fires: ["E0301 08:00:01.000000 1 main.go:40] licence check failed"]
  quiet: ["I0301 08:00:01.000000 1 main.go:44] licence check passed"]
`;

test("loads a pack, dropped or chosen, and sets a broken one aside", async () => {
  const desk = await openDesk();
  await desk.paste("E0301 08:00:01.000000 1 main.go:40] licence check failed\n");
  await desk.drop(file("billing.yaml", PACK));
  await soon(() => desk.texts(".finding > header .id")).toEqual(["billing.licence-expired"]);
  await desk.page.setInputFiles("#packs", file("broken.yaml", PACK.replace("critical", "grave")));
  expect(await desk.alert()).toContain("broken.yaml:3:");
  expect(await desk.analyzed()).toEqual(["pasted.txt"]);
  await desk.button("Remove billing.yaml").click();
  await soon(() => desk.texts(".finding > header .id")).not.toContain("billing.licence-expired");
});
