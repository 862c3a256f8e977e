import { cpSync, readFileSync, rmSync, truncateSync } from "node:fs";
import { basename, join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { scratch, tgzOf } from "../../support/cli.ts";
import { cliReport, crashing, file, NFS, openDesk, soon } from "../desk.ts";

const subjectsIn = ({ findings }) => findings.flatMap(({ subjects }) => subjects.map(({ name }) => name));

test("takes a second paste as a second input, which can be unticked, removed or cleared", async () => {
  const desk = await openDesk();
  await desk.paste(crashing("web-0"));
  await desk.paste(crashing("api-0"));
  expect(await desk.listed()).toEqual(["pasted.txt", "pasted (2).txt"]);
  expect(subjectsIn(await desk.report()).sort()).toEqual(["api-0", "web-0"]);

  await desk.page.getByRole("checkbox").first().uncheck();
  expect(subjectsIn(await desk.report())).toEqual(["api-0"]);
  await desk.page.getByRole("checkbox").first().check();
  await desk.button("Remove pasted (2).txt").click();
  expect(subjectsIn(await desk.report())).toEqual(["web-0"]);

  await desk.button("Clear all").click();
  expect(await desk.page.locator("#text").inputValue()).toBe("");
  expect(await desk.page.locator(".finding, .chip").count()).toBe(0);
});

test("reads a chosen folder, and loses no file of a dropped one without saying so", async () => {
  const desk = await openDesk();
  await desk.page.setInputFiles("#folder", NFS);
  expect(await desk.analyzed()).toEqual([basename(NFS)]);
  await desk.button("Clear all").click();
  await desk.drop(scratch({ "pods.txt": crashing("web-0"), "10:30.txt": crashing("api-0") }));
  const [{ files }] = (await desk.report()).coverage.inputs;
  expect((await desk.texts(".notice")).join().includes("hides files")).toBe(files < 2);
});

test("keeps the report and the inputs when the work is cancelled", async () => {
  const line = "Mar 23 10:27:46 node-a kubelet[7]: E0323 10:27:46.000000 7 sync.go:1] an error of no known kind\n";
  const endless = file("kubelet.log.gz", Buffer.concat(Array(500).fill(gzipSync(line.repeat(100_000)))));
  const desk = await openDesk();
  await desk.paste(crashing("web-0"));
  const before = await desk.report();
  await desk.drop(endless);
  await desk.page.locator(".working", { hasText: "kubelet.log" }).waitFor();
  await desk.button("Cancel").click();
  expect(await desk.alert()).toMatch(/still the one from before.*Cancelled/s);
  await soon(() => desk.page.workers().length).toBe(0);
  expect(await desk.listed()).toEqual(["pasted.txt", "kubelet.log.gz"]);
  expect(await desk.report()).toEqual(before);
  await desk.button("Remove kubelet.log.gz").click();
  expect(await desk.texts(".notice")).toEqual([]);
});

test("sets a refused file aside, and analyzes those that came with it", async () => {
  const nested = Array.from({ length: 10 }).reduce((bytes) => gzipSync(bytes), Buffer.from("text\n"));
  const desk = await openDesk();
  await desk.paste(crashing("web-0"));
  await desk.drop(file("nested.gz", nested), file("pods.txt", crashing("api-0")));
  expect(await desk.alert()).toMatch(/nested.gz is left out of the report.*--max-nesting/s);
  expect(await desk.analyzed()).toEqual(["pasted.txt", "pods.txt"]);
  await desk.button("中文").click();
  expect(await desk.alert()).toMatch(/nested.gz 未纳入报告.*nested.gz：/s);
});

test("keeps another cluster out of the report, and offers to analyze it alone", async () => {
  const cluster = (uid) => {
    const namespace = { apiVersion: "v1", kind: "Namespace", metadata: { name: "kube-system", uid } };
    const folder = scratch({ "kubectl_get_ns_-o_json.json": JSON.stringify(namespace, null, 2) });
    return file(`${uid}.tgz`, tgzOf(folder));
  };
  const desk = await openDesk();
  await desk.drop(cluster("west"));
  await desk.report();
  await desk.drop(cluster("east"));
  expect(await desk.alert()).toContain("east.tgz is left out of the report");
  expect(await desk.analyzed()).toEqual(["west.tgz"]);
  await desk.button("Analyze it alone").click();
  expect(await desk.analyzed()).toEqual(["east.tgz"]);
});

test("starts in the browser's language, and changes it after the files have gone", async () => {
  const folder = join(scratch(), basename(NFS));
  cpSync(NFS, folder, { recursive: true });
  const desk = await openDesk({ locale: "zh-CN" });
  await desk.page.setInputFiles("#folder", folder);
  expect(await desk.report()).toEqual(cliReport([NFS], "--lang", "zh"));
  rmSync(folder, { recursive: true });
  await desk.button("English").click();
  expect(await desk.report()).toEqual(cliReport([NFS]));
  await desk.tab("Files");
  await desk.link("kubectl_version.txt").click();
  await soon(() => desk.texts(".row")).toEqual(
    readFileSync(join(NFS, "kubectl_version.txt"), "utf8").trimEnd().split("\n"),
  );
});

test("keeps the report of an input that was too large to copy and has gone", async () => {
  const folder = scratch({ "pods.txt": crashing("web-0"), core: Buffer.from("7f454c46020101", "hex") });
  truncateSync(join(folder, "core"), 300 * 1024 ** 2);
  const desk = await openDesk();
  await desk.page.setInputFiles("#folder", folder);
  const before = await desk.report();
  for (const name of ["pods.txt", "core"]) rmSync(join(folder, name));
  await desk.button("中文").click();
  expect(await desk.alert()).toContain("浏览器无法读取");
  expect(await desk.report()).toEqual(before);
  expect(await desk.page.getByRole("checkbox").isChecked()).toBe(true);
});
