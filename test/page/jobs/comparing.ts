import { join } from "node:path";
import { expect, test } from "vitest";
import { ksbundle, scratch } from "../../support/cli.ts";
import { crashing, openDesk, soon } from "../desk.ts";

test("compares as the command does, either way round and in either language", async () => {
  const mended = "NAME    READY   STATUS    RESTARTS   AGE\nweb-0   1/1     Running   0          4h\n";
  const cwd = scratch({ "monday.txt": crashing("web-0"), "tuesday.txt": mended });
  const printed = (...words) => JSON.parse(ksbundle(["diff", ...words, "--format", "json"], { cwd }).stdout);
  const desk = await openDesk();
  await desk.drop(join(cwd, "monday.txt"), join(cwd, "tuesday.txt"));
  await desk.idle();
  await desk.tab("Compare");
  await desk.button("Compare").click();
  const { name, text } = await desk.save("JSON");
  expect(JSON.parse(text)).toEqual(printed("monday.txt", "tuesday.txt"));
  expect(JSON.parse(text).fixed).toHaveLength(1);
  expect(name).toMatch(/^ksbundle-diff-tuesday-monday-to-\d{8}-\d{4}-en\.json$/);

  await desk.page.getByRole("radiogroup", { name: "monday.txt" }).getByLabel("After").check();
  expect(await desk.button("Compare").isDisabled()).toBe(true);
  await desk.page.getByRole("radiogroup", { name: "tuesday.txt" }).getByLabel("Before").check();
  await desk.button("Compare").click();
  await desk.idle();
  await desk.button("中文").click();
  expect(await desk.report()).toEqual(printed("tuesday.txt", "monday.txt", "--lang", "zh"));
  await desk.link("monday.txt:2").click();
  await soon(() => desk.texts(".row.chosen")).toEqual([crashing("web-0").split("\n")[1]]);
});
